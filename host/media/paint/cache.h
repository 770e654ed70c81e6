/* Keeps blocks of memory that are slow to make, each under a hash of what it was made from. */
#ifndef MEDIA_PAINT_CACHE_H
#define MEDIA_PAINT_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cache_slot {
    uint64_t key;
    void *block; /* NULL in an unused slot */
    size_t size;
    uint64_t frame; /* in which it was last asked for */
} cache_slot;

/* All zeroes is an empty cache. */
typedef struct cache {
    cache_slot *slots;
    size_t count, capacity;
    size_t size, size_in_use; /* of all the blocks, and of those asked for in this frame */
    uint64_t frame;
} cache;

void cache_free(cache *c);

/* NULL if there is none. A block stays where it is until the end of the next frame at least. */
void *cache_find(cache *c, uint64_t key);

/* Takes over a block from malloc, under a key that is not there yet, and returns it. */
void *cache_add(cache *c, uint64_t key, void *block, size_t size);

/* Starts a frame. The blocks that the last did not use go, if they take more than `idle_limit`. */
void cache_next_frame(cache *c, size_t idle_limit);

/* Frees the blocks that `stale` picks, and returns whether there were any. */
bool cache_drop(cache *c, bool (*stale)(const void *block));

#endif
