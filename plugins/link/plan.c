/* Keeps a known solution in step with the game. */
#include "plan.h"

#include "path.h"

link_move link_plan_move(const link_plan *plan, int place) {
    const int16_t *numbers = plan->moves[place];
    return (link_move){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

void link_plan_add(link_plan *plan, link_move move) {
    const int16_t numbers[] = {move.from.row, move.from.col, move.to.row, move.to.col};
    memcpy(plan->moves[plan->count++], numbers, sizeof numbers);
}

bool link_plan_clears(const link_plan *plan, const link_board *board) {
    link_board left = *board;
    for (int i = 0; i < plan->count; i++) {
        if (!link_legal(&left, link_plan_move(plan, i))) return false;
        link_remove(&left, link_plan_move(plan, i), NULL);
    }
    return left.tiles == 0;
}

static bool same_pair(link_move a, link_move b) {
    return (link_same_cell(a.from, b.from) && link_same_cell(a.to, b.to)) ||
           (link_same_cell(a.from, b.to) && link_same_cell(a.to, b.from));
}

void link_plan_follow(link_plan *plan, link_gravity gravity, link_move played) {
    if (plan->count == 0) return;
    int dropped = 0;
    /* Where nothing falls, a pair that goes early only opens paths for the others. */
    for (int i = 0; gravity == LINK_NONE && i < plan->count; i++) {
        if (same_pair(link_plan_move(plan, i), played)) dropped = i;
    }
    plan->count--;
    memmove(plan->moves + dropped, plan->moves + dropped + 1,
            (size_t)(plan->count - dropped) * sizeof plan->moves[0]);
    memset(plan->moves[plan->count], 0, sizeof plan->moves[0]);
}
