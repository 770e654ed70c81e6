/* Looks at and changes a map, one cell at a time. */
#include "map.h"

#include <string.h>

bool terrain_valid(const terrain *t) {
    if (t->rows < 1 || t->rows > MAX_SIZE || t->cols < 1 || t->cols > MAX_SIZE) return false;
    for (int row = 0; row < t->rows; row++) {
        const char *ground = t->ground[row];
        if (ground[t->cols] != '\0' || (int)strspn(ground, GROUND_LETTERS) != t->cols) return false;
    }
    return true;
}

bool unit_fits(const unit *u, const terrain *t) {
    return u->side >= 0 && u->side < SIDES && u->type >= 0 && u->type < TYPES &&
           cell_within(u->at, t->rows, t->cols) && terrain_at(t, u->at) != OBSTACLE;
}

bool map_valid(const map *m) {
    if (!terrain_valid(&m->terrain) || m->unit_count < 0 || m->unit_count > MAX_UNITS) return false;
    for (int i = 0; i < m->unit_count; i++) {
        const unit *u = &m->units[i];
        if (!unit_fits(u, &m->terrain) || map_unit_at(m, u->at) != i) return false;
    }
    return true;
}

static void remove_unit(map *m, int index) {
    m->unit_count--;
    for (int i = index; i < m->unit_count; i++) m->units[i] = m->units[i + 1];
}

void map_resize(map *m, int rows, int cols) {
    terrain *t = &m->terrain;
    for (int row = 0; row < MAX_SIZE; row++) {
        for (int col = 0; col <= MAX_SIZE; col++) {
            const coord at = {row, col};
            if (!cell_within(at, rows, cols)) {
                t->ground[row][col] = '\0';
            } else if (!cell_within(at, t->rows, t->cols)) {
                t->ground[row][col] = OPEN;
            }
        }
    }
    t->rows = rows;
    t->cols = cols;
    for (int i = m->unit_count - 1; i >= 0; i--) {
        if (!cell_within(m->units[i].at, rows, cols)) remove_unit(m, i);
    }
}

int map_unit_at(const map *m, coord at) {
    for (int i = 0; i < m->unit_count; i++) {
        if (cell_same(m->units[i].at, at)) return i;
    }
    return NOBODY;
}

char map_letter(const map *m, coord at) {
    const int index = map_unit_at(m, at);
    if (index == NOBODY) return terrain_at(&m->terrain, at);
    return unit_letter(&m->units[index]);
}

bool map_is_letter(char letter) {
    return letter != '\0' && strchr(GROUND_LETTERS UNIT_LETTERS, letter) != NULL;
}

bool map_paint(map *m, coord at, char letter) {
    static const char letters[] = UNIT_LETTERS;
    const char *found = strchr(letters, letter);
    char *ground = &m->terrain.ground[at.row][at.col];
    int index = map_unit_at(m, at);
    if (!found) {
        if (index != NOBODY) remove_unit(m, index);
        *ground = letter;
        return true;
    }
    if (index == NOBODY) {
        if (m->unit_count == MAX_UNITS) return false;
        index = m->unit_count++;
    }
    const int kind = (int)(found - letters);
    m->units[index] = (unit){.side = kind / TYPES, .type = kind % TYPES, .at = at};
    if (*ground == OBSTACLE) *ground = OPEN;
    return true;
}
