/* Looks at every possible line, and moves gems one row at a time. */
#include "slow.h"

typedef struct marks {
    bool at[SLOW_SIDE][SLOW_SIDE];
    int count;
} marks;

static void mark_line(const slow_board *b, int row, int col, int down, int right, marks *m) {
    if (b->kinds[row][col] == 0) return;
    for (int i = 0; i < b->min_match; i++) {
        if (row + i * down >= b->rows || col + i * right >= b->cols) return;
        if (b->kinds[row + i * down][col + i * right] != b->kinds[row][col]) return;
    }
    for (int i = 0; i < b->min_match; i++) {
        m->count += !m->at[row + i * down][col + i * right];
        m->at[row + i * down][col + i * right] = true;
    }
}

static marks mark_runs(const slow_board *b) {
    marks m = {0};
    for (int row = 0; row < b->rows; row++) {
        for (int col = 0; col < b->cols; col++) {
            mark_line(b, row, col, 0, 1, &m);
            mark_line(b, row, col, 1, 0, &m);
        }
    }
    return m;
}

bool slow_has_run(const slow_board *b) { return mark_runs(b).count > 0; }

void slow_swap(slow_board *b, int row, int col, int other_row, int other_col) {
    const int held = b->kinds[row][col];
    b->kinds[row][col] = b->kinds[other_row][other_col];
    b->kinds[other_row][other_col] = held;
}

bool slow_valid(const slow_board *b, int row, int col, int other_row, int other_col) {
    if (other_row >= b->rows || other_col >= b->cols) return false;
    if (b->kinds[row][col] == b->kinds[other_row][other_col]) return false;
    slow_board after = *b;
    slow_swap(&after, row, col, other_row, other_col);
    const marks m = mark_runs(&after);
    return m.at[row][col] || m.at[other_row][other_col];
}

int slow_clear(slow_board *b) {
    const marks m = mark_runs(b);
    for (int row = 0; row < b->rows; row++) {
        for (int col = 0; col < b->cols; col++) {
            if (m.at[row][col]) b->kinds[row][col] = 0;
        }
    }
    return m.count;
}

static void fall_one_row(slow_board *b) {
    for (int row = b->rows - 1; row > 0; row--) {
        for (int col = 0; col < b->cols; col++) {
            if (b->kinds[row][col] == 0) slow_swap(b, row, col, row - 1, col);
        }
    }
}

void slow_refill(slow_board *b, int kinds, ph_rng *rng) {
    for (int i = 0; i < b->rows; i++) fall_one_row(b);
    for (int row = 0; row < b->rows; row++) {
        for (int col = 0; col < b->cols; col++) {
            if (b->kinds[row][col] == 0) b->kinds[row][col] = ph_rng_int(rng, 1, kinds);
        }
    }
}
