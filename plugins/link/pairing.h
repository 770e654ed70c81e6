/* Pairs off the tiles of a board whatever their kinds, which is how a deal is made solvable: play
 * the board with blank tiles, and then give a kind to each pair that was played. */
#ifndef LINK_PAIRING_H
#define LINK_PAIRING_H

#include "plan.h"

#include <playhost/rng.h>

/* How many pairs may begin side by side: a full board with no ring has to start with one. */
enum { LINK_NEIGHBOURS_ALLOWED = 1 };

/* Cells, named as they are before the first move. */
typedef struct link_cells {
    int count;
    link_cell cells[LINK_MAX_TILES];
} link_cells;

/* Plays a board of blanks at random, up to `attempts` times, and returns whether `plan` now clears
 * it. Only obstacles can make it fail; then `stuck` has the tiles that the last attempt left. */
bool link_pair_off(const link_board *blanks, int attempts, ph_rng *rng, link_plan *plan,
                   link_cells *stuck);

/* These list and count the pairs that begin side by side. The plan must clear the board. */
void link_find_neighbours(const link_board *blanks, const link_plan *plan, link_cells *found);
int link_count_neighbours(const link_board *blanks, const link_plan *plan);

/* Gives the two tiles of each move one of `kinds`, which has a kind for each move and may be put in
 * another order. The plan must clear the board. */
void link_paint(link_board *blanks, const link_plan *plan, int *kinds);

#endif
