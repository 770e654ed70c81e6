/* A growing run of bytes. */
#include "base/buffer.h"

#include "base/mem.h"

#include <stdio.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 64 };

void buffer_free(buffer *b) {
    free(b->data);
    *b = (buffer){0};
}

void buffer_reserve(buffer *b, size_t extra) {
    const size_t needed = b->size + extra + 1;
    if (needed <= b->capacity) return;
    const size_t grown = b->capacity + b->capacity / 2 + SMALLEST_CAPACITY;
    b->capacity = needed > grown ? needed : grown;
    b->data = mem_resize(b->data, b->capacity);
    b->data[b->size] = '\0';
}

void buffer_add(buffer *b, const void *bytes, size_t size) {
    if (size > 0) memcpy(buffer_extend(b, size), bytes, size);
}

void buffer_add_text(buffer *b, const char *text) { buffer_add(b, text, strlen(text)); }

void buffer_add_char(buffer *b, char c) { *buffer_extend(b, 1) = c; }

void buffer_format(buffer *b, const char *format, ...) {
    PH_WITH_ARGS_(format, buffer_vformat(b, format, args));
}

void buffer_vformat(buffer *b, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    buffer_reserve(b, SMALLEST_CAPACITY);
    const size_t room = b->capacity - b->size;
    const int printed = vsnprintf(b->data + b->size, room, format, args);
    const size_t length = printed > 0 ? (size_t)printed : 0;
    char *added = buffer_extend(b, length);
    if (length >= room) vsnprintf(added, length + 1, format, again);
    va_end(again);
}

void buffer_set(buffer *b, const void *bytes, size_t size) {
    buffer_clear(b);
    buffer_add(b, bytes, size);
}

void buffer_drop(buffer *b, size_t size) {
    const size_t left = size < b->size ? b->size - size : 0;
    if (left > 0) memmove(b->data, b->data + size, left);
    buffer_truncate(b, left);
}

bool buffer_equal(const buffer *a, const buffer *b) {
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}
