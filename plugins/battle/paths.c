/* Finds paths by flooding: each step grows a whole row of cells at once, with shifts. */
#include "paths.h"

/* The rows that a flood has touched so far. */
typedef struct band {
    int top, bottom;
} band;

static uint64_t sideways(uint64_t bits) { return bits << 1 | bits >> 1; }

static uint64_t passable(const battle *b, int side, int row) {
    return b->free_ground.rows[row] & ~b->held[side_other(side)].rows[row];
}

/* The cells of `row` that are one diagonal step from the cells `from` of the next row. */
static uint64_t slanting(const battle *b, int side, int row, int next_row, uint64_t from) {
    if (from == 0) return 0;
    return sideways(from & passable(b, side, row)) | (sideways(from) & passable(b, side, next_row));
}

/* Adds to `flood` every cell that is one step from it. */
static inline void grow(const battle *b, int side, region *flood, band *rows) {
    rows->top = greater(rows->top - 1, 0);
    rows->bottom = lesser(rows->bottom + 1, b->rows - 1);
    uint64_t above = 0;
    for (int row = rows->top; row <= rows->bottom; row++) {
        const uint64_t here = flood->rows[row];
        const uint64_t below = row < rows->bottom ? flood->rows[row + 1] : 0;
        uint64_t next = sideways(here) | above | below;
        if (b->rules.diagonals) {
            next |= slanting(b, side, row, row - 1, above) | slanting(b, side, row, row + 1, below);
        }
        flood->rows[row] = here | (next & passable(b, side, row));
        above = here;
    }
}

void paths_spread(const battle *b, const unit *u, int steps, region *passed) {
    band rows = {u->at.row, u->at.row};
    *passed = (region){0};
    region_add(passed, u->at);
    for (int step = 0; step < steps; step++) grow(b, u->side, passed, &rows);
}

void paths_reach(const battle *b, const unit *u, region *reach) {
    const int steps = u->moved || u->spent ? 0 : battle_stats(b, u)->move;
    paths_spread(b, u, steps, reach);
    const int last = lesser(u->at.row + steps, b->rows - 1);
    for (int row = greater(u->at.row - steps, 0); row <= last; row++) {
        reach->rows[row] &= ~b->held[u->side].rows[row];
    }
}

void paths_stands(const battle *b, const unit *u, region *stands) {
    if (battle_stats(b, u)->moves_and_fires) {
        paths_reach(b, u, stands);
    } else {
        *stands = (region){0};
    }
    if (!u->spent) region_add(stands, u->at);
}

bool paths_find_stand(const battle *b, const unit *u, const region *stands, coord target,
                      coord *found) {
    if (region_has(stands, u->at) && battle_in_range(b, u, u->at, target)) {
        *found = u->at;
        return true;
    }
    const unit_stats *stats = battle_stats(b, u);
    const int last = lesser(target.row + stats->range, b->rows - 1);
    int best = UNREACHABLE;
    for (int row = greater(target.row - stats->range, 0); row <= last; row++) {
        if (stands->rows[row] == 0) continue;
        uint64_t bits = stands->rows[row] & row_ring(row, target, stats->min_range, stats->range);
        for (; bits != 0; bits &= bits - 1) {
            const coord at = {row, row_first(bits)};
            const int cost = cell_distance(u->at, at) - MAX_SIZE * region_has(&b->buildings, at);
            if (cost >= best) continue;
            best = cost;
            *found = at;
        }
    }
    return best != UNREACHABLE;
}

/* A cell one step from `from` that is nearer by `d`. Straight steps are tried first. */
static coord step_nearer(const battle *b, const unit *u, const distances *d, coord from) {
    static const coord steps[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                  {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    unit walker = *u;
    walker.at = from;
    region next;
    paths_spread(b, &walker, 1, &next);
    for (int i = 0; i < PH_COUNT(steps); i++) {
        const coord to = {from.row + steps[i].row, from.col + steps[i].col};
        if (!cell_within(to, b->rows, b->cols) || !region_has(&next, to)) continue;
        if (distance_at(d, to) < distance_at(d, from)) return to;
    }
    return from;
}

route paths_route(const battle *b, const unit *u, coord to) {
    region goal = {0};
    region_add(&goal, to);
    distances d;
    paths_measure(b, u->side, &goal, &d);
    route way = {.steps = lesser(distance_at(&d, u->at), MAX_MOVE), .cells = {u->at}};
    for (int i = 0; i < way.steps; i++) way.cells[i + 1] = step_nearer(b, u, &d, way.cells[i]);
    return way;
}

/* Gives the distance `steps` to the cells that the flood has newly covered, if there are any. */
static bool mark_new(const region *flood, band rows, int steps, region *marked, distances *d) {
    bool any = false;
    for (int row = rows.top; row <= rows.bottom; row++) {
        for (uint64_t bits = flood->rows[row] & ~marked->rows[row]; bits != 0; bits &= bits - 1) {
            d->steps[row][row_first(bits)] = (int16_t)steps;
            any = true;
        }
        marked->rows[row] = flood->rows[row];
    }
    return any;
}

void paths_measure(const battle *b, int side, const region *sources, distances *d) {
    for (int row = 0; row < b->rows; row++) {
        for (int col = 0; col < b->cols; col++) d->steps[row][col] = UNREACHABLE;
    }
    region flood = *sources;
    region marked = {0};
    band rows = {0, b->rows - 1};
    for (int steps = 0; mark_new(&flood, rows, steps, &marked, d); steps++) {
        grow(b, side, &flood, &rows);
    }
}

void paths_add_range(const battle *b, const unit *u, coord from, region *zone) {
    const unit_stats *stats = battle_stats(b, u);
    const int last = lesser(from.row + stats->range, b->rows - 1);
    for (int row = greater(from.row - stats->range, 0); row <= last; row++) {
        zone->rows[row] |=
            row_ring(row, from, stats->min_range, stats->range) & b->free_ground.rows[row];
    }
}

void paths_add_threat(const battle *b, const unit *u, region *zone) {
    const unit_stats *stats = battle_stats(b, u);
    region stands; /* friends' cells count, since they may have moved on by then */
    paths_spread(b, u, stats->moves_and_fires ? stats->move : 0, &stands);
    for (int row = 0; row < b->rows; row++) {
        for (uint64_t bits = stands.rows[row]; bits != 0; bits &= bits - 1) {
            paths_add_range(b, u, (coord){row, row_first(bits)}, zone);
        }
    }
}
