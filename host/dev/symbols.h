/* Turns addresses in a library into source lines and the names of globals, with binutils. */
#ifndef DEV_SYMBOLS_H
#define DEV_SYMBOLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct source_frame {
    char function[96]; /* "" if unknown */
    char file[512];    /* as the debug information has it; "" if there is none */
    int line;
} source_frame;

/* Fills in the calls behind `addresses` (os/fault.h), innermost first and with inlined calls spelt
 * out, leaving out the SDK's own. Returns how many; 0 if nothing is known. */
size_t symbols_trace(const char *library, const uint64_t *addresses, size_t count,
                     source_frame *frames, size_t capacity);

/* The name in the source of the global or static variable at `address`. Returns false if it is
 * none of the author's own: the compiler's, a sanitizer's, the C library's or the SDK's. If the
 * library has no symbols it returns false too. */
bool symbols_global(const char *library, uint64_t address, char *name, size_t size);

#endif
