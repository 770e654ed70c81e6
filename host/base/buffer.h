/* A growing run of bytes, which is also a string: a zero byte always follows its contents. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <playhost/compiler.h>

/* All zeroes is an empty buffer, whose `data` is NULL. */
typedef struct buffer {
    char *data;
    size_t size, capacity;
} buffer;

/* Leaves an empty buffer. */
void buffer_free(buffer *b);

/* The contents as a string, never NULL. */
static inline const char *buffer_text(const buffer *b) { return b->data ? b->data : ""; }

/* Makes room for `extra` more bytes, so that adding them moves nothing. */
void buffer_reserve(buffer *b, size_t extra);

/* Adds `size` bytes for the caller to fill in, and returns where they start. */
static inline char *buffer_extend(buffer *b, size_t size) {
    if (b->size + size >= b->capacity) buffer_reserve(b, size);
    char *added = b->data + b->size;
    b->size += size;
    added[size] = '\0';
    return added;
}

/* Cuts the contents to at most `size` bytes. */
static inline void buffer_truncate(buffer *b, size_t size) {
    if (size >= b->size) return;
    b->size = size;
    b->data[size] = '\0';
}

static inline void buffer_clear(buffer *b) { buffer_truncate(b, 0); }

void buffer_add(buffer *b, const void *bytes, size_t size);
void buffer_add_text(buffer *b, const char *text);
void buffer_add_char(buffer *b, char c);
PH_PRINTF(2, 3) void buffer_format(buffer *b, const char *format, ...);
PH_PRINTF(2, 0) void buffer_vformat(buffer *b, const char *format, va_list args);

/* Replaces the contents. */
void buffer_set(buffer *b, const void *bytes, size_t size);

/* Removes the first `size` bytes. */
void buffer_drop(buffer *b, size_t size);

bool buffer_equal(const buffer *a, const buffer *b);

#endif
