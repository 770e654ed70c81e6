/* The terms of one game, which come from the settings or from a level and never change. */
#ifndef MATCH3_RULES_H
#define MATCH3_RULES_H

#include "board.h"

enum { MAX_GOALS = 4, TITLE_SIZE = 96, TIP_SIZE = 256 };

/* The first four are in the order of the setting's choices. */
typedef enum variant { CLASSIC, ARCADE, TIMED, ENDLESS, PUZZLE, VARIANT_COUNT } variant;

typedef enum goal_type { GOAL_ICE, GOAL_CHAINS, GOAL_CRATES, GOAL_SCORE, GOAL_COLLECT } goal_type;

typedef struct goal {
    goal_type type;
    int amount; /* of points or gems */
    int kind;   /* of the gems to collect */
} goal;

typedef struct rules {
    variant variant;
    board layout; /* the board before the deal, which fills its empty cells */
    int min_match;
    int kinds;        /* at the start */
    int level_points; /* from one level to the next */
    int kind_levels;  /* from one new kind to the next, or 0 for never */
    int max_kinds;
    int ticks; /* on the clock of a timed game */

    /* For a puzzle: */
    int move_limit;
    int goal_count;
    goal goals[MAX_GOALS];
    int seed; /* fixes its luck, or is 0 */
    char title[TITLE_SIZE];
    char tip[TIP_SIZE];
} rules;

static inline bool rules_have_specials(const rules *r) { return r->variant != CLASSIC; }

/* Whether a board without a valid swap is shuffled. If not, it ends the game. */
static inline bool rules_reshuffle(const rules *r) { return r->variant >= TIMED; }

#endif
