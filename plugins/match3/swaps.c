/* Judges one swap by trying it, and finds all valid swaps without trying any. */
#include "swaps.h"

bool swaps_combine(gem a, gem b) {
    return a.power == PRISM || b.power == PRISM || (a.power != NO_POWER && b.power != NO_POWER);
}

swap_fault swaps_judge(const board *b, int min_match, swap move) {
    if (!board_has(b, move.from) || !board_has(b, move.to)) return SWAP_OFF_BOARD;
    if (!cell_touches(move.from, move.to)) return SWAP_APART;
    if (!board_loose(b, move.from) || !board_loose(b, move.to)) return SWAP_STUCK;
    const gem moved = board_gem(b, move.from);
    const gem other = board_gem(b, move.to);
    if (swaps_combine(moved, other)) return SWAP_VALID;
    if (moved.kind == other.kind) return SWAP_NO_RUN;
    board after = *b;
    board_exchange(&after, move);
    const bool runs = board_in_run(&after, move.to, moved.kind, min_match) ||
                      board_in_run(&after, move.from, other.kind, min_match);
    return runs ? SWAP_VALID : SWAP_NO_RUN;
}

/* The search for all swaps gives each cell a set, with one bit for each kind. Two cells hold the
 * same kind if the & of their sets is not empty, and it then says which. So `left1 & left2` is
 * "the kind that would finish a run here", for all kinds at once and with no `if`. The loops over
 * a row have a fixed length, which lets the compiler do eight cells in one instruction. */
typedef uint16_t set;

enum {
    KIND_BITS = ((1 << MAX_KINDS) - 1) << 1,
    ANY_GEM = 1,
    SPECIAL_GEM = 1 << (MAX_KINDS + 1),
    MARGIN = LONGEST_MATCH - 1, /* of empty cells, so that no look goes off the array */
    STRIDE = MAX_SIDE + 2 * MARGIN
};

static const set KIND_SETS[MAX_KINDS + 1] = {0, 2, 4, 8, 16, 32, 64, 128, 256, 512};

/* A row's sets, and an empty one that stands for the cell to the right of the last. */
typedef struct row_sets {
    set offers[MAX_SIDE + 1];           /* what the cell's gem is, if it can move */
    set wants[WAY_COUNT][MAX_SIDE + 1]; /* what gem makes a valid swap by arriving that way */
} row_sets;

/* `kinds` points at a row's first cell. Finds the kinds that would finish a run in each cell of
 * the row: with gems that all lie `step` onwards, all lie backwards, or lie on both sides. */
static inline void find_gaps(const set *restrict kinds, int step, int min_match,
                             set *restrict onwards, set *restrict backwards, set *restrict any) {
    /* Lengths beyond `min_match` ask nothing more of a line. */
    const set skip3 = min_match > 3 ? 0 : KIND_BITS;
    const set skip4 = min_match > 4 ? 0 : KIND_BITS;
    for (int col = 0; col < MAX_SIDE; col++) {
        const set on1 = kinds[col + step];
        const set on2 = on1 & kinds[col + 2 * step];
        const set on3 = on2 & (kinds[col + 3 * step] | skip3);
        const set back1 = kinds[col - step];
        const set back2 = back1 & kinds[col - 2 * step];
        const set back3 = back2 & (kinds[col - 3 * step] | skip3);
        const set within3 = on1 & back1;
        const set within4 = (on2 & back1) | (on1 & back2);
        const set within5 = (on3 & back1) | (on2 & back2) | (on1 & back3);
        onwards[col] = on3 & (kinds[col + 4 * step] | skip4);
        backwards[col] = back3 & (kinds[col - 4 * step] | skip4);
        any[col] = onwards[col] | backwards[col] | (within3 & skip3) | (within4 & skip4) | within5;
    }
}

/* A gem that arrives in a cell cannot count on the line that it came along, which its own leaving
 * has broken. It has the line ahead of it, and the whole line that crosses its path. */
static void survey_row(const board *b, int row, const set *kinds, int min_match,
                       row_sets *restrict sets) {
    set ahead[WAY_COUNT][MAX_SIDE];
    set along[AXIS_COUNT][MAX_SIDE];
    find_gaps(kinds, 1, min_match, ahead[ACROSS], ahead[ACROSS + AXIS_COUNT], along[ACROSS]);
    find_gaps(kinds, STRIDE, min_match, ahead[DOWN], ahead[DOWN + AXIS_COUNT], along[DOWN]);

    set loose[MAX_SIDE];
    set partners[MAX_SIDE];
    for (int col = 0; col < MAX_SIDE; col++) {
        const set special = b->powers[row][col] != NO_POWER ? SPECIAL_GEM : 0;
        const set present = (kinds[col] | special) != 0 ? UINT16_MAX : 0;
        loose[col] = b->covers[row][col] < CHAIN ? present : 0;
        partners[col] = special | (b->powers[row][col] == PRISM ? ANY_GEM : 0);
        sets->offers[col] = loose[col] & (kinds[col] | special | ANY_GEM);
    }
    for (int way = 0; way < WAY_COUNT; way++) {
        sets->wants[way][MAX_SIDE] = 0;
        const set *crossing = along[(way + 1) % AXIS_COUNT];
        for (int col = 0; col < MAX_SIDE; col++) {
            const set runs = (ahead[way][col] | crossing[col]) & (set)~kinds[col];
            sets->wants[way][col] = loose[col] & (runs | partners[col]);
        }
    }
    sets->offers[MAX_SIDE] = 0;
}

static int list_row(const board *b, int row, const row_sets *here, const row_sets *below,
                    swap *items) {
    set rightwards[MAX_SIDE];
    set downwards[MAX_SIDE];
    for (int col = 0; col < MAX_SIDE; col++) {
        rightwards[col] = (here->offers[col] & here->wants[ACROSS][col + 1]) |
                          (here->offers[col + 1] & here->wants[ACROSS + AXIS_COUNT][col]);
        downwards[col] = (here->offers[col] & below->wants[DOWN][col]) |
                         (below->offers[col] & here->wants[DOWN + AXIS_COUNT][col]);
    }
    /* Writing every swap and keeping the valid ones is faster than an `if` that cannot be guessed.
     */
    int count = 0;
    for (int col = 0; col < b->cols; col++) {
        items[count] = (swap){{row, col}, {row, col + 1}};
        count += rightwards[col] != 0;
        items[count] = (swap){{row, col}, {row + 1, col}};
        count += downwards[col] != 0;
    }
    return count;
}

static int place_of(cell at) { return (MARGIN + at.row) * STRIDE + MARGIN + at.col; }

void swaps_list(const board *b, int min_match, swap_list *list) {
    set kinds[STRIDE * STRIDE] = {0};
    for (int row = 0; row < b->rows; row++) {
        set *sets = &kinds[place_of((cell){row, 0})];
        for (int col = 0; col < b->cols; col++) sets[col] = KIND_SETS[b->kinds[row][col]];
    }

    row_sets rows[MAX_SIDE + 1];
    for (int row = 0; row < b->rows; row++) {
        survey_row(b, row, &kinds[place_of((cell){row, 0})], min_match, &rows[row]);
    }
    rows[b->rows] = (row_sets){0};

    list->count = 0;
    for (int row = 0; row < b->rows; row++) {
        list->count += list_row(b, row, &rows[row], &rows[row + 1], &list->items[list->count]);
    }
}

bool swaps_exist(const board *b, int min_match) {
    swap_list list;
    swaps_list(b, min_match, &list);
    return list.count > 0;
}
