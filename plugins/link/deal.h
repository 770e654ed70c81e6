/* Deals and shuffles, each of which comes with a plan that clears it. */
#ifndef LINK_DEAL_H
#define LINK_DEAL_H

#include "plan.h"

#include <playhost/rng.h>

/* Turns `obstacles` of the board's blanks into obstacles, and the others, which must be even in
 * number, into pairs spread evenly over `kinds`. It always succeeds on a full rectangle; among
 * obstacles that were already there it may not, and then the board is left in disorder. */
bool link_deal(link_board *blanks, int kinds, int obstacles, ph_rng *rng, link_plan *plan);

/* Rearranges the tiles among their cells or, if that cannot give a solvable board, among other
 * cells. `plan` comes in as link_plan_follow left it, and with that a shuffle cannot fail. On a
 * position with no plan it can, and then nothing changes. */
bool link_shuffle(link_board *board, ph_rng *rng, link_plan *plan);

#endif
