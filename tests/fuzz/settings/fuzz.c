/* Any INI text can be read, its values have one standard form, and setting a key in it changes
 * that key and no other. */
#include "fuzz.h"

#include "base/str.h"
#include "store/inifile.h"
#include "store/prefs.h"
#include "store/setting.h"
#include "store/textfile.h"

static void try_value(const ph_setting *setting, const char *typed) {
    char once[SETTING_VALUE_SIZE];
    char twice[SETTING_VALUE_SIZE];
    problem why;
    if (!setting_parse(setting, typed, once, sizeof once, &why)) return;
    FUZZ_REQUIRE(setting_parse(setting, once, twice, sizeof twice, &why) && str_equal(once, twice));
}

/* Lists the other keys and their values, and returns the value of [playhost] volume. */
static const char *list_keys(const inifile *file, buffer *others) {
    const char *volume = NULL;
    for (size_t i = 0; i < file->count; i++) {
        const ini_entry *entry = &file->items[i];
        if (str_equal(entry->section, PREFS_SECTION) && str_equal(entry->key, "volume")) {
            volume = entry->value;
        } else if (entry->key[0]) {
            buffer_format(others, "[%s] %s = %s\n", entry->section, entry->key, entry->value);
        }
    }
    return volume;
}

static void try_setting(const inifile *file, buffer *text, const char *value) {
    if (!inifile_set(text, PREFS_SECTION, "volume", value, NULL)) return;
    inifile changed = {0};
    buffer before = {0};
    buffer after = {0};
    inifile_parse(&changed, "input", text->data, (warner){0});
    list_keys(file, &before);
    const char *volume = list_keys(&changed, &after);
    FUZZ_REQUIRE(volume && str_equal(volume, value) && buffer_equal(&before, &after));
    buffer_free(&after);
    buffer_free(&before);
    inifile_free(&changed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer text = {0};
    inifile file = {0};
    if (textfile_decode("input", data, size, &text, NULL)) {
        inifile_parse(&file, "input", text.data, (warner){0});
        for (size_t i = 0; i < file.count; i++) {
            const ph_setting *setting = description_setting(prefs_description(), file.items[i].key);
            if (setting) try_value(setting, file.items[i].value);
        }
        try_setting(&file, &text, file.count > 0 ? file.items[file.count - 1].value : "5");
    }
    inifile_free(&file);
    buffer_free(&text);
    return 0;
}
