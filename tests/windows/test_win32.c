/* What is peculiar to Windows: its paths, its command lines, and files that are held open. */
#include "unit.h"

#include "base/str.h"
#include "os/child.h"
#include "os/file.h"
#include "os/system.h"
#include "os/watch.h"
#include "os/win32/win32.h"

enum { PATIENCE = 60000 /* milliseconds */, SMALL = 1024 };

static os_path new_folder(const char *name) {
    const os_path folder = os_scratch_path(name);
    assert_true(os_folder_make(folder.text, NULL));
    return folder;
}

static void write_text(const char *path, const char *text, os_write_style style) {
    problem why;
    if (!os_file_write(path, text, strlen(text), style, &why)) fail_msg("%s", why.text);
}

static void assert_holds(const char *path, const char *text) {
    buffer contents = {0};
    assert_true(os_file_read(path, SMALL, &contents, NULL));
    assert_string_equal(buffer_text(&contents), text);
    buffer_free(&contents);
}

TEST(names_reach_the_system_as_unicode) {
    const os_path folder = new_folder("张三");
    write_text(os_path_in(folder.text, "存档 🎲.txt").text, "x", OS_WRITE_ATOMIC);
    win_path expected = win_path_of(folder.text);
    wcscat(expected.text, L"\\\u5B58\u6863 \U0001F3B2.txt");
    assert_int_not_equal(GetFileAttributesW(expected.text), INVALID_FILE_ATTRIBUTES);
}

TEST(an_alias_is_ascii_and_resolves_to_the_real_name) {
    const os_path file = os_path_in(new_folder("张三").text, "not made yet.o");
    const os_path alias = os_path_alias(file.text);
    if (strstr(alias.text, "张三")) skip(); /* 8.3 names are turned off on this drive */
    for (const char *c = alias.text; *c; c++) assert_in_range(*c, ' ', '~');
    assert_string_equal(os_path_name(alias.text), "not made yet.o");
    assert_string_equal(os_path_resolve(alias.text).text, file.text);
}

TEST(resolving_gives_forward_slashes) {
    assert_string_equal(os_path_resolve("C:\\no such\\张三\\..\\My Games\\").text,
                        "C:/no such/My Games");
    assert_string_equal(os_path_resolve("C:\\").text, "C:/");
    assert_true(os_path_is_inside("C:\\No Such", "c:/no such/file"));
    assert_false(os_path_is_inside("C:\\no such", "C:\\no such\\..\\file"));
}

TEST(long_and_remote_paths_convert_both_ways) {
    assert_string_equal(win_path_read(L"\\\\?\\C:\\a\\b").text, "C:/a/b");
    assert_string_equal(win_path_read(L"\\\\?\\UNC\\server\\share\\a").text, "//server/share/a");

    const os_path remote = os_path_in("//server/share", "%0200d/%0200d", 1, 2);
    assert_memory_equal(win_path_of(remote.text).text, L"\\\\?\\UNC\\server", 14 * sizeof(wchar_t));
    assert_string_equal(win_path_read(win_path_of(remote.text).text).text, remote.text);
}

TEST(a_path_may_be_longer_than_max_path) {
    const os_path top = new_folder("long");
    const os_path deep = os_path_in(top.text, "%0200d/%0200d", 1, 2);
    const os_path file = os_path_in(deep.text, "save");
    assert_true(os_folder_make(deep.text, NULL));
    write_text(file.text, "far", OS_WRITE_KEEP_OLD);
    assert_holds(file.text, "far");
    assert_true(os_remove(top.text, NULL));
    assert_false(os_is_folder(top.text));
}

