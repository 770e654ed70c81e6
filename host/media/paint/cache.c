/* A hash table with open addressing, which is built anew whenever anything leaves it. */
#include "media/paint/cache.h"

#include "base/mem.h"

enum { FIRST_CAPACITY = 256, BLOCK_OVERHEAD = 4 * sizeof(cache_slot) };

static cache_slot *slot_for(const cache *c, uint64_t key) {
    size_t at = (size_t)key & (c->capacity - 1);
    while (c->slots[at].block && c->slots[at].key != key) at = (at + 1) & (c->capacity - 1);
    return &c->slots[at];
}

static void rebuild(cache *c) {
    const cache old = *c;
    c->capacity = FIRST_CAPACITY;
    while (c->capacity < 3 * c->count) c->capacity *= 2;
    c->slots = mem_alloc(c->capacity * sizeof *c->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].block) *slot_for(c, old.slots[i].key) = old.slots[i];
    }
    free(old.slots);
}

static void release(cache *c, cache_slot *slot) {
    c->count--;
    c->size -= slot->size;
    if (slot->frame == c->frame) c->size_in_use -= slot->size;
    free(slot->block);
    slot->block = NULL;
}

void cache_free(cache *c) {
    for (size_t i = 0; i < c->capacity; i++) free(c->slots[i].block);
    free(c->slots);
    *c = (cache){0};
}

void *cache_find(cache *c, uint64_t key) {
    cache_slot *slot = c->count > 0 ? slot_for(c, key) : NULL;
    if (!slot || !slot->block) return NULL;
    if (slot->frame != c->frame) c->size_in_use += slot->size;
    slot->frame = c->frame;
    return slot->block;
}

void *cache_add(cache *c, uint64_t key, void *block, size_t size) {
    if (2 * c->count >= c->capacity) rebuild(c);
    size += BLOCK_OVERHEAD;
    *slot_for(c, key) = (cache_slot){key, block, size, c->frame};
    c->count++;
    c->size += size;
    c->size_in_use += size;
    return block;
}

void cache_next_frame(cache *c, size_t idle_limit) {
    if (c->size - c->size_in_use > idle_limit) {
        for (size_t i = 0; i < c->capacity; i++) {
            if (c->slots[i].block && c->slots[i].frame != c->frame) release(c, &c->slots[i]);
        }
        rebuild(c);
    }
    c->frame++;
    c->size_in_use = 0;
}

bool cache_drop(cache *c, bool (*stale)(const void *block)) {
    const size_t before = c->count;
    for (size_t i = 0; i < c->capacity; i++) {
        if (c->slots[i].block && stale(c->slots[i].block)) release(c, &c->slots[i]);
    }
    if (c->count < before) rebuild(c);
    return c->count < before;
}
