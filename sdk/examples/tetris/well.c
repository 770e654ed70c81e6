/* The rules of falling blocks. */
#include "well.h"

#include <string.h>

static const struct {
    int side; /* of the square in which it turns */
    struct cell blocks[BLOCKS];
} SHAPES[KINDS] = {
    {4, {{1, 0}, {1, 1}, {1, 2}, {1, 3}}}, /* I */
    {2, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, /* O */
    {3, {{0, 1}, {1, 0}, {1, 1}, {1, 2}}}, /* T */
    {3, {{0, 1}, {0, 2}, {1, 0}, {1, 1}}}, /* S */
    {3, {{0, 0}, {0, 1}, {1, 1}, {1, 2}}}, /* Z */
    {3, {{0, 0}, {1, 0}, {1, 1}, {1, 2}}}, /* J */
    {3, {{0, 2}, {1, 0}, {1, 1}, {1, 2}}}, /* L */
};

struct piece piece_new(int kind) {
    return (struct piece){.kind = kind, .col = (COLS - SHAPES[kind].side) / 2};
}

struct cell piece_block(struct piece piece, int block) {
    struct cell at = SHAPES[piece.kind].blocks[block];
    for (int i = 0; i < piece.turns; i++) {
        at = (struct cell){at.col, SHAPES[piece.kind].side - 1 - at.row};
    }
    return (struct cell){piece.row + at.row, piece.col + at.col};
}

bool well_fits(const struct well *well, struct piece piece) {
    for (int block = 0; block < BLOCKS; block++) {
        const struct cell at = piece_block(piece, block);
        if (at.row < 0 || at.row >= ROWS || at.col < 0 || at.col >= COLS) return false;
        if (well->cells[at.row][at.col]) return false;
    }
    return true;
}

bool well_shift(const struct well *well, struct piece *piece, int down, int right) {
    struct piece moved = *piece;
    moved.row += down;
    moved.col += right;
    if (!well_fits(well, moved)) return false;
    *piece = moved;
    return true;
}

/* A piece beside a wall is nudged away from it, so that it can still turn. */
bool well_turn(const struct well *well, struct piece *piece) {
    static const int NUDGES[] = {0, -1, 1, -2, 2};
    struct piece turned = *piece;
    turned.turns = (turned.turns + 1) % 4;
    for (size_t i = 0; i < sizeof NUDGES / sizeof NUDGES[0]; i++) {
        if (well_shift(well, &turned, 0, NUDGES[i])) {
            *piece = turned;
            return true;
        }
    }
    return false;
}

struct piece well_landing(const struct well *well, struct piece piece) {
    while (well_shift(well, &piece, 1, 0)) continue;
    return piece;
}

static bool is_full(const int row[COLS]) {
    for (int col = 0; col < COLS; col++) {
        if (!row[col]) return false;
    }
    return true;
}

int well_lock(struct well *well, struct piece piece) {
    for (int block = 0; block < BLOCKS; block++) {
        const struct cell at = piece_block(piece, block);
        well->cells[at.row][at.col] = 1 + piece.kind;
    }
    int removed = 0;
    for (int row = 0; row < ROWS; row++) {
        if (!is_full(well->cells[row])) continue;
        memmove(well->cells[1], well->cells[0], (size_t)row * sizeof well->cells[0]);
        memset(well->cells[0], 0, sizeof well->cells[0]);
        removed++;
    }
    return removed;
}
