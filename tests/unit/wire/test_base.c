/* The strings, UTF-8, table and hash that everything else stands on. */
#include "unit.h"

#include "base/hash.h"
#include "base/str.h"
#include "base/table.h"
#include "base/utf8.h"

TEST(a_cut_string_keeps_whole_characters) {
    char text[6];
    assert_false(str_copy(text, sizeof text, "张三"));
    assert_string_equal(text, "张");
    assert_false(str_format(text, sizeof text, "abc%s", "张"));
    assert_string_equal(text, "abc");
    assert_true(str_format(text, sizeof text, "ab%s", "张"));
}

TEST(only_a_whole_text_is_a_number) {
    int64_t whole = 0;
    uint64_t natural = 0;
    double real = 0;
    assert_true(str_to_int("-12", &whole) && whole == -12);
    static const char *const BAD[] = {"", " 1", "1 ", "1x", "0x10", "99999999999999999999"};
    for (int i = 0; i < PH_COUNT(BAD); i++) assert_false(str_to_int(BAD[i], &whole));
    assert_false(str_to_uint("-1", &natural));
    assert_false(str_to_double("nan", &real) || str_to_double("1e999", &real));
}

TEST(a_guess_is_near_or_none) {
    str_guess near = {.typed = "rosw"};
    str_guess far = {.typed = "gravity"};
    static const char *const WORDS[] = {"cols", "rows", "kinds"};
    for (int i = 0; i < PH_COUNT(WORDS); i++) {
        str_guess_offer(&near, WORDS[i]);
        str_guess_offer(&far, WORDS[i]);
    }
    assert_string_equal(near.best, "rows");
    assert_null(far.best);
}

TEST(every_character_comes_back) {
    buffer text = {0};
    for (uint32_t c = 1; c <= 0x10FFFF; c += c == 0xD7FF ? 0x801 : 1) {
        buffer_clear(&text);
        utf8_add(&text, c);
        const char *next = text.data;
        assert_true(utf8_next(&next) == c && *next == '\0');
    }
    buffer_free(&text);
}

TEST(plain_text_cannot_steer_a_terminal) {
    assert_false(utf8_valid("\xC0\x80") || utf8_valid("\xED\xA0\x80") || utf8_valid("\xE5\xBC"));
    buffer text = {0};
    utf8_add_plain_line(&text, "a\033\xC2\x9B\xFF\r\nb");
    assert_string_equal(text.data, "a\uFFFD\uFFFD\uFFFD b");
    buffer_free(&text);
}

TEST(a_table_grows_and_replaces) {
    table t = {0};
    char key[16];
    for (int i = 0; i < 1000; i++) {
        str_format(key, sizeof key, "%d", i % 600);
        table_set(&t, key, i < 600 ? "old" : "new");
    }
    assert_int_equal(t.count, 600);
    assert_string_equal(table_get(&t, "399"), "new");
    assert_string_equal(table_get(&t, "400"), "old");
    assert_null(table_get(&t, "600"));
    table_free(&t);
}

TEST(every_byte_counts_in_a_hash) {
    char bytes[21] = {0};
    const uint16_t blank = (uint16_t)hash_bytes(0, bytes, sizeof bytes);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (char)(1U << bit % 8);
        assert_int_not_equal((uint16_t)hash_bytes(0, bytes, sizeof bytes), blank);
        bytes[bit / 8] = 0;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_string_keeps_whole_characters),
        cmocka_unit_test(only_a_whole_text_is_a_number),
        cmocka_unit_test(a_guess_is_near_or_none),
        cmocka_unit_test(every_character_comes_back),
        cmocka_unit_test(plain_text_cannot_steer_a_terminal),
        cmocka_unit_test(a_table_grows_and_replaces),
        cmocka_unit_test(every_byte_counts_in_a_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
