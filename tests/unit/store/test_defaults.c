/* The files in config/ outrank what the host and the bundled modes declare, so the two must agree:
 * each setting has one line there, with its default. */
#include "bundled.h"
#include "support.h"

#include "base/str.h"
#include "store/inifile.h"
#include "store/prefs.h"
#include "store/setting.h"
#include "store/textfile.h"

static void expect_default(config *c, const char *id, const inifile *file,
                           const ph_setting *setting) {
    int lines = 0;
    for (size_t i = 0; i < file->count; i++) {
        lines +=
            str_equal(file->items[i].section, id) && str_equal(file->items[i].key, setting->name);
    }
    char declared[SETTING_VALUE_SIZE];
    char configured[SETTING_VALUE_SIZE];
    setting_default(setting, declared, sizeof declared);
    config_value(c, id, setting, configured, sizeof configured);
    if (lines != 1 || !str_equal(declared, configured)) {
        fail_msg("config/%s.ini needs the one line \"%s = %s\"", id, setting->name, declared);
    }
}

static void expect_agreement(const description *mode) {
    buffer text = {0};
    inifile file = {0};
    config *c = config_open_defaults(collect_warnings());
    assert_true(textfile_read(os_path_in(SOURCE_DIR, "config/%s.ini", mode->id).text,
                              INI_FILE_LIMIT, &text, NULL));
    inifile_parse(&file, mode->id, text.data, (warner){0});
    for (int i = 0; i < mode->setting_count; i++)
        expect_default(c, mode->id, &file, &mode->settings[i]);
    config_report_unknown(c, mode->id, mode->settings, mode->setting_count);
    assert_string_equal(warnings(), "");
    config_free(c);
    inifile_free(&file);
    buffer_free(&text);
}

TEST(the_hosts_file_agrees) { expect_agreement(prefs_description()); }

TEST(each_games_file_agrees) {
    static const char *const ids[] = {"match3", "link", "battle"};
    for (int i = 0; i < PH_COUNT(ids); i++) {
        problem why;
        description *mode = bundled_describe(ids[i], &why);
        if (!mode) fail_msg("%s", why.text);
        if (mode) expect_agreement(mode);
        description_free(mode);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_file_agrees),
        cmocka_unit_test(each_games_file_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
