/* The classic rules, written as plainly as they can be and sharing no code with the game. */
#ifndef MATCH3_TEST_SLOW_H
#define MATCH3_TEST_SLOW_H

#include <playhost/rng.h>

enum { SLOW_SIDE = 16 };

typedef struct slow_board {
    int rows, cols, min_match;
    int kinds[SLOW_SIDE][SLOW_SIDE];
} slow_board;

bool slow_has_run(const slow_board *b);

void slow_swap(slow_board *b, int row, int col, int other_row, int other_col);

/* Whether swapping two cells of different kinds puts either of them in a run. */
bool slow_valid(const slow_board *b, int row, int col, int other_row, int other_col);

/* Empties every cell that is in a run, and returns how many there were. */
int slow_clear(slow_board *b);

/* Lets the gems fall, and fills the empty cells in reading order. */
void slow_refill(slow_board *b, int kinds, ph_rng *rng);

#endif
