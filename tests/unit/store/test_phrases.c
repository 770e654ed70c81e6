/* Translations: the PO syntax, and the rule that keeps a translated format safe. */
#include "support.h"

#include "store/conversions.h"
#include "store/phrases.h"

TEST(entries_are_read) {
    const os_path assets = fresh_home();
    put_file(assets.text, "lang/zh.po",
             "# note\r\nmsgid \"\"\r\nmsgstr \"Header\\n\"\r\n\r\n#, c-format\r\nmsgid "
             "\"\"\r\n\"A\\t%d\"\r\n  \"\\n\"\r\n"
             "msgstr \"\xD6\xD0 \\\"%d\\\"\"\r\nmsgid \"Later\"\r\nmsgstr \"\"\r\n"
             "#, fuzzy\r\nmsgid \"Guess\"\r\nmsgstr \"x\"\r\n#, fuzzy\r\n#~ msgid \"Old\"\r\nmsgid "
             "\"Last\"\r\nmsgstr \"y\"");
    table phrases = {0};
    phrases_load(&phrases, assets.text, "zh", collect_warnings());
    assert_string_equal(phrases_get(&phrases, "A\t%d\n"), "中 \"%d\"");
    assert_string_equal(phrases_get(&phrases, "Last"), "y");
    assert_string_equal(phrases_get(&phrases, "Later"), "Later");
    assert_int_equal(phrases.count, 2);
    phrases_load(&phrases, assets.text, "en", collect_warnings());
    assert_int_equal(phrases.count, 0);
    assert_string_equal(warnings(), "");
}

TEST(a_bad_entry_is_reported_once_and_spoils_no_other) {
    static const char *const cases[][2] = {
        {"msgid \"B %d\"\nmsgstr \"%s\"\n",
         "f:3: the translation must have the same % conversions"},
        {"msgid \"B\"\n", "f:3: this msgid has no msgstr"},
        {"msgid \"B\"\nmsgstr \"open\n", "f:4: the closing \" is missing"},
        {"msgid \"B\"\nmsgstr “b”\n", "f:4: the text must stand in plain double quotes"},
        {"msgid \"B\"\nmsgtsr \"b\"\n", "f:4: expected msgid, msgstr"},
        {"msgdi \"B\"\nmsgstr \"b\"\n", "f:3: expected msgid, msgstr"},
        {"msgstr \"b\"\n", "f:3: this msgstr has no msgid"},
        {"msgctxt \"x\"\nmsgid \"B\"\nmsgstr \"b\"\n", "f:3: playhost does not use contexts"},
        {"msgid \"B\"\nmsgid_plural \"Bs\"\nmsgstr[0] \"b\"\n",
         "f:4: playhost does not use plural"},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        buffer text = {0};
        table phrases = {0};
        buffer_format(&text, "msgid \"A\"\nmsgstr \"a\"\n%smsgid \"C\"\nmsgstr \"c\"\n",
                      cases[i][0]);
        phrases_parse(&phrases, "f", text.data, collect_warnings());
        assert_contains(warnings(), cases[i][1]);
        assert_string_equal(strchr(warnings(), '\n'), "\n");
        assert_string_equal(phrases_get(&phrases, "A"), "a");
        assert_string_equal(phrases_get(&phrases, "C"), "c");
        assert_int_equal(phrases.count, 2);
        table_free(&phrases);
        buffer_free(&text);
    }
}

TEST(conversions_must_take_the_same_values) {
    assert_true(conversions_agree("%s: %d%%", "%-8s：%03d％"));
    assert_true(conversions_agree("%lld %.*f", "%lld%.*f"));
    assert_true(conversions_agree("50% of 100%", "100%的50%"));
    static const char *const unsafe[][2] = {
        {"%s %d", "%d %s"}, {"%d", "%lld"},    {"%d", "%*d"}, {"%d", "％d"},   {"%d", "%d%"},
        {"%d", "%1$d"},     {"%d", "%99999d"}, {"%n", "%n"},  {"plain", "%s"}, {"5% off", "% s"}};
    for (int i = 0; i < PH_COUNT(unsafe); i++)
        assert_false(conversions_agree(unsafe[i][0], unsafe[i][1]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_read),
        cmocka_unit_test(a_bad_entry_is_reported_once_and_spoils_no_other),
        cmocka_unit_test(conversions_must_take_the_same_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