static HANDLE hold(const char *path) {
    HANDLE held =
        CreateFileW(win_path_of(path).text, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    assert_ptr_not_equal(held, INVALID_HANDLE_VALUE);
    return held;
}

static DWORD WINAPI let_go_soon(void *held) {
    os_sleep(50);
    return (DWORD)CloseHandle(held);
}

TEST(a_save_waits_for_a_brief_holder) {
    const os_path file = os_path_in(new_folder("brief").text, "save");
    write_text(file.text, "old", OS_WRITE_ATOMIC);
    CloseHandle(CreateThread(NULL, 0, let_go_soon, hold(file.text), 0, NULL));
    write_text(file.text, "new", OS_WRITE_ATOMIC);
    assert_holds(file.text, "new");
}

TEST(a_save_that_stays_held_is_refused_and_kept) {
    const os_path folder = new_folder("held");
    const os_path file = os_path_in(folder.text, "save");
    write_text(file.text, "old", OS_WRITE_ATOMIC);
    HANDLE held = hold(file.text);
    problem why;
    assert_false(os_file_write(file.text, "new", 3, OS_WRITE_ATOMIC, &why));
    CloseHandle(held);
    assert_contains(why.text, file.text);
    assert_holds(file.text, "old");

    names left = {0};
    assert_true(os_folder_list(folder.text, &left, NULL));
    assert_int_equal(left.count, 1);
    names_free(&left);
}

TEST(a_read_only_file_can_be_removed) {
    const os_path folder = new_folder("read-only");
    const os_path file = os_path_in(folder.text, "file");
    write_text(file.text, "x", OS_WRITE_PLAIN);
    assert_true(SetFileAttributesW(win_path_of(file.text).text, FILE_ATTRIBUTE_READONLY));
    assert_true(os_remove(folder.text, NULL));
    assert_false(os_is_folder(folder.text));
}

TEST(a_device_is_not_read) {
    buffer contents = {0};
    problem why;
    assert_false(os_file_read("NUL", SMALL, &contents, &why));
    assert_contains(why.text, "not a plain file");
}

TEST(arguments_survive_the_command_line) {
    const os_path self = os_program_path();
    const char *argv[] = {
        self.text, "echo",   "",       "two words", "C:\\My Games\\", "say \\\"hi\\\\\"", "\"",
        "*?",      "%PATH%", "张三 🎲", NULL};
    buffer expected = {0};
    buffer output = {0};
    for (size_t i = 2; argv[i]; i++) buffer_format(&expected, "[%s]\n", argv[i]);
    os_ending ending;
    assert_true(os_run(&(os_child_plan){.argv = argv}, PATIENCE, &output, &ending, NULL));
    assert_string_equal(buffer_text(&output), expected.data);
    buffer_free(&expected);
    buffer_free(&output);
}

TEST(a_program_in_the_current_folder_is_not_on_path) {
    const os_path self = os_program_path();
    assert_true(SetCurrentDirectoryW(win_path_of(os_path_parent(self.text).text).text));
    assert_string_equal(os_find_program(os_path_name(self.text)).text, "");
    assert_string_equal(os_find_program(".\\test_win32").text, self.text);
}

static bool notices_soon(os_watch *watch) {
    for (int waited = 0; waited < PATIENCE / 10; waited += 10, os_sleep(10))
        if (os_watch_changed(watch)) return true;
    return false;
}

TEST(a_watch_sees_into_folders_that_were_there_before_it) {
    const os_path top = new_folder("watched");
    const os_path below = os_path_in(top.text, "src/规则");
    assert_true(os_folder_make(below.text, NULL));
    os_watch *watch = os_watch_new();
    os_watch_add(watch, top.text, true);
    assert_false(os_watch_changed(watch));
    write_text(os_path_in(below.text, "rules.c").text, "x", OS_WRITE_PLAIN);
    assert_true(notices_soon(watch));
    os_watch_free(watch);
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    if (argc > 1 && str_equal(argv[1], "echo")) {
        for (int i = 2; i < argc; i++) printf("[%s]\n", argv[i]);
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_reach_the_system_as_unicode),
        cmocka_unit_test(an_alias_is_ascii_and_resolves_to_the_real_name),
        cmocka_unit_test(resolving_gives_forward_slashes),
        cmocka_unit_test(long_and_remote_paths_convert_both_ways),
        cmocka_unit_test(a_path_may_be_longer_than_max_path),
        cmocka_unit_test(a_save_waits_for_a_brief_holder),
        cmocka_unit_test(a_save_that_stays_held_is_refused_and_kept),
        cmocka_unit_test(a_read_only_file_can_be_removed),
        cmocka_unit_test(a_device_is_not_read),
        cmocka_unit_test(arguments_survive_the_command_line),
        cmocka_unit_test(a_program_in_the_current_folder_is_not_on_path),
        cmocka_unit_test(a_watch_sees_into_folders_that_were_there_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
