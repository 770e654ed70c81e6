/* A mode's description from a runner is refused, or its settings can all be used. */
#include "fuzz.h"

#include "store/setting.h"

static void try_setting(const ph_setting *setting) {
    char initial[SETTING_VALUE_SIZE];
    char parsed[SETTING_VALUE_SIZE];
    names options = {0};
    problem why;
    setting_default(setting, initial, sizeof initial);
    const bool valid = setting_parse(setting, initial, parsed, sizeof parsed, &why);
    FUZZ_REQUIRE(valid || setting->type == PH_SETTING_TEXT || setting->type == PH_SETTING_FILE);
    setting_parse(setting, "１２", parsed, sizeof parsed, &why);
    setting_options(setting, (setting_sources){0}, &options);
    names_free(&options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    problem why;
    description *mode = description_decode(data, size, &why);
    if (!mode) return 0;
    FUZZ_REQUIRE(description_id_valid(mode->id));
    for (int i = 0; i < mode->setting_count; i++) try_setting(&mode->settings[i]);
    description_free(mode);
    return 0;
}
