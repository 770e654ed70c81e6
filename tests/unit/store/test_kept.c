/* A mode's kept files: holding writes back, the folder's walls and the limits. */
#include "support.h"

#include "base/str.h"
#include "os/file.h"
#include "store/kept.h"

/* NULL expects no file. */
static void expect_file(const kept *store, const char *path, const char *expected) {
    buffer text = {0};
    assert_int_equal(kept_read(store, path, &text), expected != NULL);
    if (expected) assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void keep(kept *store, const char *path, const char *text, bool append) {
    problem why;
    if (!kept_write(store, path, text, append, &why)) fail_msg("%s", why.text);
}

static void expect_refusal(kept *store, const char *path, const char *reason) {
    problem why;
    assert_false(kept_write(store, path, "x", true, &why));
    assert_contains(why.text, reason);
}

static void write_and_take_back(kept *store) {
    keep(store, "logs/a.txt", "one\n", true);
    assert_true(kept_commit(store, NULL));
    keep(store, "./logs//a.txt", "two\n", true);
    expect_file(store, "logs/a.txt", "one\ntwo\n");
    assert_true(kept_commit(store, NULL));
    keep(store, "logs/a.txt", "new\n", false);
    keep(store, "logs/a.txt", "more\n", true);
    keep(store, "b.txt", "", false);
    expect_file(store, "logs/a.txt", "new\nmore\n");
    expect_file(store, "b.txt", "");
    kept_discard(store);
    expect_file(store, "logs/a.txt", "one\ntwo\n");
    expect_file(store, "b.txt", NULL);
    kept_free(store);
}

TEST(only_what_is_committed_lasts) {
    const os_path folder = os_path_in(fresh_home().text, "kept");
    write_and_take_back(kept_open(NULL));
    write_and_take_back(kept_open(folder.text));
    assert_string_equal(file_bytes(os_path_in(folder.text, "logs/a.txt").text), "one\ntwo\n");
    assert_false(os_is_file(os_path_in(folder.text, "b.txt").text));
}

TEST(a_list_has_the_files_on_disk_and_those_held_back) {
    const os_path home = fresh_home();
    put_file(home.text, "maps/c.txt", "");
    put_file(home.text, "maps/old/d.txt", "");
    kept *store = kept_open(home.text);
    keep(store, "maps/c.txt", "", true);
    keep(store, "maps/a.txt", "", false);
    keep(store, "maps2/b.txt", "", false);
    names found = {0};
    kept_list(store, "maps/", &found);
    assert_int_equal(found.count, 2);
    assert_string_equal(found.items[0], "a.txt");
    assert_string_equal(found.items[1], "c.txt");
    names_free(&found);
    kept_free(store);
}

TEST(a_path_stays_inside_the_folder) {
    const os_path home = fresh_home();
    const os_path secret = put_file(home.text, "secret.txt", "x");
    put_file(home.text, "kept/a/b.txt", "x");
    kept *store = kept_open(os_path_in(home.text, "kept").text);
    const char *const paths[] = {
        "../secret.txt", secret.text, "a/../../secret.txt", "", ".", "nul"};
    for (int i = 0; i < PH_COUNT(paths); i++) {
        expect_file(store, paths[i], NULL);
        expect_refusal(store, paths[i], "must stay inside its folder");
    }
    expect_refusal(store, "a", "a file and a folder");
    expect_refusal(store, "a/b.txt/c", "a file and a folder");
    kept_free(store);
}

TEST(sizes_have_limits_that_count_the_disk_too) {
    const os_path home = fresh_home();
    buffer full = {0};
    buffer_format(&full, "%*s", KEPT_FILE_LIMIT, "");
    put_file(home.text, "old/0", full.data);
    kept *store = kept_open(home.text);
    expect_refusal(store, "old/0", "a file holds at most 4 MiB");
    for (int i = 1; i < KEPT_TOTAL_LIMIT / KEPT_FILE_LIMIT; i++)
        keep(store, os_path_in("", "%d", i).text, full.data, false);
    expect_refusal(store, "more", "64 MiB in all");
    kept_discard(store);
    for (int i = 1; i < KEPT_COUNT_LIMIT; i++) keep(store, os_path_in("", "%d", i).text, "", false);
    expect_refusal(store, "more", "at most 1000 files");
    kept_free(store);
    buffer_free(&full);
}

TEST(a_failed_write_is_tried_again) {
    const os_path obstacle = put_file(fresh_home().text, "kept", "a file where the folder belongs");
    kept *store = kept_open(obstacle.text);
    keep(store, "a.txt", "one\n", true);
    assert_false(kept_commit(store, NULL));
    expect_file(store, "a.txt", "one\n");
    assert_true(os_remove(obstacle.text, NULL));
    keep(store, "b.txt", "", false);
    assert_true(kept_commit(store, NULL));
    assert_string_equal(file_bytes(os_path_in(obstacle.text, "a.txt").text), "one\n");
    kept_free(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_is_committed_lasts),
        cmocka_unit_test(a_list_has_the_files_on_disk_and_those_held_back),
        cmocka_unit_test(a_path_stays_inside_the_folder),
        cmocka_unit_test(sizes_have_limits_that_count_the_disk_too),
        cmocka_unit_test(a_failed_write_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
