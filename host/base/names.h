/* A growing list of strings, which owns copies of them. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stdbool.h>
#include <stddef.h>

/* All zeroes is an empty list. Once it has an item, a NULL follows the last, as in argv. */
typedef struct names {
    char **items;
    size_t count, capacity;
} names;

/* Leaves an empty list. */
void names_free(names *list);
void names_add(names *list, const char *text);
bool names_contain(const names *list, const char *text);

/* By bytes, so that the order is the same everywhere. */
void names_sort(names *list);

#endif
