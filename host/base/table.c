/* A hash table with open addressing. It is never more than half full, so a search always ends. */
#include "base/table.h"

#include "base/hash.h"
#include "base/mem.h"
#include "base/str.h"

enum { FIRST_CAPACITY = 16 };

static table_entry *slot_for(const table *t, const char *key) {
    const size_t mask = t->capacity - 1;
    size_t at = (size_t)hash_text(0, key) & mask;
    while (t->slots[at].key && !str_equal(t->slots[at].key, key)) at = (at + 1) & mask;
    return &t->slots[at];
}

static void grow(table *t) {
    const table old = *t;
    t->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    t->slots = mem_alloc(t->capacity * sizeof *t->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) *slot_for(t, old.slots[i].key) = old.slots[i];
    }
    free(old.slots);
}

void table_free(table *t) {
    for (size_t i = 0; i < t->capacity; i++) {
        free(t->slots[i].key);
        free(t->slots[i].value);
    }
    free(t->slots);
    *t = (table){0};
}

const char *table_get(const table *t, const char *key) {
    return t->count > 0 ? slot_for(t, key)->value : NULL;
}

const char *table_set(table *t, const char *key, const char *value) {
    if (2 * t->count >= t->capacity) grow(t);
    table_entry *slot = slot_for(t, key);
    if (!slot->key) {
        slot->key = mem_string(key);
        t->count++;
    }
    char *copy = mem_string(value);
    free(slot->value);
    slot->value = copy;
    return copy;
}

bool table_add(table *t, const char *key) {
    if (table_get(t, key)) return false;
    table_set(t, key, "");
    return true;
}
