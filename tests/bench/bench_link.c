/* Link-match: listing the pairs that link, dealing, and how random and how solvable deals are. */
#include "bench.h"

#include "deal.h"
#include "path.h"
#include "solver.h"

#include "../unit/link/plain.h"

#include <stdlib.h>

enum { BOARDS = 64, DEALS = 1000, MOST_LISTED = 140 * 139 / 2 };

typedef struct recipe {
    const char *work;
    int rows, cols, kinds, obstacles;
    link_gravity gravity;
} recipe;

static const recipe CLASSIC = {"", 10, 14, 35, 0, LINK_NONE};

static link_board deal(recipe r, ph_rng *rng, link_plan *plan) {
    link_board board = {.gravity = r.gravity, .ring = true};
    link_fill(&board, r.rows, r.cols, LINK_BLANK);
    if (!link_deal(&board, r.kinds, r.obstacles, rng, plan)) abort();
    return board;
}

/* The baseline's board: plain cells inside an empty ring, so that a ray needs no special case. */
typedef struct padded {
    int rows, cols;
    int cells[LINK_MAX_ROWS + 2][LINK_MAX_COLS + 2];
} padded;

/* How far rays from a tile reach, each way. */
typedef struct rays {
    int row, col, left, right, top, bottom;
} rays;

static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

static rays cast(const padded *p, link_cell tile) {
    rays r = {tile.row, tile.col, tile.col, tile.col, tile.row, tile.row};
    while (r.left > 0 && !p->cells[r.row][r.left - 1]) r.left--;
    while (r.right < p->cols - 1 && !p->cells[r.row][r.right + 1]) r.right++;
    while (r.top > 0 && !p->cells[r.top - 1][r.col]) r.top--;
    while (r.bottom < p->rows - 1 && !p->cells[r.bottom + 1][r.col]) r.bottom++;
    return r;
}

static bool rays_meet(const padded *p, rays a, rays b) {
    for (int col = larger(a.left, b.left); col <= smaller(a.right, b.right); col++) {
        int row = smaller(a.row, b.row) + 1;
        while (row < larger(a.row, b.row) && !p->cells[row][col]) row++;
        if (row >= larger(a.row, b.row)) return true;
    }
    for (int row = larger(a.top, b.top); row <= smaller(a.bottom, b.bottom); row++) {
        int col = smaller(a.col, b.col) + 1;
        while (col < larger(a.col, b.col) && !p->cells[row][col]) col++;
        if (col >= larger(a.col, b.col)) return true;
    }
    return false;
}

/* Sorts the tiles by kind, and casts rays from both ends of each pair of a kind. */
static int moves_by_rays(const padded *p, link_move *moves) {
    static link_cell tiles[LINK_FACES + 1][LINK_MAX_TILES];
    int counts[LINK_FACES + 1] = {0};
    int found = 0;
    for (int row = 1; row < p->rows - 1; row++) {
        for (int col = 1; col < p->cols - 1; col++) {
            const int kind = p->cells[row][col];
            if (kind <= LINK_EMPTY) continue;
            const link_cell tile = link_cell_at(row, col);
            for (const link_cell *other = tiles[kind]; other < tiles[kind] + counts[kind];
                 other++) {
                if (rays_meet(p, cast(p, *other), cast(p, tile)))
                    moves[found++] = (link_move){*other, tile};
            }
            tiles[kind][counts[kind]++] = tile;
        }
    }
    return found;
}

/* Many boards, so that neither side's branches can be learnt by heart. */
typedef struct positions {
    link_board boards[BOARDS];
    padded plain[BOARDS];
    link_move moves[MOST_LISTED];
} positions;

static void list_with_masks(void *context) {
    positions *p = context;
    for (int i = 0; i < BOARDS; i++) {
        bench_keep((uint64_t)link_moves(&p->boards[i], p->moves, MOST_LISTED));
    }
}

static void list_with_rays(void *context) {
    positions *p = context;
    for (int i = 0; i < BOARDS; i++) bench_keep((uint64_t)moves_by_rays(&p->plain[i], p->moves));
}

static void pad(const link_board *board, padded *p) {
    *p = (padded){.rows = board->rows + 2, .cols = board->cols + 2};
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++)
            p->cells[row + 1][col + 1] = board->cells[row][col];
    }
}

