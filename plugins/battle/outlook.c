/* Looks three turns ahead with fixed rolls, and puts a number on the result. */
#include "outlook.h"

/* The weights were chosen by matches between players that differed in one of them. */
enum {
    VICTORY = 20000,
    LIFE_PER_ATTACK = 36, /* a unit's worth while it has any hp, for each point of attack */
    LIFE_PER_RANGE = 50,  /* and for each cell of range beyond the first */
    HP_WORTH = 4,         /* half of the unit's defence is added to this */

    OWN_LUCK = 30, /* per cent of the way from the lowest roll to the highest */
    ENEMY_LUCK = 70,
    HOPE = 20, /* the per cent of its own next turn that counts: the enemy will see it coming */

    /* Two careful players would wait for ever, so caution fades in rounds without a loss. */
    PATIENCE = 3,
    MARCH = 8, /* before the first loss, a round more for this many rows and columns */
    FULL_CAUTION = 100,
    LEAST_CAUTION = 20,
    CAUTION_LOST = 5, /* in each further turn */
    URGE = 6,
    URGE_GAINED = 3,
    MOST_URGE = 120,

    SHELTER = 6,       /* what a step towards a building is worth to a badly hurt unit */
    SHELTER_RANGE = 8, /* in steps */
    SPREAD = 3,        /* the cost of each cell from the army's middle */
    HUDDLE = 2         /* cells from the middle that cost nothing more */
};

static int worth(const outlook *o, int type, int hp) {
    return hp > 0 ? o->life[type] + o->per_hp[type] * hp : 0;
}

void outlook_init(outlook *o, const battle *b) {
    o->now = b;
    paths_measure(b, b->turn, &b->held[side_other(b->turn)], &o->to_enemy);
    paths_measure(b, b->turn, &b->buildings, &o->to_shelter);
    for (int type = 0; type < TYPES; type++) {
        const unit_stats *stats = &b->rules.stats[type];
        o->life[type] = LIFE_PER_ATTACK * stats->attack + LIFE_PER_RANGE * (stats->range - 1);
        o->per_hp[type] = HP_WORTH + stats->defence / 2;
    }
    const int march = b->last_loss == 0 ? (b->rows + b->cols) / MARCH : 0;
    const int waited = greater(0, SIDES * (b->round - b->last_loss - PATIENCE - march) + b->turn);
    o->caution = greater(LEAST_CAUTION, FULL_CAUTION - CAUTION_LOST * waited);
    o->urge = lesser(MOST_URGE, URGE + URGE_GAINED * waited);
}

/* What `side` has, less what its enemy has. */
static int balance(const outlook *o, const battle *b, int side) {
    int total = 0;
    for (int i = 0; i < b->unit_count; i++) {
        const unit *u = &b->units[i];
        total += (u->side == side ? 1 : -1) * worth(o, u->type, u->hp);
    }
    if (b->winner == side) total += VICTORY;
    if (b->winner == side_other(side)) total -= VICTORY;
    return total;
}

/* The roll that the player counts on from a side: a poor one of its own, a good one against it. */
static int expected_roll(const outlook *o, int side) {
    const rules *r = &o->now->rules;
    const int luck = side == o->now->turn ? OWN_LUCK : ENEMY_LUCK;
    return r->roll_low + (r->roll_high - r->roll_low) * luck / 100;
}

static void strike(const outlook *o, battle *b, int who, int target) {
    battle_attack_rolled(b, who, target, expected_roll(o, b->turn),
                         expected_roll(o, side_other(b->turn)));
}

static void follow(const outlook *o, battle *b, const order *next) {
    const unit *u = &b->units[next->who];
    if (!battle_occupied(b, next->to)) battle_move(b, next->who, next->to);
    if (next->target == NOBODY || u->spent) return;
    const unit *target = &b->units[next->target];
    if (target->hp > 0 && battle_in_range(b, u, u->at, target->at)) {
        strike(o, b, next->who, next->target);
    }
}

/* What a blow is worth as a share of the whole unit, which draws fire to the nearly dead. */
static int appeal(const outlook *o, const battle *b, const unit *u, const unit *target) {
    const int damage = battle_damage(b, u, target, expected_roll(o, u->side));
    const int whole = worth(o, target->type, target->hp);
    return damage >= target->hp ? 2 * whole : whole * damage / target->hp;
}

