/* Explains the errors whose cause a beginner cannot tell from the compiler's words. */
#ifndef DEV_ADVICE_H
#define DEV_ADVICE_H

#include "base/buffer.h"

/* Adds a line that starts with "note: " for each such kind of error in `diagnostics`. */
void advice_add(buffer *diagnostics);

#endif
