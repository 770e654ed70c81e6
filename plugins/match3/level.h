/* Reads a puzzle from its text file. docs/match3.md describes the format. */
#ifndef MATCH3_LEVEL_H
#define MATCH3_LEVEL_H

#include "rules.h"

#include <playhost/parse.h>

/* Makes `r` the rules of the puzzle in `text`. If the file is wrong it returns false, with
 * "name:line: reason" in `error`. */
bool level_read(const char *name, const char *text, rules *r, char error[PH_ERROR_SIZE]);

#endif
