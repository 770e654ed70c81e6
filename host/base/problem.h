/* The one way to report an error: a function returns false or NULL, and fills in a `problem`. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <playhost/compiler.h>

enum { PROBLEM_SIZE = 768 };

/* Says what went wrong, where, and what to do: "units.txt:4: x is 25, but the map is 20 wide".
 * It starts in lower case and has no full stop, so that a caller can put words before it. */
typedef struct problem {
    char text[PROBLEM_SIZE];
} problem;

/* Fills in `why`, which may be NULL, and returns false. The values may point into `why` itself. */
PH_PRINTF(2, 3) bool problem_set(problem *why, const char *format, ...);

/* Takes a problem that does not stop the work, such as one bad line among the settings. */
typedef struct warner {
    void (*warn)(void *context, const char *text); /* may be NULL */
    void *context;
} warner;

PH_PRINTF(2, 3) void problem_warn(warner to, const char *format, ...);

#endif
