/* Reads a recipe file, whose format is in docs/sounds.md. */
#ifndef SYNTH_RECIPE_H
#define SYNTH_RECIPE_H

#include "piece.h"

#include "base/problem.h"

/* Takes a finished piece, and the file that the recipe wants it in. */
typedef bool recipe_taker(void *context, const piece *p, const char *file, problem *why);

/* Hands each piece to `take`, with `context`, and stops at the first problem. */
bool recipe_read(const char *path, recipe_taker *take, void *context, problem *why);

#endif
