/* The syntax that saves, recordings and records share: lines of words (docs/formats.md).
 *
 * A word is bare, or in double quotes with C's escapes. Each of = ( ) is a word of its own, and #
 * before a word starts a comment. This header writes words, and scanner.h reads them. */
#ifndef STORE_WORDS_H
#define STORE_WORDS_H

#include "base/buffer.h"

#define WORDS_SIGNS "=()"

/* Adds any `text` as one word, in quotes only if it needs them. */
void words_add(buffer *to, const char *text);
void words_add_quoted(buffer *to, const char *text);

/* Adds `text` as several bare words if joining them gives it back, else as one in quotes. */
void words_add_phrase(buffer *to, const char *text);

/* Adds each line of `text` as a line that starts with "|". */
void words_add_block(buffer *to, const char *text);

/* Adds what the escape at `*text`, just past its backslash, stands for, and moves past it. Returns
 * false for anything but \n, \r, \t, \", \\ and \x01 to \xff. */
bool words_unescape(const char **text, buffer *to);

#endif
