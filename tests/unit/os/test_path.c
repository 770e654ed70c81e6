/* Tests of paths. */
#include "support.h"

TEST(joins_with_one_separator) {
    assert_string_equal(os_path_in("a", "%s.%d", "b", 2).text, "a/b.2");
    assert_string_equal(os_path_in("a/", "b").text, "a/b");
    assert_string_equal(os_path_in("/", "b").text, "/b");
    assert_string_equal(os_path_from("a", "b").text, "a/b");
    assert_string_equal(os_path_from("a", "/b").text, "/b");
}

TEST(takes_a_path_apart) {
    static const char *const parents[][2] = {{"a/b/c", "a/b"}, {"a/b/", "a"}, {"a//b", "a"},
                                             {"a", "."},       {"", "."},     {"/a", "/"},
                                             {"/", "/"}};
    for (int i = 0; i < PH_COUNT(parents); i++) {
        assert_string_equal(os_path_parent(parents[i][0]).text, parents[i][1]);
    }
    assert_string_equal(os_path_name("a/b.tar.gz"), "b.tar.gz");
    assert_string_equal(os_path_extension("a/b.tar.gz"), ".gz");
    assert_string_equal(os_path_extension("a.d/b"), "");
    assert_string_equal(os_path_extension("a/.gitignore"), "");
}

TEST(drives_and_backslashes_count_only_on_windows) {
    assert_int_equal(os_path_is_absolute("C:\\games"), !on_linux());
    assert_string_equal(os_path_name("a\\b"), on_linux() ? "a\\b" : "b");
    assert_string_equal(os_path_parent("C:/a").text, on_linux() ? "C:" : "C:/");
}

TEST(a_path_that_does_not_fit_is_no_file) {
    char name[OS_PATH_SIZE] = {0};
    memset(name, 'a', sizeof name - 1);
    const os_path folder = fresh_folder();
    const os_path path = os_path_in(folder.text, "%s", name);
    problem why;
    assert_false(os_file_write(path.text, "x", 1, OS_WRITE_ATOMIC, &why));
    assert_contains(why.text, "too long");
    assert_false(os_path_is_inside(folder.text, path.text));
    assert_false(os_path_is_inside(path.text, path.text));
    assert_string_equal(listing(folder.text).text, "");
}

TEST(knows_which_paths_stay_inside) {
    static const char *const inside[] = {"a",         "a/b.png",     "./a",   "a..b", "..a",
                                         "图/一.svg", "console.txt", "com10", "null"};
    static const char *const outside[] = {
        "",    "/a",   "..",    "../a", "a/../../b", "a/..",   "a/.. /b",  "a\\b",
        "C:a", "a\nb", "a\x7F", "nul",  "a/NUL.txt", "con .x", "Com1.png", "lpt²"};
    for (int i = 0; i < PH_COUNT(inside); i++) {
        if (!os_path_is_contained(inside[i])) fail_msg("%s was refused", inside[i]);
    }
    for (int i = 0; i < PH_COUNT(outside); i++) {
        if (os_path_is_contained(outside[i])) fail_msg("%s was accepted", outside[i]);
    }
}

TEST(resolves_dots_and_missing_parts) {
    const os_path folder = os_path_resolve(fresh_folder().text);
    put(folder.text, "a/file", "");
    assert_string_equal(os_path_resolve(os_path_in(folder.text, "a/./../a//new/").text).text,
                        os_path_in(folder.text, "a/new").text);
    assert_true(os_path_is_absolute(os_path_resolve("relative").text));
}

TEST(inside_goes_by_whole_parts) {
    const os_path top = fresh_folder();
    const os_path folder = os_path_parent(put(top.text, "mode/file", "").text);
    assert_true(os_path_is_inside(folder.text, folder.text));
    assert_true(os_path_is_inside(folder.text, os_path_in(folder.text, "new/deeper").text));
    assert_false(os_path_is_inside(folder.text, os_path_in(top.text, "mode2").text));
    assert_false(os_path_is_inside(folder.text, os_path_in(folder.text, "new/../../x").text));
}

int main(int argc, char **argv) {
    os_start(&argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joins_with_one_separator),
        cmocka_unit_test(takes_a_path_apart),
        cmocka_unit_test(drives_and_backslashes_count_only_on_windows),
        cmocka_unit_test(a_path_that_does_not_fit_is_no_file),
        cmocka_unit_test(knows_which_paths_stay_inside),
        cmocka_unit_test(resolves_dots_and_missing_parts),
        cmocka_unit_test(inside_goes_by_whole_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
