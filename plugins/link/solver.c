/* A depth-first search that remembers dead ends.
 *
 * One wrong early move can hide a vast dead subtree, so the search starts again now and then with
 * the moves in another order, and keeps what it has proved. */
#include "solver.h"

#include "path.h"

#include <playhost/rng.h>
#include <stdlib.h>

enum { MEMORY_SLOTS = 1 << 16, FIRST_PATIENCE = 16, STEP_WORK = 32 };

/* One position on the line that is being tried. */
typedef struct step {
    link_board board;
    uint64_t hash;
    int first; /* which move is tried first; the others follow in a circle */
    int tried;
    link_move move; /* the one being tried */
} step;

typedef struct search {
    step line[LINK_MAX_PAIRS + 1];
    link_move moves[LINK_MAX_MOVES];         /* of the deepest step; listed again on the way back */
    uint64_t dead[MEMORY_SLOTS];             /* hashes of positions that cannot be cleared */
    int blame[LINK_MAX_ROWS][LINK_MAX_COLS]; /* how often a tile was left there at a dead end */
    ph_rng rng;
    int budget;
} search;

/* How many tiles there are of each kind. */
typedef struct census {
    int of_kind[LINK_MAX_KINDS + 1];
    int pairs; /* that listing the moves looks at */
} census;

static census take_census(const link_board *board) {
    census result = {{0}, 0};
    link_cell tiles[LINK_MAX_TILES];
    const int count = link_tiles(board, tiles);
    for (int i = 0; i < count; i++) result.pairs += result.of_kind[link_at(board, tiles[i])]++;
    return result;
}

static uint64_t hash_of(const link_board *board) {
    uint64_t hash = 1;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col += 2) {
            const int16_t *two = &board->cells[row][col];
            hash = (hash + (uint16_t)two[0] + ((uint32_t)(uint16_t)two[1] << 16)) *
                   0x9E3779B97F4A7C15U;
            hash ^= hash >> 32;
        }
    }
    return hash;
}

static void begin_step(step *next) {
    next->hash = hash_of(&next->board);
    next->tried = 0;
}

/* Without gravity, clearing tiles only opens paths. So if all the tiles of a kind can go at once,
 * nothing is lost by starting on them, and no other move need be tried. */
static const link_move *safe_move(const link_board *board, const link_move *moves, int count,
                                  census left) {
    bool paired[LINK_MAX_ROWS][LINK_MAX_COLS] = {{false}};
    for (const link_move *move = moves; move < moves + count; move++) {
        bool *from = &paired[move->from.row][move->from.col];
        bool *to = &paired[move->to.row][move->to.col];
        if (*from || *to) continue;
        *from = *to = true;
        left.of_kind[link_at(board, move->from)] -= 2;
        if (left.of_kind[link_at(board, move->from)] == 0) return move;
    }
    return NULL;
}

static void blame_tiles(search *s, const link_board *board) {
    link_cell tiles[LINK_MAX_TILES];
    const int count = link_tiles(board, tiles);
    for (int i = 0; i < count; i++) s->blame[tiles[i].row][tiles[i].col]++;
}

/* A random move, with the odds on those that clear the cells where tiles have been left over. */
static int promising_move(search *s, int count) {
    int best = 0;
    uint64_t best_lot = 0;
    for (int i = 0; i < count; i++) {
        const link_move m = s->moves[i];
        const int blame = s->blame[m.from.row][m.from.col] + s->blame[m.to.row][m.to.col];
        const uint64_t lot = (uint64_t)(1 + blame) * ph_rng_bits(&s->rng);
        if (lot <= best_lot) continue;
        best = i;
        best_lot = lot;
    }
    return best;
}

/* Sets the step's next move, or returns false if none is left. */
static bool choose_move(search *s, step *at) {
    if (s->dead[at->hash % MEMORY_SLOTS] == at->hash) return false;
    const link_board *board = &at->board;
    const census left = take_census(board);
    const int count = link_moves(board, s->moves, LINK_MAX_MOVES);
    s->budget -= left.pairs + board->rows * board->cols;
    const link_move *safe =
        board->gravity == LINK_NONE ? safe_move(board, s->moves, count, left) : NULL;
    if (at->tried >= (safe ? 1 : count)) return false;
    if (at->tried == 0 && !safe) at->first = promising_move(s, count);
    at->move = safe ? *safe : s->moves[(at->first + at->tried) % count];
    at->tried++;
    return true;
}

/* Searches from the top, until it has met `patience` dead ends. */
static link_solution dive(search *s, int patience) {
    step *at = s->line;
    begin_step(at);
    while (at->board.tiles > 0) {
        s->budget -= STEP_WORK;
        if (s->budget < 0 || patience == 0) return LINK_GAVE_UP;
        if (choose_move(s, at)) {
            at[1].board = at->board;
            link_remove(&at[1].board, at->move, NULL);
            begin_step(++at);
        } else {
            if (at == s->line) return LINK_UNSOLVABLE;
            s->dead[at->hash % MEMORY_SLOTS] = at->hash;
            if (--patience == 0) blame_tiles(s, &at->board);
            at--;
        }
    }
    return LINK_SOLVED;
}

static bool has_partner(const link_board *left, const link_board *start, link_cell tile,
                        const link_cell *tiles) {
    for (int i = 0; i < start->tiles; i++) {
        if (link_at(start, tiles[i]) != link_at(start, tile)) continue;
        if (link_same_cell(tiles[i], tile)) continue;
        if (link_joined(left, (link_move){tile, tiles[i]})) return true;
    }
    return false;
}

/* Plays an easier game, in which a tile may link to where one of its kind once was. That needs no
 * search, and without gravity a tile that it leaves can never be cleared. */
static bool has_trapped_tile(const link_board *board) {
    link_cell tiles[LINK_MAX_TILES];
    link_board left = *board;
    const int count = link_tiles(board, tiles);
    for (int before = count + 1; left.tiles < before;) {
        before = left.tiles;
        for (int i = 0; i < count; i++) {
            if (link_is_tile(&left, tiles[i]) && has_partner(&left, board, tiles[i], tiles)) {
                link_put(&left, tiles[i], LINK_EMPTY);
            }
        }
    }
    return left.tiles > 0;
}

link_solution link_solve(const link_board *board, int budget, link_plan *plan) {
    if (link_odd_kind(board)) return LINK_UNSOLVABLE;
    if (board->gravity == LINK_NONE && has_trapped_tile(board)) return LINK_UNSOLVABLE;
    search *s = calloc(1, sizeof *s);
    if (!s) return LINK_GAVE_UP;
    s->line[0].board = *board;
    s->budget = budget;
    link_solution found = LINK_GAVE_UP;
    for (int round = 1; found == LINK_GAVE_UP && s->budget >= 0; round++) {
        found = dive(s, FIRST_PATIENCE * (round & -round)); /* 1, 2, 1, 4, 1, 2, 1, 8... */
    }
    if (found == LINK_SOLVED) {
        *plan = (link_plan){0};
        for (int i = 0; i < board->tiles / 2; i++) link_plan_add(plan, s->line[i].move);
    }
    free(s);
    return found;
}
