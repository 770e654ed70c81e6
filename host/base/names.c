/* A growing list of strings. */
#include "base/names.h"

#include "base/mem.h"
#include "base/str.h"

void names_free(names *list) {
    for (size_t i = 0; i < list->count; i++) free(list->items[i]);
    free(list->items);
    *list = (names){0};
}

void names_add(names *list, const char *text) {
    list->items = mem_grow(list->items, list->count + 1, &list->capacity, sizeof(char *));
    list->items[list->count++] = mem_string(text);
}

bool names_contain(const names *list, const char *text) {
    for (size_t i = 0; i < list->count; i++) {
        if (str_equal(list->items[i], text)) return true;
    }
    return false;
}

static int compare(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_sort(names *list) {
    if (list->count > 1) qsort(list->items, list->count, sizeof(char *), compare);
}
