/* A hash table from strings to strings, which owns copies of both. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct table_entry {
    char *key, *value; /* both NULL in an unused slot */
} table_entry;

/* All zeroes is an empty table. To visit every entry, look at each of the `capacity` slots. */
typedef struct table {
    table_entry *slots;
    size_t count, capacity;
} table;

/* Leaves an empty table. */
void table_free(table *t);

/* The value, or NULL. It lasts until that key is set again or the table is freed. */
const char *table_get(const table *t, const char *key);

/* Returns the table's own copy of `value`. */
const char *table_set(table *t, const char *key, const char *value);

/* Uses the table as a set: adds `key`, and returns whether it was new. */
bool table_add(table *t, const char *key);

#endif
