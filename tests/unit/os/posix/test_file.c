/* Tests with links, pipes, descriptors and variables as Linux has them. */
#include "support.h"

#include "os/watch.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static os_path make_link(const char *folder, const char *name, const char *target) {
    const os_path path = os_path_in(folder, "%s", name);
    assert_int_equal(symlink(target, path.text), 0);
    return path;
}

TEST(links_lead_no_copy_or_removal_outside) {
    const os_path outside = fresh_folder();
    const os_path secret = put(outside.text, "secret", "kept");
    const os_path folder = fresh_folder();
    put(folder.text, "plain", "");
    make_link(folder.text, "to-folder", outside.text);
    make_link(folder.text, "to-file", secret.text);
    assert_int_equal(mkfifo(os_path_in(folder.text, "pipe").text, S_IRWXU), 0);

    const os_path copy = fresh_folder();
    assert_true(os_folder_copy(folder.text, copy.text, 100, NULL));
    assert_string_equal(listing(copy.text).text, "plain ");
    assert_true(os_remove(folder.text, NULL));
    assert_holds(secret.text, "kept");
}

TEST(a_link_to_outside_is_outside_even_if_it_dangles) {
    const os_path folder = fresh_folder();
    assert_false(os_path_is_inside(folder.text, make_link(folder.text, "up", "../missing").text));
    assert_false(os_path_is_inside(folder.text, make_link(folder.text, "loop", "loop").text));
    assert_true(os_path_is_inside(folder.text, make_link(folder.text, "near", "./file").text));
}

TEST(a_pipe_is_refused_without_waiting) {
    const os_path path = os_scratch_path("pipe");
    assert_int_equal(mkfifo(path.text, S_IRWXU), 0);
    buffer contents = {0};
    problem why;
    assert_false(os_file_read(path.text, 100, &contents, &why));
    assert_contains(why.text, "not a plain file");
    assert_false(os_file_write(path.text, "x", 1, OS_WRITE_ATOMIC, &why));
    assert_int_equal(os_file_stat(path.text).kind, OS_SPECIAL);
}

TEST(a_replacement_keeps_the_link_and_the_mode) {
    const os_path file = put(fresh_folder().text, "settings", "old");
    assert_int_equal(chmod(file.text, S_IRUSR | S_IWUSR), 0);
    const os_path path = make_link(fresh_folder().text, "link", file.text);
    assert_true(os_file_write(path.text, "new", 3, OS_WRITE_ATOMIC, NULL));
    assert_holds(file.text, "new");
    struct stat s;
    assert_int_equal(stat(file.text, &s), 0);
    assert_int_equal(s.st_mode & ACCESSPERMS, S_IRUSR | S_IWUSR);
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file) {
    const os_path folder = fresh_folder();
    const os_path path = put(folder.text, "save", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    problem why;
    const bool written = os_file_write(path.text, "too long", 8, OS_WRITE_KEEP_OLD, &why);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_contains(why.text, "save: file too large");
    assert_holds(path.text, "old");
    assert_string_equal(listing(folder.text).text, "save ");
}

TEST(a_deep_watch_follows_links_but_not_in_circles) {
    const os_path folder = fresh_folder();
    const os_path linked = fresh_folder();
    make_link(folder.text, "self", ".");
    make_link(folder.text, "mode", linked.text);
    os_watch *watch = os_watch_new();
    os_watch_add(watch, folder.text, true);
    put(linked.text, "file", "");
    assert_true(os_watch_changed(watch));
    assert_false(os_watch_changed(watch));
    os_watch_free(watch);
}

TEST(a_child_inherits_no_file_and_the_host_keeps_none) {
    const int fd = open(put(fresh_folder().text, "private", "").text, O_RDONLY);
    const os_path before = listing("/proc/self/fd");
    const os_child_plan plan = {.argv = LIST("ls", "-l", "/proc/self/fd/"), .linked = true};
    const outcome run = finish(os_child_start(&plan, NULL));
    assert_contains(run.output, "0 -> /dev/null");
    assert_null(strstr(run.output, "private"));
    assert_string_equal(listing("/proc/self/fd").text, before.text);
    close(fd);
}

/* Each process in the chain holds a pipe open, so its end shows that all have gone. */
static void assert_descendants_end(const char *const *argv) {
    const os_path path = os_scratch_path("held");
    assert_int_equal(mkfifo(path.text, S_IRWXU), 0);
    const os_path variable = os_path_in("", "HELD=%s", path.text);
    const os_child_plan plan = {.argv = argv, .environment = LIST(variable.text)};
    os_child *child = os_child_start(&plan, NULL);
    const int fd = open(path.text, O_RDONLY);
    char byte = 0;
    assert_int_equal(read(fd, &byte, 1), 1);
    os_child_free(child);
    alarm(PATIENCE / 1000);
    assert_int_equal(read(fd, &byte, 1), 0);
    alarm(0);
    close(fd);
}

TEST(what_a_child_started_ends_with_it_and_with_a_killed_host) {
    const os_path script = put(fresh_folder().text, "script",
                               "#!/bin/sh\nexec >\"$HELD\"; sleep 60 & sleep 0.1; echo; wait\n");
    assert_int_equal(chmod(script.text, S_IRWXU), 0);
    const os_path helper = helper_path();
    assert_descendants_end(LIST(script.text));
    assert_descendants_end(LIST(helper.text, "launch", script.text));
}

TEST(folders_and_language_follow_the_variables) {
    os_env_set("HOME", "/home/a");
    os_env_set("XDG_CONFIG_HOME", "/settings");
    os_env_set("XDG_DATA_HOME", "relative");
    assert_string_equal(os_user_folder(OS_CONFIG_FOLDER).text, "/settings");
    assert_string_equal(os_user_folder(OS_DATA_FOLDER).text, "/home/a/.local/share");

    os_env_set("LANGUAGE", "");
    os_env_set("LC_ALL", "zh_CN.UTF-8");
    assert_string_equal(os_locale().text, "zh_CN");
    os_env_set("LANGUAGE", "en_GB:en");
    assert_string_equal(os_locale().text, "en_GB");
    os_env_set("LC_ALL", "C.UTF-8");
    assert_string_equal(os_locale().text, "");
}

TEST(an_interrupt_is_noted) {
    os_catch_interrupt();
    assert_false(os_interrupted());
    raise(SIGTERM);
    assert_true(os_interrupted());
}

int main(int argc, char **argv) {
    os_start(&argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_lead_no_copy_or_removal_outside),
        cmocka_unit_test(a_link_to_outside_is_outside_even_if_it_dangles),
        cmocka_unit_test(a_pipe_is_refused_without_waiting),
        cmocka_unit_test(a_replacement_keeps_the_link_and_the_mode),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file),
        cmocka_unit_test(a_deep_watch_follows_links_but_not_in_circles),
        cmocka_unit_test(a_child_inherits_no_file_and_the_host_keeps_none),
        cmocka_unit_test(what_a_child_started_ends_with_it_and_with_a_killed_host),
        cmocka_unit_test(folders_and_language_follow_the_variables),
        cmocka_unit_test(an_interrupt_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
