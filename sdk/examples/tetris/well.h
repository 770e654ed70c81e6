/* The rules of falling blocks. They make no call to the host, so any C program can test them. */
#ifndef WELL_H
#define WELL_H

#include <stdbool.h>

enum { ROWS = 20, COLS = 10, KINDS = 7, BLOCKS = 4 };

struct piece {
    int kind;     /* 0 to KINDS - 1 */
    int turns;    /* quarter turns clockwise, 0 to 3 */
    int row, col; /* of the top left corner of the square in which it turns */
};

struct cell {
    int row, col;
};

struct well {
    int cells[ROWS][COLS]; /* 0 if empty, or 1 + the kind of piece that left the block */
};

/* A piece of that kind at the top of the well. */
struct piece piece_new(int kind);

/* Where one of the piece's BLOCKS lies. */
struct cell piece_block(struct piece piece, int block);

bool well_fits(const struct well *well, struct piece piece);

/* These move the piece if there is room, and return whether there was. */
bool well_shift(const struct well *well, struct piece *piece, int down, int right);
bool well_turn(const struct well *well, struct piece *piece);

/* The piece, as far down as it can fall. */
struct piece well_landing(const struct well *well, struct piece piece);

/* Leaves a piece that fits in the well, removes the full rows, and returns how many there were. */
int well_lock(struct well *well, struct piece piece);

#endif
