/* Compares the % conversions of two printf formats. */
#ifndef STORE_CONVERSIONS_H
#define STORE_CONVERSIONS_H

#include <stdbool.h>

/* Whether `translation` can safely stand in for `english`: it takes the same values in the same
 * order. Where `english` is prose with a percent sign ("50% more"), it must take none. */
bool conversions_agree(const char *english, const char *translation);

#endif
