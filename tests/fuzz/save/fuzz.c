/* A save is refused with its line, or is valid and survives being written and read again. */
#include "fuzz.h"

#include "base/str.h"
#include "store/savefile.h"
#include "store/textfile.h"

static bool rewrite(const char *text, buffer *written) {
    saved_game read = {0};
    problem why;
    const bool parsed = savefile_parse("input", text, &read, &why);
    FUZZ_REQUIRE(parsed ? snapshot_valid(&read.state) : str_starts_with(why.text, "input:"));
    if (parsed) savefile_format(&read, written);
    savefile_free(&read);
    return parsed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer text = {0};
    buffer first = {0};
    buffer second = {0};
    if (textfile_decode("input", data, size, &text, NULL) && rewrite(text.data, &first)) {
        FUZZ_REQUIRE(textfile_decode("input", first.data, first.size, &text, NULL));
        FUZZ_REQUIRE(rewrite(text.data, &second) && buffer_equal(&first, &second));
    }
    buffer_free(&second);
    buffer_free(&first);
    buffer_free(&text);
    return 0;
}
