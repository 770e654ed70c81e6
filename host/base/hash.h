/* A quick 64-bit hash, for telling whether content has changed. It is not cryptographic.
 * Recordings store its results, so it must never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Start with a `hash` of 0, or pass an earlier result to add to it. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

#endif
