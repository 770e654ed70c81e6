/* Tells a game that could have been played from one that a damaged or edited save describes. */
#ifndef MATCH3_AUDIT_H
#define MATCH3_AUDIT_H

#include "game.h"

/* What is impossible about a board or a game, which may hold any bytes; NULL if nothing is. The
 * rules are safe with whatever passes. */
const char *audit_board(const board *b, const rules *r);
const char *audit_game(const game *g, const rules *r);

#endif
