/* Where units can go and what they can hit. Paths go round obstacles and enemies, and through
 * friends. A diagonal step, where the rules allow one, needs a way round one of its corners. */
#ifndef BATTLE_PATHS_H
#define BATTLE_PATHS_H

#include "rules.h"

enum { UNREACHABLE = INT16_MAX };

/* The cells that a unit passes, from where it stands to where it stops. */
typedef struct route {
    int steps;
    coord cells[MAX_MOVE + 1];
} route;

/* How many steps each cell of the map is from somewhere, or UNREACHABLE. */
typedef struct distances {
    int16_t steps[MAX_SIZE][MAX_SIZE];
} distances;

static inline int distance_at(const distances *d, coord at) { return d->steps[at.row][at.col]; }

/* The cells that the unit could pass in `steps` steps: its own and its friends' among them. */
void paths_spread(const battle *b, const unit *u, int steps, region *passed);

/* The other cells that the unit can move to: none once it has moved or is spent. */
void paths_reach(const battle *b, const unit *u, region *reach);

/* The cells that the unit can attack from in this turn, its own among them. */
void paths_stands(const battle *b, const unit *u, region *stands);

/* Finds one of `stands` that has `target` within the unit's range: the unit's own cell if that
 * will do, or else a building, or else the nearest. */
bool paths_find_stand(const battle *b, const unit *u, const region *stands, coord target,
                      coord *found);

/* A shortest route to a cell within the unit's reach. */
route paths_route(const battle *b, const unit *u, coord to);

/* The distance of every cell from the nearest of `sources`, for a walker of the given side. */
void paths_measure(const battle *b, int side, const region *sources, distances *d);

/* Adds the cells that the unit would have in range from the cell `from`. */
void paths_add_range(const battle *b, const unit *u, coord from, region *zone);

/* Adds the cells that the unit could attack in a fresh turn. */
void paths_add_threat(const battle *b, const unit *u, region *zone);

#endif
