/* Finds paths with bit masks, a row or a column at a time.
 *
 * Every path of at most two turns is a bridge with a leg at each end, and a leg may have no length:
 *
 *     A--+           A   B      So two tiles link if some column is in sight of both along their
 *        |     or    |   |      rows and is clear between those rows, or the same with rows and
 *        +--B        +---+      columns exchanged. */
#include "path.h"

#include <stdlib.h>

/* Sets of columns and of rows, numbered as the bits of a board's stops are. */
typedef struct sight {
    uint32_t cols; /* what a cell sees along its row, itself included */
    uint32_t rows;
} sight;

static int lowest_bit(uint32_t bits) { return __builtin_ctz(bits); }

/* The run of clear places in `stops` on both sides of `place`, with `place` itself. */
static uint32_t run_around(uint32_t stops, int place) {
    const uint64_t own = (uint64_t)1 << (place + 1);
    const uint64_t later = stops & ~(2 * own - 1);
    const uint64_t earlier = (stops & (own - 1)) * 2 + 1; /* moved up, to mark where runs start */
    const uint64_t end = later & (0 - later);
    const uint64_t start = (uint64_t)1 << (63 - __builtin_clzll(earlier));
    return (uint32_t)(end - start);
}

static inline sight sight_from(const link_board *board, link_cell cell) {
    return (sight){run_around(board->row_stops[cell.row + 1], cell.col),
                   run_around(board->col_stops[cell.col + 1], cell.row)};
}

/* The places between `a` and `b`, in either order, without those two. */
static uint32_t between(int a, int b) {
    const uint32_t ends = 2U << a | 2U << b;
    return (((2U << a) - 1) ^ ((2U << b) - 1)) & ~ends;
}

/* Whether any of `lines` is clear all along `span`. */
static bool any_bridge(const uint32_t *stops, uint32_t lines, uint32_t span) {
    for (; lines != 0; lines &= lines - 1) {
        if ((stops[lowest_bit(lines)] & span) == 0) return true;
    }
    return false;
}

static inline bool bridged(const link_board *board, link_move move, sight a, sight b) {
    const uint32_t cols = a.cols & b.cols;
    const uint32_t rows = a.rows & b.rows;
    if ((cols | rows) == 0) return false;
    return any_bridge(board->col_stops, cols, between(move.from.row, move.to.row)) ||
           any_bridge(board->row_stops, rows, between(move.from.col, move.to.col));
}

bool link_joined(const link_board *board, link_move move) {
    return bridged(board, move, sight_from(board, move.from), sight_from(board, move.to));
}

bool link_legal(const link_board *board, link_move move) {
    return link_is_tile(board, move.from) && link_is_tile(board, move.to) &&
           !link_same_cell(move.from, move.to) &&
           link_at(board, move.from) == link_at(board, move.to) && link_joined(board, move);
}

bool link_exposed(const link_board *board, link_cell cell) {
    const sight seen = sight_from(board, cell);
    return seen.cols != 2U << cell.col || seen.rows != 2U << cell.row;
}

static int distance(link_cell a, link_cell b) { return abs(a.row - b.row) + abs(a.col - b.col); }

/* Lower is better: a turn counts for more than any length. */
static int cost(const link_path *path) {
    int total = path->turns * LINK_MAX_TILES;
    for (int i = 0; i <= path->turns; i++) total += distance(path->points[i], path->points[i + 1]);
    return total;
}

/* Makes the path over `bridge` the best, if it is better. */
static void consider(link_move move, link_move bridge, link_path *best) {
    if (link_same_cell(bridge.from, bridge.to)) return; /* straight: a bridge the other way round */
    link_path path = {.points = {move.from}};
    if (!link_same_cell(bridge.from, move.from)) path.points[++path.turns] = bridge.from;
    if (!link_same_cell(bridge.to, move.to)) path.points[++path.turns] = bridge.to;
    path.points[path.turns + 1] = move.to;
    if (best->turns < 0 || cost(&path) < cost(best)) *best = path;
}

bool link_find_path(const link_board *board, link_move move, link_path *path) {
    const link_cell a = move.from;
    const link_cell b = move.to;
    const sight from = sight_from(board, a);
    const sight to = sight_from(board, b);
    path->turns = -1;
    for (uint32_t cols = from.cols & to.cols; cols != 0; cols &= cols - 1) {
        const int col = lowest_bit(cols) - 1;
        if (board->col_stops[col + 1] & between(a.row, b.row)) continue;
        consider(move, (link_move){link_cell_at(a.row, col), link_cell_at(b.row, col)}, path);
    }
    for (uint32_t rows = from.rows & to.rows; rows != 0; rows &= rows - 1) {
        const int row = lowest_bit(rows) - 1;
        if (board->row_stops[row + 1] & between(a.col, b.col)) continue;
        consider(move, (link_move){link_cell_at(row, a.col), link_cell_at(row, b.col)}, path);
    }
    return path->turns >= 0;
}

int link_moves(const link_board *board, link_move *moves, int capacity) {
    link_cell tiles[LINK_MAX_TILES];
    sight sights[LINK_MAX_TILES];
    int next_alike[LINK_MAX_TILES]; /* a later tile of the same kind; 0, never later, is none */
    int first_of_kind[LINK_MAX_KINDS + 1] = {0};
    const int count = link_tiles(board, tiles);
    for (int i = count - 1; i >= 0; i--) {
        const int kind = link_at(board, tiles[i]);
        sights[i] = sight_from(board, tiles[i]);
        next_alike[i] = first_of_kind[kind];
        first_of_kind[kind] = i;
    }
    int found = 0;
    for (int a = 0; a < count; a++) {
        for (int b = next_alike[a]; b != 0; b = next_alike[b]) {
            const link_move move = {tiles[a], tiles[b]};
            if (!bridged(board, move, sights[a], sights[b])) continue;
            if (found < capacity) moves[found] = move;
            found++;
        }
    }
    return found;
}
