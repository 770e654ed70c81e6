/* A recording is refused with its line, or is whole and survives being written and read again. */
#include "document.h"

#include "base/str.h"
#include "store/recording.h"

static bool is_whole(const recording *r) {
    size_t ticks = 0;
    for (size_t i = 0; i < r->steps.count; i++) ticks += r->steps.items[i].ticks;
    return ticks == r->checks.count && snapshot_valid(&r->start.state);
}

static bool rewrite(const char *text, buffer *written) {
    recording read = {0};
    problem why;
    const bool parsed = recording_parse("input", text, &read, &why);
    FUZZ_REQUIRE(parsed ? is_whole(&read) : str_starts_with(why.text, "input:"));
    if (parsed) recording_format(&read, written);
    recording_free(&read);
    return parsed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_document(data, size, rewrite);
    return 0;
}
