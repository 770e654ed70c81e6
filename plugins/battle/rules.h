/* The rules of a battle: whose turn it is, what a unit may do, damage, healing and the verdict.
 *
 * Units are named by their index, which stays the same for the whole battle. */
#ifndef BATTLE_RULES_H
#define BATTLE_RULES_H

#include "map.h"

enum { MAX_MOVE = 12, MAX_RANGE = 12 };
enum { UNDECIDED = -1, DRAW = SIDES }; /* a winner is one of these, or a side */

typedef struct unit_stats {
    int hp, attack, defence;
    int min_range, range;
    int move;
    bool moves_and_fires; /* in the same turn */
} unit_stats;

typedef struct rules {
    unit_stats stats[TYPES];
    int attack_weight, defence_weight, min_damage;
    int roll_low, roll_high; /* per cent added to damage */
    int counters;            /* how often a unit may strike back in one enemy turn */
    int heal, building_heal, building_defence;
    int min_units, max_rounds;
    bool diagonals;
} rules;

typedef struct battle {
    rules rules;
    int rows, cols;
    region free_ground, buildings, held[SIDES]; /* battle_index works these out, and the next */
    int alive[SIDES];
    int turn, round, winner;
    int last_loss; /* the round in which a unit was last destroyed, or 0 */
    int unit_count;
    unit units[MAX_UNITS]; /* last, so that battle_copy can stop at unit_count */
} battle;

/* What an attack did. Damage is as rolled, even where less would have destroyed the unit. */
typedef struct clash {
    int damage;
    int counter; /* 0 if the target did not strike back */
} clash;

/* The least and the most that an attack and its answer can do. */
typedef struct forecast {
    clash least, most;
} forecast;

/* Red's turn in round 1, at full hp, and undecided whatever the armies are. */
void battle_start(battle *b, const rules *r, const map *m);

/* Works out the size, the regions and `alive` from the terrain and the units. */
void battle_index(battle *b, const terrain *t);

/* Why the rest of the battle cannot be, or NULL. The rules are taken as right. */
const char *battle_flaw(const battle *b, const terrain *t);

void battle_copy(battle *to, const battle *from);

/* The living unit on a cell, which need not be on the map, or NOBODY. */
int battle_unit_at(const battle *b, coord at);

/* The hp of a side's units, added up. */
int battle_strength(const battle *b, int side);

static inline const unit_stats *battle_stats(const battle *b, const unit *u) {
    return &b->rules.stats[u->type];
}

/* Whether the unit is alive, it is its side's turn, and it has something left to do. */
static inline bool battle_ready(const battle *b, const unit *u) {
    return u->hp > 0 && u->side == b->turn && !u->spent && b->winner == UNDECIDED;
}

static inline bool battle_occupied(const battle *b, coord at) {
    return region_has(&b->held[RED], at) || region_has(&b->held[BLUE], at);
}

/* Whether `u`, standing on `from`, would have `target` within its range. */
static inline bool battle_in_range(const battle *b, const unit *u, coord from, coord target) {
    const int distance = cell_distance(from, target);
    return distance >= battle_stats(b, u)->min_range && distance <= battle_stats(b, u)->range;
}

/* A unit's defence where it stands. */
int battle_defence(const battle *b, const unit *u);

/* The damage that `attacker` does to `target` when the dice add `roll` per cent. */
int battle_damage(const battle *b, const unit *attacker, const unit *target, int roll);

/* What may happen if `attacker` strikes from the cell `from`. */
forecast battle_forecast(const battle *b, int attacker, coord from, int target);

/* Each says why the action is against the rules, or returns NULL if it is allowed. */
const char *battle_why_not_act(const battle *b, int who);
const char *battle_why_not_move(const battle *b, int who, coord to);
const char *battle_why_not_attack(const battle *b, int who, int target);

/* Each carries out an action that is allowed, and gives the verdict if there is one. */
void battle_move(battle *b, int who, coord to);
void battle_wait(battle *b, int who);
clash battle_attack(battle *b, int who, int target, ph_rng *dice);
void battle_end_turn(battle *b);

/* battle_attack with the rolls given, for looking ahead without touching the dice. */
clash battle_attack_rolled(battle *b, int who, int target, int roll, int counter_roll);

#endif
