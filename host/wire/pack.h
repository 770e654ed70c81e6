/* Putting numbers and strings into a message, and taking them out of one that is not trusted. */
#ifndef WIRE_PACK_H
#define WIRE_PACK_H

#include "base/buffer.h"

/* Seven bits a byte, so that a small number takes one. */
void pack_number(buffer *to, uint64_t number);

/* With its ending zero. NULL is packed as "". */
void pack_text(buffer *to, const char *text);

/* Reading past the end sets `failed` and gives zeroes, so one test at the end is enough. */
typedef struct unpacker {
    const char *next;
    size_t left;
    bool failed;
} unpacker;

static inline unpacker unpack(const void *bytes, size_t size) {
    return (unpacker){.next = bytes, .left = size};
}

uint64_t unpack_number(unpacker *from);
void unpack_copy(unpacker *from, void *to, size_t size);

/* These point into the message. On failure they give "" and NULL. */
const char *unpack_text(unpacker *from);
const char *unpack_bytes(unpacker *from, size_t size);

#endif
