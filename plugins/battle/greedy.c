/* Chooses a unit's target by its type's taste, and walks it there by the shortest path. */
#include "greedy.h"

#include "paths.h"

enum {
    HP_PER_CELL = 10, /* how a cell of distance weighs against hp in a unit's taste */
    QUEUE_COST = MAX_SIZE * MAX_SIZE /* puts a cell that a friend holds after every free one */
};

/* A cell from which a unit could attack some enemy, and the steps that it takes to get there. */
typedef struct approach {
    coord stand;
    int steps;
} approach;

/* The nearest cell that has `target` in range. One that a friend holds is a last resort, so that
 * a unit behind a blocked pass still closes up. */
static approach find_approach(const battle *b, const unit *u, const distances *walk, coord target) {
    const unit_stats *stats = battle_stats(b, u);
    const int last = lesser(target.row + stats->range, b->rows - 1);
    approach best = {u->at, UNREACHABLE};
    for (int row = greater(target.row - stats->range, 0); row <= last; row++) {
        uint64_t bits = row_ring(row, target, stats->min_range, stats->range);
        for (bits &= b->free_ground.rows[row]; bits != 0; bits &= bits - 1) {
            const coord at = {row, row_first(bits)};
            const bool taken = battle_occupied(b, at) && !cell_same(at, u->at);
            const int steps = distance_at(walk, at) + (taken ? QUEUE_COST : 0);
            if (steps < best.steps) best = (approach){at, steps};
        }
    }
    return best;
}

/* How much the unit wants to attack a target that is `steps` away. More is better. */
static int taste(const unit *u, const unit *target, int steps) {
    switch (u->type) {
    case ARTILLERY: return HP_PER_CELL * cell_distance(u->at, target->at) + target->hp;
    case TANK: return -HP_PER_CELL * steps - target->hp;
    default: return -steps;
    }
}

/* The free cell within `stride` steps that is nearest to `goal` by path. */
static coord advance(const battle *b, const unit *u, int stride, coord goal) {
    region cells = {0};
    region_add(&cells, goal);
    distances left;
    paths_measure(b, u->side, &cells, &left);
    paths_spread(b, u, stride, &cells);
    coord best = u->at;
    for (int row = 0; row < b->rows; row++) {
        uint64_t bits = cells.rows[row] & ~b->held[u->side].rows[row];
        for (; bits != 0; bits &= bits - 1) {
            const coord at = {row, row_first(bits)};
            if (distance_at(&left, at) < distance_at(&left, best)) best = at;
        }
    }
    return best;
}

order greedy_order(const battle *b, int who, int stride) {
    const unit *u = &b->units[who];
    const int steps = u->moved ? 0 : lesser(stride, battle_stats(b, u)->move);
    const int steps_before_firing = battle_stats(b, u)->moves_and_fires ? steps : 0;
    region start = {0};
    region_add(&start, u->at);
    distances walk;
    paths_measure(b, u->side, &start, &walk);

    order attack = {who, u->at, NOBODY};
    int best_taste = 0;
    approach nearest = {u->at, UNREACHABLE};
    for (int i = 0; i < b->unit_count; i++) {
        const unit *enemy = &b->units[i];
        if (enemy->hp == 0 || enemy->side == u->side) continue;
        const approach way = find_approach(b, u, &walk, enemy->at);
        if (way.steps < nearest.steps) nearest = way;
        if (way.steps > steps_before_firing) continue;
        if (attack.target == NOBODY || taste(u, enemy, way.steps) > best_taste) {
            attack = (order){who, way.stand, i};
            best_taste = taste(u, enemy, way.steps);
        }
    }
    if (attack.target != NOBODY) return attack;
    return (order){who, advance(b, u, steps, nearest.stand), NOBODY};
}
