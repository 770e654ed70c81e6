/* One setting: its standard form, its file, its options and the variant that it makes. */
#include "support.h"

#include "store/setting.h"

static const ph_setting SETTINGS[] = {
    PH_INT_SETTING("rows", "Rows", 8, -3, 16, 0),
    PH_FLOAT_SETTING("speed", "Speed", 0.3f, 0.1f, 2, PH_LIVE),
    PH_BOOL_SETTING("ring", "Ring", true, 0),
    PH_CHOICE_SETTING("level", "Level", "easy", "Easy|hard", 0),
    PH_TEXT_SETTING("name", "Name", "Ada", 0),
    PH_FILE_SETTING("map", "Map", "duel", "maps", "random", 0),
};
static const description MODE = {
    .id = "sample", .settings = SETTINGS, .setting_count = PH_COUNT(SETTINGS)};

static const ph_setting *named(const char *name) { return description_setting(&MODE, name); }

TEST(a_value_has_one_standard_form) {
    static const char *const cases[][3] = {
        {"rows", " +09 ", "9"},     {"rows", "１６", "16"},        {"rows", "－３", "-3"},
        {"rows", "8.0", "8"},       {"speed", "0.1", "0.1"},       {"speed", "１。５０", "1.5"},
        {"speed", "2e0", "2"},      {"ring", "YES", "true"},       {"ring", "0", "false"},
        {"ring", "关", "false"},    {"level", "ｅａｓｙ", "Easy"}, {"name", " （三） ", " （三） "},
        {"map", "RANDOM", "random"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        char text[SETTING_VALUE_SIZE];
        assert_true(setting_parse(named(cases[i][0]), cases[i][1], text, sizeof text, NULL));
        assert_string_equal(text, cases[i][2]);
    }
}

TEST(a_refusal_says_what_is_allowed) {
    static const char *const cases[][3] = {
        {"rows", "17", "rows is 17, but must be a whole number from -3 to 16"},
        {"rows", "8.5", "rows is 8.5, but must be a whole number from -3 to 16"},
        {"rows", "1e99", "rows is 1e99, but must be a whole number from -3 to 16"},
        {"speed", "nan", "speed is nan, but must be a number from 0.1 to 2"},
        {"speed", "1,5", "speed is 1,5, but must be a number from 0.1 to 2"},
        {"ring", "", "ring is empty, but must be true or false"},
        {"level", "2", "level is 2, but must be one of: Easy, hard"},
        {"name", "a\nb", "name is a b, but must be one line of plain text, of at most 7 bytes"},
        {"name", "12345678",
         "name is 12345678, but must be one line of plain text, of at most 7 bytes"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        char text[8];
        problem why;
        assert_false(setting_parse(named(cases[i][0]), cases[i][1], text, sizeof text, &why));
        assert_string_equal(why.text, cases[i][2]);
    }
}

TEST(a_default_is_in_standard_form) {
    static const char *const expected[] = {"8", "0.3", "true", "Easy", "Ada", "duel"};
    for (int i = 0; i < PH_COUNT(SETTINGS); i++) {
        char text[SETTING_VALUE_SIZE];
        setting_default(&SETTINGS[i], text, sizeof text);
        assert_string_equal(text, expected[i]);
    }
}

static void expect_file(setting_sources from, const char *value, const char *name,
                        const char *text) {
    setup values = {0};
    assert_true(setting_resolve(named("map"), value, from, true, &values, NULL));
    assert_string_equal(values.items[0].file_name, name);
    assert_string_equal(values.items[0].file_text, text);
    setup_free(&values);
}

TEST(a_file_is_found_among_the_kept_then_the_assets_then_by_path) {
    const os_path home = fresh_home();
    const os_path assets = os_path_in(home.text, "assets");
    put_file(assets.text, "maps/duel.txt", "shipped\r\n");
    put_file(assets.text, "maps/river.txt", "shipped");
    const os_path outside = put_file(home.text, "mine.txt", "\xD6\xD0");
    kept *store = kept_open(NULL);
    assert_true(kept_write(store, "maps/river.txt", "edited\n", false, NULL));
    const setting_sources from = {assets.text, store};
    expect_file(from, "duel", "maps/duel.txt", "shipped\n");
    expect_file(from, "river.txt", "maps/river.txt", "edited\n");
    expect_file(from, outside.text, outside.text, "中\n");

    setup values = {0};
    problem why;
    assert_false(setting_resolve(named("map"), outside.text, from, false, &values, &why));
    assert_false(setting_resolve(named("map"), "../../mine", from, false, &values, &why));
    assert_string_equal(
        why.text,
        "map is ../../mine, but there is no such file; the mode has: random, duel, river");
    assert_true(setting_resolve(named("map"), "random", from, false, &values, &why));
    assert_null(values.items[0].file_text);
    setup_free(&values);
    kept_free(store);
}

TEST(a_variant_names_what_is_unusual) {
    setup values = {0};
    buffer variant = {0};
    setup_set(&values, "level", "Easy", NULL, NULL);
    setup_set(&values, "speed", "2", NULL, NULL);
    setting_variant(&MODE, &values, &variant);
    assert_string_equal(buffer_text(&variant), "");
    setup_set(&values, "rows", "9", NULL, NULL);
    setup_set(&values, "ring", "false", NULL, NULL);
    setting_variant(&MODE, &values, &variant);
    assert_string_equal(buffer_text(&variant), "ring=false rows=9");
    buffer_free(&variant);
    setup_free(&values);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_has_one_standard_form),
        cmocka_unit_test(a_refusal_says_what_is_allowed),
        cmocka_unit_test(a_default_is_in_standard_form),
        cmocka_unit_test(a_file_is_found_among_the_kept_then_the_assets_then_by_path),
        cmocka_unit_test(a_variant_names_what_is_unusual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
