/* A map: the terrain, and the units that start on it. */
#ifndef BATTLE_MAP_H
#define BATTLE_MAP_H

#include "region.h"

#include <playhost/rng.h>

enum { MAX_UNITS = 100, NOBODY = -1 };
enum { RED, BLUE, SIDES };
enum { SOLDIER, ARTILLERY, CAR, TANK, TYPES };
enum { OPEN = '.', OBSTACLE = '#', BUILDING = '^' };

#define GROUND_LETTERS ".#^"
#define UNIT_LETTERS "SACTsact"

typedef struct terrain {
    int rows, cols;
    char ground[MAX_SIZE][MAX_SIZE + 1]; /* each row is a string of GROUND_LETTERS */
} terrain;

typedef struct unit {
    int side, type;
    coord at;
    int hp;       /* 0 once it is destroyed, and on a map */
    int counters; /* how often it has struck back in this turn */
    bool moved;
    bool spent; /* it can do no more in this turn */
} unit;

typedef struct map {
    terrain terrain;
    int unit_count;
    unit units[MAX_UNITS];
} map;

static inline int side_other(int side) { return side == RED ? BLUE : RED; }
static inline char unit_letter(const unit *u) { return UNIT_LETTERS[u->side * TYPES + u->type]; }
static inline char terrain_at(const terrain *t, coord at) { return t->ground[at.row][at.col]; }

/* The cell that takes this one's place when the map is turned half way round. */
static inline coord terrain_opposite(const terrain *t, coord at) {
    return (coord){t->rows - 1 - at.row, t->cols - 1 - at.col};
}

/* Whether the size is within limits and every row is that many GROUND_LETTERS. */
bool terrain_valid(const terrain *t);

/* Whether the unit has a real side and type, and stands on the terrain but not on an obstacle. */
bool unit_fits(const unit *u, const terrain *t);

/* Whether the terrain is valid and every unit fits it, one to a cell. */
bool map_valid(const map *m);

/* Changes the size, to between 1 and MAX_SIZE each way. New cells are open, and units that are
 * left outside go. A map of all zeroes becomes an open field. */
void map_resize(map *m, int rows, int cols);

/* The index of the unit on a cell, or NOBODY. */
int map_unit_at(const map *m, coord at);

/* The unit's letter if the cell has one, and otherwise the ground's. */
char map_letter(const map *m, coord at);

/* Whether `letter` is one of GROUND_LETTERS or UNIT_LETTERS. */
bool map_is_letter(char letter);

/* Puts what a letter stands for on a cell of the map, in place of any unit there. A unit keeps a
 * building under it. Returns false, and changes nothing, for a unit beyond MAX_UNITS. */
bool map_paint(map *m, coord at, char letter);

/* Adds two like armies of `size` units, red on the left and blue on the right, or as many as
 * there is room for. The map must have no units yet. */
void map_deploy(map *m, int size);

/* Makes terrain that looks the same from both ends, and on which every free cell can be reached. */
void map_generate(map *m, int rows, int cols, ph_rng *rng);

#endif
