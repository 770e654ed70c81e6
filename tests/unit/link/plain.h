/* The plain shuffle that deals are compared with, in the tests and in the benchmark. */
#ifndef LINK_PLAIN_H
#define LINK_PLAIN_H

#include "board.h"

#include <playhost/rng.h>

static inline int equal_neighbours(const link_board *board) {
    int count = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            const int kind = board->cells[row][col];
            if (kind <= LINK_EMPTY) continue;
            count += col + 1 < board->cols && board->cells[row][col + 1] == kind;
            count += row + 1 < board->rows && board->cells[row + 1][col] == kind;
        }
    }
    return count;
}

static inline void shuffle_plainly(link_board *board, ph_rng *rng) {
    link_cell from[LINK_MAX_TILES];
    link_cell to[LINK_MAX_TILES];
    const link_board before = *board;
    link_tiles(board, from);
    ph_rng_shuffle(rng, to, link_tiles(board, to), sizeof to[0]);
    for (int i = 0; i < before.tiles; i++) link_put(board, to[i], link_at(&before, from[i]));
}

#endif