static void report_listing(const char *work, int kinds, ph_rng *rng) {
    static positions p;
    recipe r = CLASSIC;
    r.kinds = kinds;
    for (int i = 0; i < BOARDS; i++) {
        link_plan plan;
        link_board *board = &p.boards[i];
        *board = deal(r, rng, &plan);
        for (int n = 0; n < plan.count / 2; n++) link_remove(board, link_plan_move(&plan, n), NULL);
        pad(board, &p.plain[i]);
        if (link_moves(board, NULL, 0) != moves_by_rays(&p.plain[i], p.moves)) abort();
    }
    bench_report((bench_row){.work = work,
                             .figure = bench_cpu_time(list_with_masks, &p) / BOARDS,
                             .baseline = bench_cpu_time(list_with_rays, &p) / BOARDS,
                             .goal = BENCH_TIMES_FASTER,
                             .target = 2});
}

static void report_slowest_deal(recipe r, double limit, ph_rng *rng) {
    double slowest = 0;
    for (int i = 0; i < DEALS; i++) {
        link_plan plan;
        const double start = bench_cpu_clock();
        deal(r, rng, &plan);
        const double taken = bench_cpu_clock() - start;
        if (taken > slowest) slowest = taken;
    }
    bench_report(
        (bench_row){.work = r.work, .figure = slowest, .goal = BENCH_AT_MOST, .target = limit});
}

static void report_looks(recipe r, ph_rng *rng) {
    double dealt = 0;
    double plain = 0;
    for (int i = 0; i < DEALS; i++) {
        link_plan plan;
        link_board board = deal(r, rng, &plan);
        dealt += equal_neighbours(&board);
        shuffle_plainly(&board, rng);
        plain += equal_neighbours(&board);
    }
    bench_report((bench_row){.work = r.work,
                             .unit = BENCH_COUNT,
                             .figure = dealt / DEALS,
                             .baseline = plain / DEALS,
                             .goal = BENCH_RATIO_AT_MOST,
                             .target = 1.3});
}

/* The solver is not told the deal's own solution, and has the same budget for both. */
static void report_solved(ph_rng *rng) {
    enum { TRIES = 200 };
    int dealt = 0;
    int plain = 0;
    for (int i = 0; i < TRIES; i++) {
        link_plan plan;
        link_board board = deal(CLASSIC, rng, &plan);
        dealt += link_solve(&board, LINK_QUICK_BUDGET, &plan) == LINK_SOLVED;
        shuffle_plainly(&board, rng);
        plain += link_solve(&board, LINK_QUICK_BUDGET, &plan) == LINK_SOLVED;
    }
    bench_report((bench_row){.work = "10x14 deals solved by search, vs a plain shuffle",
                             .unit = BENCH_PERCENT,
                             .figure = 100.0 * dealt / TRIES,
                             .baseline = 100.0 * plain / TRIES});
}

int main(void) {
    ph_rng rng = {1};
    bench_begin("link");
    report_listing("all pairs, half-cleared 10x14, 35 kinds", 35, &rng);
    report_listing("all pairs, half-cleared 10x14, 8 kinds", 8, &rng);
    const recipe medium[] = {
        {"slowest deal, 10x14", 10, 14, 35, 0, LINK_NONE},
        {"slowest deal, 10x14, gravity, 20 obstacles", 10, 14, 35, 20, LINK_DOWN}};
    const recipe large[] = {
        {"slowest deal, 16x30", 16, 30, 36, 0, LINK_NONE},
        {"slowest deal, 16x30, gravity, 60 obstacles", 16, 30, 36, 60, LINK_DOWN}};
    for (int i = 0; i < PH_COUNT(medium); i++) report_slowest_deal(medium[i], 0.016, &rng);
    for (int i = 0; i < PH_COUNT(large); i++) report_slowest_deal(large[i], 0.1, &rng);
    report_looks((recipe){"equal neighbours, 8x10, 8 kinds", 8, 10, 8, 0, LINK_NONE}, &rng);
    report_looks((recipe){"equal neighbours, 10x14, 35 kinds", 10, 14, 35, 0, LINK_NONE}, &rng);
    report_looks((recipe){"equal neighbours, 16x30, 36 kinds, gravity", 16, 30, 36, 0, LINK_DOWN},
                 &rng);
    report_solved(&rng);
    return 0;
}
