/* Searches for moves that clear a board. */
#ifndef LINK_SOLVER_H
#define LINK_SOLVER_H

#include "plan.h"

typedef enum link_solution { LINK_SOLVED, LINK_UNSOLVABLE, LINK_GAVE_UP } link_solution;

/* Budgets count tiles and pairs looked at, not time, so that the answer is the same on every
 * machine. The first fits in a frame, and the second in a fraction of a second. */
enum { LINK_QUICK_BUDGET = 1500000, LINK_FULL_BUDGET = 40000000 };

/* LINK_UNSOLVABLE is a proof. `plan` changes only with LINK_SOLVED. */
link_solution link_solve(const link_board *board, int budget, link_plan *plan);

#endif
