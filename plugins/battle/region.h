/* Cells, and sets of cells with one bit for each, so that a whole row is handled in one step. */
#ifndef BATTLE_REGION_H
#define BATTLE_REGION_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { MAX_SIZE = 64 }; /* rows or columns */

typedef struct coord {
    int row, col;
} coord;

/* Bit `col` of `rows[row]` says whether that cell is in the set. All zeroes is the empty set. */
typedef struct region {
    uint64_t rows[MAX_SIZE];
} region;

static inline int lesser(int a, int b) { return a < b ? a : b; }
static inline int greater(int a, int b) { return a > b ? a : b; }

static inline bool cell_same(coord a, coord b) { return a.row == b.row && a.col == b.col; }

/* The Manhattan distance: rows apart plus columns apart. */
static inline int cell_distance(coord a, coord b) {
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static inline bool cell_within(coord at, int rows, int cols) {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
}

/* These three take only cells within MAX_SIZE each way. */
static inline bool region_has(const region *a, coord at) {
    return (a->rows[at.row] >> at.col & 1) != 0;
}
static inline void region_add(region *a, coord at) { a->rows[at.row] |= UINT64_C(1) << at.col; }
static inline void region_remove(region *a, coord at) {
    a->rows[at.row] &= ~(UINT64_C(1) << at.col);
}

/* The first column in a row that is not empty. `bits &= bits - 1` then drops that column. */
static inline int row_first(uint64_t bits) { return __builtin_ctzll(bits); }

/* The columns at most `radius` from `col`; none if `radius` is negative. */
static inline uint64_t row_span(int col, int radius) {
    if (radius < 0) return 0;
    return UINT64_MAX << greater(col - radius, 0) &
           UINT64_MAX >> greater(MAX_SIZE - 1 - col - radius, 0);
}

/* The cells of `row` whose distance from `centre` is from `nearest` to `farthest`. */
static inline uint64_t row_ring(int row, coord centre, int nearest, int farthest) {
    const int down = abs(row - centre.row);
    return row_span(centre.col, farthest - down) & ~row_span(centre.col, nearest - 1 - down);
}

#endif
