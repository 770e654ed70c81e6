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

typedef struct source_global {
    char name[96];          /* as the source has it */
    uint64_t start, size;   /* of the symbol that covers the address; a size of 0 if none does */
    bool made_on_first_use; /* a C++ function's static, whose first change is its construction */
} source_global;

/* Finds the global or static variable at `address`. Returns whether it is one of the author's own,
 * and not the compiler's, a sanitizer's, the C library's or the SDK's; `found` is filled in either
 * way. */
bool symbols_global(const char *library, uint64_t address, source_global *found);

#endif
