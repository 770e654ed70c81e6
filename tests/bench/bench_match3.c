/* How fast match-3 finds all valid swaps, beside the usual way: try each swap and scan the board.
 */
#include "bench.h"

#include "game.h"
#include "swaps.h"

#include <stdio.h>

/* Many boards in turn, so that the processor cannot learn one board's branches. */
enum { BOARDS = 1024, SIDE = 8 };

static const rules USUAL = {.layout = {.rows = SIDE, .cols = SIDE},
                            .min_match = 3,
                            .kinds = 5,
                            .level_points = 500,
                            .kind_levels = 10,
                            .max_kinds = 8};

/* The baseline knows the board's size and the run's length, and stops at the first run. */
static bool has_run(const board *b) {
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            const int kind = b->kinds[row][col];
            if (col + 2 < SIDE && b->kinds[row][col + 1] == kind &&
                b->kinds[row][col + 2] == kind) {
                return true;
            }
            if (row + 2 < SIDE && b->kinds[row + 1][col] == kind &&
                b->kinds[row + 2][col] == kind) {
                return true;
            }
        }
    }
    return false;
}

static void exchange(board *b, swap move) {
    const uint8_t held = b->kinds[move.from.row][move.from.col];
    b->kinds[move.from.row][move.from.col] = b->kinds[move.to.row][move.to.col];
    b->kinds[move.to.row][move.to.col] = held;
}

static void rescan(board *b, swap_list *list) {
    list->count = 0;
    EACH_CELL(at, b) {
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            const swap move = {at, cell_step(at, WAYS[axis], 1)};
            if (!board_has(b, move.to)) continue;
            exchange(b, move);
            if (has_run(b)) list->items[list->count++] = move;
            exchange(b, move);
        }
    }
}

static uint64_t count_by_rescan(board *boards) {
    swap_list list;
    uint64_t count = 0;
    for (int i = 0; i < BOARDS; i++) {
        rescan(&boards[i], &list);
        count += (uint64_t)list.count;
    }
    return count;
}

static uint64_t count_by_sets(const board *boards) {
    swap_list list;
    uint64_t count = 0;
    for (int i = 0; i < BOARDS; i++) {
        swaps_list(&boards[i], USUAL.min_match, &list);
        count += (uint64_t)list.count;
    }
    return count;
}

static void baseline(void *boards) { bench_keep(count_by_rescan(boards)); }
static void ours(void *boards) { bench_keep(count_by_sets(boards)); }

int main(void) {
    static board boards[BOARDS];
    ph_rng rng = {1};
    for (int i = 0; i < BOARDS; i++) {
        game g;
        if (!game_deal(&g, &USUAL, &rng)) return 1;
        boards[i] = g.board;
    }
    if (count_by_sets(boards) != count_by_rescan(boards)) {
        (void)fputs("the two searches disagree\n", stderr);
        return 1;
    }
    bench_begin("match3");
    bench_report((bench_row){.work = "all valid swaps on 8x8",
                             .unit = BENCH_SECONDS,
                             .figure = bench_cpu_time(ours, boards) / BOARDS,
                             .baseline = bench_cpu_time(baseline, boards) / BOARDS,
                             .goal = BENCH_TIMES_FASTER,
                             .target = 20});
    return 0;
}
