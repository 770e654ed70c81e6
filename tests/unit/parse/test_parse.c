/* The SDK's reader of levels, maps and positions. */
#include "unit.h"

#include <playhost/parse.h>

static void assert_line(ph_reader *reader, int number, const char *line) {
    assert_true(ph_read_line(reader));
    assert_int_equal(reader->number, number);
    assert_string_equal(reader->line, line);
}

TEST(skips_comments_and_blank_lines_but_not_rows_of_obstacles) {
    ph_reader reader = ph_reader_open("a.txt",
                                      "# A map\n#\n,,,\n; note\n \t#.# // wall\r\n"
                                      "# . #\n// more\nlast",
                                      "#.");
    assert_line(&reader, 5, "#.#");
    assert_line(&reader, 6, "# . #");
    assert_line(&reader, 8, "last");
    assert_false(ph_read_line(&reader));
    assert_false(ph_read_failed(&reader));
}

TEST(reads_what_an_input_method_types) {
    ph_reader reader = ph_reader_open("a.txt", "　ｔｉｍｅ：１２，３、＃。 关\n", "");
    assert_line(&reader, 1, "time:12,3,#. 关");
}

TEST(refuses_a_long_line_but_not_a_long_comment) {
    char text[2 * PH_LINE_SIZE] = "";
    memset(text, 'x', sizeof text - 1);
    ph_reader reader = ph_reader_open("a.txt", text, "");
    assert_false(ph_read_line(&reader));
    assert_string_equal(reader.error, "a.txt:1: the line is longer than 511 bytes");
    text[0] = '#';
    reader = ph_reader_open("a.txt", text, "");
    assert_false(ph_read_line(&reader));
    assert_false(ph_read_failed(&reader));
}

TEST(splits_pairs) {
    ph_reader reader = ph_reader_open("a.txt", "Title = \"No #1: go\" # why\ntime:5,,\nrow\n", "");
    const char *key = "";
    const char *value = "";
    assert_true(ph_read_line(&reader) && ph_read_pair(&reader, &key, &value));
    assert_string_equal(key, "title");
    assert_string_equal(value, "No #1: go");
    assert_true(ph_read_line(&reader) && ph_read_pair(&reader, &key, &value));
    assert_string_equal(value, "5");
    assert_true(ph_read_line(&reader));
    assert_false(ph_read_pair(&reader, &key, &value));
}

TEST(reads_whole_numbers_only) {
    const char *const right[] = {"7", "+7", "007", "7.0", "7.00"};
    const char *const wrong[] = {"", "-", "7x", "7.5", "7.000", "10", "-1", "99999999999999999999"};
    for (int i = 0; i < PH_COUNT(right); i++) {
        ph_reader reader = ph_reader_open(NULL, "", "");
        int value = 0;
        assert_true(ph_read_int(&reader, "x", right[i], 0, 9, &value));
        assert_int_equal(value, 7);
    }
    for (int i = 0; i < PH_COUNT(wrong); i++) {
        ph_reader reader = ph_reader_open(NULL, "", "");
        int value = 0;
        assert_false(ph_read_int(&reader, "x", wrong[i], 0, 9, &value));
        assert_contains(reader.error, "a whole number from 0 to 9");
    }
}

TEST(reads_choices_and_keeps_the_first_error) {
    ph_reader reader = ph_reader_open("a.txt", "more\n", "");
    int place = 0;
    assert_true(ph_read_choice(&reader, "way", "DOWN", "up|down", &place));
    assert_int_equal(place, 1);
    assert_false(ph_read_choice(&reader, "way", "do", "up|down", &place));
    assert_false(ph_read_error(&reader, "later"));
    assert_string_equal(reader.error, "a.txt: way is \"do\", but must be one of up|down");
    assert_false(ph_read_line(&reader));
}

TEST(writes_the_position_that_it_read) {
    ph_reader reader = ph_reader_open(NULL, "a.# / #,a,a", "a.#");
    ph_position position;
    char text[PH_POSITION_SIZE];
    assert_true(ph_read_position(&reader, 2, 3, &position));
    assert_string_equal(ph_position_text(&position, text), "a.#/#aa");
}

TEST(says_what_is_wrong_with_a_position) {
    const char *const cases[][2] = {{"", "the board has an empty row"},
                                    {"a//a", "the board has an empty row"},
                                    {"aa/a", "a row's length is 1, but the first row's is 2"},
                                    {"aaaa", "the board has more than 3 columns"},
                                    {"a/a/a", "the board has more than 2 rows"},
                                    {"a关", "\"关\" is not a cell; the cells are a."}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        ph_reader reader = ph_reader_open(NULL, cases[i][0], "a.");
        ph_position position;
        assert_false(ph_read_position(&reader, 2, 3, &position));
        assert_string_equal(reader.error, cases[i][1]);
    }
}

TEST(a_text_is_copied_only_if_it_fits) {
    ph_reader reader = ph_reader_open(NULL, "", "");
    char title[4] = "";
    char error[PH_ERROR_SIZE];
    assert_true(ph_read_text(&reader, "the title", "abc", title, (int)sizeof title));
    assert_true(ph_read_finish(&reader, error));
    assert_false(ph_read_text(&reader, "the title", "wxyz", title, (int)sizeof title));
    assert_string_equal(title, "abc");
    assert_false(ph_read_finish(&reader, error));
    assert_string_equal(error, "the title is longer than 3 bytes");
}

TEST(a_key_given_twice_names_both_lines) {
    ph_reader reader = ph_reader_open("a.txt", "rows: 1\n\nrows: 2\n", "");
    int line = 0;
    assert_true(ph_read_line(&reader) && ph_read_once(&reader, "rows", &line));
    assert_true(ph_read_line(&reader));
    assert_false(ph_read_once(&reader, "rows", &line));
    assert_string_equal(reader.error, "a.txt:3: rows was already given on line 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_is_copied_only_if_it_fits),
        cmocka_unit_test(a_key_given_twice_names_both_lines),
        cmocka_unit_test(skips_comments_and_blank_lines_but_not_rows_of_obstacles),
        cmocka_unit_test(reads_what_an_input_method_types),
        cmocka_unit_test(refuses_a_long_line_but_not_a_long_comment),
        cmocka_unit_test(splits_pairs),
        cmocka_unit_test(reads_whole_numbers_only),
        cmocka_unit_test(reads_choices_and_keeps_the_first_error),
        cmocka_unit_test(writes_the_position_that_it_read),
        cmocka_unit_test(says_what_is_wrong_with_a_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
