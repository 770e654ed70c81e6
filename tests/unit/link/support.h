/* What the tests of link-match share: boards from text, random boards, and slow, plain versions of
 * the rules to compare with. */
#ifndef LINK_SUPPORT_H
#define LINK_SUPPORT_H

#include "rules.h"

link_board board_of(const char *position, link_gravity gravity, bool ring);
void assert_board(const link_board *board, const char *position);
link_move move_of(int from_row, int from_col, int to_row, int to_col);

/* Any size up to the one given, with any mixture of tiles, gaps and obstacles. */
link_board random_board(ph_rng *rng, int max_rows, int max_cols, int kinds);

/* The fewest turns of a path between two cells, or -1 if it needs more than two. It walks a cell at
 * a time, and shares nothing with path.c. */
int slow_turns(const link_board *board, link_move move);

/* A game of free play, not yet dealt. */
void begin_game(link_game *game, link_options options);

/* Plays the known solution, with no search, through the rules, and `pause` ticks before each move.
 * Each move is checked by slow_turns too. */
void play_to_the_end(link_game *game, int pause);

#endif