/* Makes the most tempting attack that the unit has, if it has any. */
static void attack_best(const outlook *o, battle *b, int who, const int *enemies, int enemy_count) {
    const unit *u = &b->units[who];
    const unit_stats *stats = battle_stats(b, u);
    const int stride = stats->moves_and_fires ? stats->move << b->rules.diagonals : 0;
    order best = {who, u->at, NOBODY};
    int best_appeal = 0;
    region stands;
    bool have_stands = false; /* most units have nobody near, and are spared the flood */
    for (int i = 0; i < enemy_count; i++) {
        const unit *target = &b->units[enemies[i]];
        if (target->hp == 0 || cell_distance(u->at, target->at) > stride + stats->range) continue;
        const int gain = appeal(o, b, u, target);
        if (gain <= best_appeal) continue;
        if (!have_stands) paths_stands(b, u, &stands);
        have_stands = true;
        if (!paths_find_stand(b, u, &stands, target->at, &best.to)) continue;
        best.target = enemies[i];
        best_appeal = gain;
    }
    if (best.target != NOBODY) follow(o, b, &best);
}

/* Passes the turn, and has the other side attack with all that it can, guns first. */
static void play_reply(const outlook *o, battle *b) {
    if (b->winner == UNDECIDED) battle_end_turn(b);
    int enemies[MAX_UNITS];
    int enemy_count = 0;
    for (int i = 0; i < b->unit_count; i++) {
        if (b->units[i].hp > 0 && b->units[i].side != b->turn) enemies[enemy_count++] = i;
    }
    for (int guns = 1; guns >= 0; guns--) {
        for (int i = 0; i < b->unit_count; i++) {
            const unit *u = &b->units[i];
            if (battle_ready(b, u) && (battle_stats(b, u)->range > 1) == guns) {
                attack_best(o, b, i, enemies, enemy_count);
            }
        }
    }
}

/* What a unit's new place is worth beyond the turns that are played out: the fit close in on the
 * enemy, and the badly hurt make for a building if one is near. */
static int placing(const outlook *o, const unit *u, coord to) {
    const unit_stats *stats = battle_stats(o->now, u);
    const bool retreats = 2 * u->hp < stats->hp && o->caution == FULL_CAUTION &&
                          distance_at(&o->to_shelter, u->at) < SHELTER_RANGE;
    if (retreats) return -SHELTER * distance_at(&o->to_shelter, to);
    return -o->urge * greater(distance_at(&o->to_enemy, to), stats->range);
}

/* What it costs the side to be spread out. Cells are scaled by the count, to stay whole. */
static int straggle(const battle *b, int side) {
    const int count = b->alive[side];
    coord middle = {0, 0};
    for (const unit *u = b->units; u < b->units + b->unit_count; u++) {
        if (u->hp == 0 || u->side != side) continue;
        middle = (coord){middle.row + u->at.row, middle.col + u->at.col};
    }
    int total = 0;
    for (const unit *u = b->units; u < b->units + b->unit_count; u++) {
        if (u->hp == 0 || u->side != side) continue;
        const coord scaled = {u->at.row * count, u->at.col * count};
        total += greater(HUDDLE * count, cell_distance(scaled, middle));
    }
    return SPREAD * total / greater(count, 1);
}

int outlook_judge(const outlook *o, const order *orders, int count) {
    const int side = o->now->turn;
    battle b;
    battle_copy(&b, o->now);
    for (int i = 0; i < count && b.winner == UNDECIDED; i++) follow(o, &b, &orders[i]);
    int places = -straggle(&b, side);
    for (int i = 0; i < count; i++) {
        places += placing(o, &o->now->units[orders[i].who], b.units[orders[i].who].at);
    }

    const int after_plan = balance(o, &b, side);
    play_reply(o, &b);
    const int after_reply = balance(o, &b, side);
    play_reply(o, &b);
    const int after_answer = balance(o, &b, side);
    const int later = after_reply - after_plan + (after_answer - after_reply) * HOPE / 100;
    return places + after_plan + later * o->caution / 100;
}
