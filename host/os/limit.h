/* The words in which every platform refuses a file above its limit. */
#ifndef OS_LIMIT_H
#define OS_LIMIT_H

#include "base/problem.h"

/* Fills in `why` and returns false. */
bool os_too_large(const char *path, size_t limit, problem *why);

#endif
