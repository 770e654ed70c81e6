/* Any bytes are refused, or decode to UTF-8 in whole lines. */
#include "fuzz.h"

#include "base/str.h"
#include "base/utf8.h"
#include "store/textfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer text = {0};
    problem why;
    if (textfile_decode("input", data, size, &text, &why)) {
        FUZZ_REQUIRE(strlen(text.data) == text.size && utf8_valid(text.data));
        FUZZ_REQUIRE(!strchr(text.data, '\r'));
        FUZZ_REQUIRE(text.size == 0 || str_ends_with(text.data, "\n"));
    } else {
        FUZZ_REQUIRE(str_starts_with(why.text, "input"));
    }
    buffer_free(&text);
    return 0;
}
