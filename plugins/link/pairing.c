/* Plays a board of blank tiles forward, following each tile as it falls. */
#include "pairing.h"

#include "path.h"

#include <stdlib.h>

/* A tile is known by its home: the cell where it began. */
typedef struct table {
    link_board board;
    link_cell home_of[LINK_MAX_ROWS][LINK_MAX_COLS];  /* by the cell that it is in now */
    link_cell place_of[LINK_MAX_ROWS][LINK_MAX_COLS]; /* by its home */
} table;

static void lay_out(table *t, const link_board *board) {
    t->board = *board;
    for (int row = 0; row < LINK_MAX_ROWS; row++) {
        for (int col = 0; col < LINK_MAX_COLS; col++) {
            t->home_of[row][col] = t->place_of[row][col] = link_cell_at(row, col);
        }
    }
}

static link_cell home_of(const table *t, link_cell cell) { return t->home_of[cell.row][cell.col]; }
static link_cell place_of(const table *t, link_cell home) {
    return t->place_of[home.row][home.col];
}

static void play(table *t, link_move move) {
    link_falls falls;
    link_remove(&t->board, move, &falls);
    for (int i = 0; i < falls.count; i++) {
        const link_cell home = home_of(t, falls.moves[i].from);
        const link_cell to = falls.moves[i].to;
        t->home_of[to.row][to.col] = home;
        t->place_of[home.row][home.col] = to;
    }
}

static bool side_by_side(link_cell a, link_cell b) {
    return abs(a.row - b.row) + abs(a.col - b.col) == 1;
}

static void take_out(link_cells *list, int place) {
    list->count--;
    memmove(list->cells + place, list->cells + place + 1,
            (size_t)(list->count - place) * sizeof list->cells[0]);
}

/* Takes from `waiting` its first tile that links, and a random partner for it. Pairs that began
 * side by side would make the deal look arranged, so they are left out while we are `choosy`. */
static bool take_pair(const table *t, link_cells *waiting, bool choosy, ph_rng *rng,
                      link_move *move) {
    const link_cell *homes = waiting->cells;
    for (int a = 0; a < waiting->count; a++) {
        move->from = place_of(t, homes[a]);
        if (choosy && !link_exposed(&t->board, move->from)) continue;
        int b = ph_rng_int(rng, 0, waiting->count - 1);
        for (int left = waiting->count; left > 0; left--) {
            b = b + 1 < waiting->count ? b + 1 : 0;
            move->to = place_of(t, homes[b]);
            if (a == b || (choosy && side_by_side(homes[a], homes[b]))) continue;
            if (!link_joined(&t->board, *move)) continue;
            take_out(waiting, a > b ? a : b);
            take_out(waiting, a > b ? b : a);
            return true;
        }
    }
    return false;
}

/* Leaves in `waiting` the tiles that could not be paired. */
static void play_out(const link_board *blanks, link_cells *waiting, ph_rng *rng, link_plan *plan) {
    table t;
    link_move move;
    lay_out(&t, blanks);
    *plan = (link_plan){0};
    while (take_pair(&t, waiting, true, rng, &move) || take_pair(&t, waiting, false, rng, &move)) {
        link_plan_add(plan, move);
        play(&t, move);
    }
}

static void move_to_front(link_cells *list, link_cell cell) {
    int place = 0;
    while (!link_same_cell(list->cells[place], cell)) place++;
    memmove(list->cells + 1, list->cells, (size_t)place * sizeof cell);
    list->cells[0] = cell;
}

bool link_pair_off(const link_board *blanks, int attempts, ph_rng *rng, link_plan *plan,
                   link_cells *stuck) {
    link_cells order;
    order.count = link_tiles(blanks, order.cells);
    ph_rng_shuffle(rng, order.cells, order.count, sizeof order.cells[0]);
    do {
        *stuck = order;
        play_out(blanks, stuck, rng, plan);
        /* A tile in a nook has few partners, so next time it chooses before they are gone. */
        for (int i = 0; i < stuck->count; i++) move_to_front(&order, stuck->cells[i]);
    } while (stuck->count > 0 && --attempts > 0);
    return stuck->count == 0;
}

/* Gives each of the plan's moves as the homes of its two tiles. */
static void trace_homes(const link_board *blanks, const link_plan *plan, link_move *homes) {
    table t;
    lay_out(&t, blanks);
    for (int i = 0; i < plan->count; i++) {
        const link_move move = link_plan_move(plan, i);
        homes[i] = (link_move){home_of(&t, move.from), home_of(&t, move.to)};
        play(&t, move);
    }
}

void link_find_neighbours(const link_board *blanks, const link_plan *plan, link_cells *found) {
    link_move homes[LINK_MAX_PAIRS];
    trace_homes(blanks, plan, homes);
    found->count = 0;
    for (int i = 0; i < plan->count; i++) {
        if (!side_by_side(homes[i].from, homes[i].to)) continue;
        found->cells[found->count++] = homes[i].from;
        found->cells[found->count++] = homes[i].to;
    }
}

static int count_side_by_side(const link_move *homes, int count) {
    int found = 0;
    for (int i = 0; i < count; i++) found += side_by_side(homes[i].from, homes[i].to);
    return found;
}

int link_count_neighbours(const link_board *blanks, const link_plan *plan) {
    link_move homes[LINK_MAX_PAIRS];
    trace_homes(blanks, plan, homes);
    return count_side_by_side(homes, plan->count);
}

static bool touches_kind(const link_board *board, link_move pair, int kind) {
    return link_count_beside(board, pair.from, kind, kind) > 0 ||
           link_count_beside(board, pair.to, kind, kind) > 0;
}

/* Brings to the front of `kinds` one that no tile beside the pair has, if there is one. */
static void choose_unlike(const link_board *board, link_move pair, int *kinds, int count) {
    for (int i = 0; i < count; i++) {
        const int kind = kinds[i];
        if (touches_kind(board, pair, kind)) continue;
        kinds[i] = kinds[0];
        kinds[0] = kind;
        return;
    }
}

void link_paint(link_board *blanks, const link_plan *plan, int *kinds) {
    link_move homes[LINK_MAX_PAIRS];
    trace_homes(blanks, plan, homes);
    /* For each pair that the shape forces together, two tiles that meet by chance are parted. */
    int to_part = count_side_by_side(homes, plan->count) - LINK_NEIGHBOURS_ALLOWED;
    link_replace_tiles(blanks, LINK_EMPTY);
    for (int i = 0; i < plan->count; i++) {
        if (to_part > 0 && touches_kind(blanks, homes[i], kinds[i])) {
            choose_unlike(blanks, homes[i], kinds + i, plan->count - i);
            to_part--;
        }
        link_put(blanks, homes[i].from, kinds[i]);
        link_put(blanks, homes[i].to, kinds[i]);
    }
}
