/* How strong the battle's hard player is, how fair its maps are, and how long it thinks.
 * An argument sets the number of games for each figure. */
#include "bench.h"

#include "arena.h"

#include "base/str.h"

#include <stdio.h>

enum {
    USUAL_GAMES = 200,    /* a share near a half is then good to about 7 points */
    FIRST_SEED = 1000000, /* the player and the maps were tuned on seeds far below this */
    TIMED_ROUNDS = 30
};

#define SCENARIO "siege" /* the one shipped map that is uneven by design */

/* The per cent of games that `side` wins; a draw is worth `draw` of a win. */
static double win_rate(const char *name, int side, int level, int rival, int games, double draw) {
    double wins = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
        map m;
        arena_load(&m, name, seed);
        const int winner =
            side == RED ? arena_play(&m, level, rival, seed) : arena_play(&m, rival, level, seed);
        wins += winner == DRAW ? draw : winner == side;
    }
    return 100 * wins / games;
}

static void report_strength(const char *name, int games) {
    for (int side = 0; side < SIDES; side++) {
        char work[80];
        (void)snprintf(work, sizeof work, "%s, as %s", name, side == RED ? "red" : "blue");
        bench_report((bench_row){.work = work,
                                 .unit = BENCH_PERCENT,
                                 .figure = win_rate(name, side, HARD, NORMAL, games, 0),
                                 .baseline = win_rate(name, side, NORMAL, NORMAL, games, 0),
                                 .goal = BENCH_AT_LEAST,
                                 .target = 95});
    }
}

static void report_balance(const char *name, int games) {
    bench_report((bench_row){.work = name,
                             .unit = BENCH_PERCENT,
                             .figure = win_rate(name, RED, HARD, HARD, games, 0.5),
                             .goal = str_equal(name, SCENARIO) ? BENCH_NO_GOAL : BENCH_BETWEEN,
                             .target = 35,
                             .upper = 65});
}

typedef struct slowest {
    double turn, tick;
} slowest;

static void keep_larger(double *record, double value) {
    if (value > *record) *record = value;
}

/* Plays a turn in the steps that the window takes, one a tick. */
static void time_turn(battle *b, plan *p, int level, ph_rng *dice, slowest *times) {
    const double start = bench_cpu_clock();
    while (ai_has_orders(b)) {
        const double before = bench_cpu_clock();
        if (ai_think(p, b, level)) arena_obey(b, ai_take_order(p, b, level), dice);
        keep_larger(&times->tick, bench_cpu_clock() - before);
    }
    keep_larger(&times->turn, bench_cpu_clock() - start);
}

static slowest time_battle(const map *m, int level) {
    slowest times = {0, 0};
    battle b;
    plan p = arena_plan(FIRST_SEED);
    ph_rng dice = {FIRST_SEED};
    battle_start(&b, &USUAL_RULES, m);
    while (b.winner == UNDECIDED && b.round <= TIMED_ROUNDS) {
        time_turn(&b, &p, level, &dice, &times);
        if (b.winner == UNDECIDED) battle_end_turn(&b);
    }
    return times;
}

static void report_times(const map *m, const char *turn, const char *tick, bench_goal turn_goal) {
    const slowest hard = time_battle(m, HARD);
    const slowest normal = time_battle(m, NORMAL);
    bench_report((bench_row){.work = turn,
                             .figure = hard.turn,
                             .baseline = normal.turn,
                             .goal = turn_goal,
                             .target = 0.25});
    bench_report((bench_row){.work = tick,
                             .figure = hard.tick,
                             .baseline = normal.tick,
                             .goal = BENCH_AT_MOST,
                             .target = 0.004});
}

int main(int argc, char **argv) {
    const int games = argc > 1 ? greater(1, (int)strtol(argv[1], NULL, 10)) : USUAL_GAMES;
    names all = arena_map_names();
    map m;

    bench_begin("battle: hard's thinking, beside normal's");
    arena_load(&m, "crossroads", 0);
    report_times(&m, "slowest turn, default map", "slowest tick, default map", BENCH_AT_MOST);
    map_generate(&m, MAX_SIZE, MAX_SIZE, &(ph_rng){FIRST_SEED});
    map_deploy(&m, MAX_UNITS / SIDES);
    report_times(&m, "slowest turn, 64x64 and 100 units", "slowest tick, 64x64 and 100 units",
                 BENCH_NO_GOAL);

    bench_begin("battle: hard's wins against normal, beside normal's own");
    for (size_t i = 0; i < all.count; i++) report_strength(all.items[i], games);

    bench_begin("battle: red's share with hard on both sides, a draw being half");
    for (size_t i = 0; i < all.count; i++) report_balance(all.items[i], games);
    names_free(&all);
    return 0;
}
