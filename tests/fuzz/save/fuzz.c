/* A save is refused with its line, or is valid and survives being written and read again. */
#include "document.h"

#include "base/str.h"
#include "store/savefile.h"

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
    fuzz_document(data, size, rewrite);
    return 0;
}
