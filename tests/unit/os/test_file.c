/* Tests of files, folders and locks. */
#include "support.h"

TEST(reads_what_each_style_wrote) {
    const os_path folder = fresh_folder();
    const os_path path = put(folder.text, "存档", "a long first text");
    assert_true(os_file_write(path.text, "one", 3, OS_WRITE_PLAIN, NULL));
    assert_true(os_file_write(path.text, "\r\n2", 3, OS_WRITE_APPEND, NULL));
    assert_holds(path.text, "one\r\n2");
    assert_true(os_file_write(path.text, "three", 5, OS_WRITE_ATOMIC, NULL));
    assert_string_equal(listing(folder.text).text, "存档 ");
    assert_true(os_file_write(path.text, "four", 4, OS_WRITE_KEEP_OLD, NULL));
    assert_true(os_file_write(path.text, "", 0, OS_WRITE_KEEP_OLD, NULL));
    assert_holds(path.text, "");
    assert_holds(os_path_in(folder.text, "存档.bak").text, "four");
    assert_string_equal(listing(folder.text).text, "存档 存档.bak ");
}

TEST(a_refusal_names_the_path_and_the_cause) {
    const os_path folder = fresh_folder();
    const os_path path = put(folder.text, "five", "12345");
    buffer contents = {0};
    problem why;
    assert_true(os_file_read(path.text, 5, &contents, &why));
    assert_false(os_file_read(path.text, 4, &contents, &why));
    assert_contains(why.text, "five: it is larger than the limit of 4 bytes");
    assert_false(os_file_read(folder.text, 4, &contents, &why));
    assert_contains(why.text, "folder");
    assert_false(os_file_read(os_path_in(folder.text, "absent").text, 4, &contents, &why));
    assert_contains(why.text, "absent: ");
    assert_false(os_file_write(os_path_in(folder.text, "a/b").text, "", 0, OS_WRITE_ATOMIC, &why));
    assert_contains(why.text, "a/b: ");
    assert_false(os_folder_make(os_path_in(path.text, "below").text, &why));
    assert_contains(why.text, "five");
    assert_string_equal(listing(folder.text).text, "five ");
    buffer_free(&contents);
}

TEST(a_replacement_changes_the_stamp) {
    const os_path path = put(fresh_folder().text, "file", "old");
    const os_file_info before = os_file_stat(path.text);
    assert_int_equal(before.size, 3);
    assert_int_equal(os_file_stat(path.text).stamp, before.stamp);
    assert_true(os_file_rename(put(fresh_folder().text, "other", "new").text, path.text, NULL));
    assert_holds(path.text, "new");
    assert_int_not_equal(os_file_stat(path.text).stamp, before.stamp);
}

TEST(copies_and_removes_a_tree) {
    const os_path from = fresh_folder();
    put(from.text, "b/c/deep", "12345");
    put(from.text, "a", "678");
    const os_path to = os_path_in(fresh_folder().text, "new/copy");
    problem why;
    assert_false(os_folder_copy(from.text, to.text, 7, &why));
    assert_contains(why.text, "limit of 7 bytes");
    assert_false(os_folder_copy(from.text, os_path_in(from.text, "b/copy").text, 100, &why));
    assert_contains(why.text, "into itself");
    assert_true(os_folder_copy(from.text, to.text, 8, &why));
    assert_string_equal(listing(to.text).text, "a b ");
    assert_holds(os_path_in(to.text, "b/c/deep").text, "12345");

    assert_true(os_remove(to.text, &why));
    assert_int_equal(os_file_stat(to.text).kind, OS_MISSING);
    assert_true(os_remove(to.text, &why));
}

TEST(a_lock_keeps_every_change) {
    const os_path folder = fresh_folder();
    const os_path path = put(folder.text, "tally", "");
    os_child *children[3];
    for (int i = 0; i < PH_COUNT(children); i++) {
        children[i] = start_helper((os_child_plan){.argv = LIST("count", path.text)});
    }
    for (int i = 0; i < PH_COUNT(children); i++) finish(children[i]);
    assert_int_equal(os_file_stat(path.text).size, 300);
}

static void assert_whole(const char *path) {
    buffer contents = {0};
    assert_true(os_file_read(path, SIZE_MAX, &contents, NULL));
    assert_int_equal(contents.size, 10000);
    assert_memory_equal(contents.data, contents.data + 1, contents.size - 1);
    buffer_free(&contents);
}

TEST(two_writers_that_are_killed_leave_a_whole_file) {
    const os_path path = os_path_in(fresh_folder().text, "save");
    const os_child_plan plan = {.argv = LIST("rewrite", path.text)};
    for (int round = 0; round < 10; round++) {
        os_child *first = start_helper(plan);
        os_child *second = start_helper(plan);
        buffer dots = {0};
        while (dots.size <= (size_t)round)
            assert_true(os_child_poll(second, PATIENCE, NULL, &dots));
        os_child_free(first);
        os_child_free(second);
        assert_whole(path.text);
        buffer_free(&dots);
    }
}

int main(int argc, char **argv) {
    os_start(&argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_what_each_style_wrote),
        cmocka_unit_test(a_refusal_names_the_path_and_the_cause),
        cmocka_unit_test(a_replacement_changes_the_stamp),
        cmocka_unit_test(copies_and_removes_a_tree),
        cmocka_unit_test(a_lock_keeps_every_change),
        cmocka_unit_test(two_writers_that_are_killed_leave_a_whole_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
