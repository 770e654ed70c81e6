/* High scores and play statistics, for each mode and each of its variants (setting_variant). */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "base/buffer.h"
#include "base/problem.h"

enum {
    RECORDS_TOP = 10,             /* the scores that a variant keeps */
    RECORDS_VARIANT_LIMIT = 2000, /* beyond it, the variant played longest ago is forgotten */
    RECORDS_ID_LIMIT = 1000       /* the latest games that are known when they end again */
};

/* One finished game. */
typedef struct game_result {
    uint64_t id; /* the same whenever this game is loaded or ends again, and no other game's */
    int64_t score;
    int64_t ticks;
    int64_t ended_at; /* seconds since 1970 */
    uint32_t seed;
    int outcome; /* a ph_outcome */
    bool assisted;
} game_result;

typedef struct variant_record {
    char *variant;
    int64_t games, wins, ticks;   /* `ticks` is the time played in those games */
    game_result top[RECORDS_TOP]; /* the best first; of equal scores, unassisted and then older */
    int top_count;
} variant_record;

/* One mode's. All zeroes is a mode that has never been played. */
typedef struct records {
    struct {
        variant_record *items; /* the one played last is last */
        size_t count, capacity;
    } variants;
    struct {
        uint64_t *items;
        size_t count, capacity;
    } counted; /* the ids of the latest games */
} records;

void records_free(records *r);

/* Replaces `r`. No file gives empty records; so does a file that is refused. */
bool records_read(const char *mode_id, records *r, problem *why);

/* NULL if that variant has no finished game. */
const variant_record *records_find(const records *r, const char *variant);

/* Adds a game to the mode's file, safely beside other hosts, and sets `rank` to its place in the
 * variant's `top`, from 1, or to 0 if it has none. A game that ends again, after an undo or a load,
 * is counted once and keeps its better score.
 *
 * A damaged file is set aside under another name, the one before it is used, and `warnings` is
 * told. A file from a newer playhost is left alone, and the game is refused. */
bool records_add(const char *mode_id, const char *variant, const game_result *result, int *rank,
                 warner warnings, problem *why);

/* The steps of records_add: the change in memory, which returns the rank, and the text form. */
int records_count(records *r, const char *variant, const game_result *result);
void records_format(const records *r, buffer *text);
bool records_parse(const char *name, const char *text, records *r, problem *why);

#endif
