/* A plan: moves in order, each naming the cells as they are when its turn comes. */
#ifndef LINK_PLAN_H
#define LINK_PLAN_H

#include "board.h"

/* Plain numbers, so that a save names them all in one call: row, column, row, column. Those past
 * `count` are saved too, and are always 0. */
typedef struct link_plan {
    int count;
    int16_t moves[LINK_MAX_PAIRS][4];
} link_plan;

link_move link_plan_move(const link_plan *plan, int place);
void link_plan_add(link_plan *plan, link_move move);

/* Whether the moves are all legal, and leave no tile. The plan may name any cells. */
bool link_plan_clears(const link_plan *plan, const link_board *board);

/* Shortens the plan by one move, because `played` was played. A plan that cleared the board still
 * does if that was its next move or, without gravity, any of its moves. Either way it remains a way
 * to clear as many tiles as are left, from among the same obstacles. */
void link_plan_follow(link_plan *plan, link_gravity gravity, link_move played);

#endif
