/* The host's own words, in the player's language. */
#ifndef SHELL_WORDS_H
#define SHELL_WORDS_H

#include "game/game.h"

/* Reads assets/lang/LANGUAGE.po. "en" needs no file, and releases the last one. */
void words_set_language(const char *language, warner warnings);

/* The translation, or `english` itself. It lasts until the language changes. */
__attribute__((format_arg(1))) const char *tr(const char *english);

/* A problem's or a warning's text in the player's language (store/retell.h). `g`, which may be
 * NULL, lends the mode's own translations. */
problem words_retell(const game *g, const char *english);

/* Gives a problem's text a capital letter, if it starts with a word and not a file's name. */
void words_capitalise(char *text);

#endif
