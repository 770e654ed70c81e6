/* Which part of the map is on the screen. A map that would be too small to play on scrolls. */
#ifndef BATTLE_CAMERA_H
#define BATTLE_CAMERA_H

#include "map.h"

#include <playhost.h>

typedef struct camera {
    coord corner;  /* the top left cell in view */
    bool overview; /* the whole map is shown, however small its cells */
    int dragging;  /* the scroll bar that the mouse holds, or NO_BAR */
} camera;

enum { NO_BAR, ROW_BAR, COLUMN_BAR };

/* The part of the canvas that shows the map. */
ph_box camera_window(void);

/* Whether the map is too large to show whole, except as an overview. */
bool camera_needed(const terrain *t);

/* Where the map lies on the canvas. It may reach beyond the window. */
ph_grid camera_grid(const camera *c, const terrain *t);

/* Finds the cell under the mouse, if that is in view. */
bool camera_mouse_cell(const camera *c, const terrain *t, coord *found);

/* Scrolls as little as will bring a cell and its surroundings into view. */
void camera_show(camera *c, const terrain *t, coord at);

/* Follows the wheel and the scroll bars. In `update`. */
void camera_update(camera *c, const terrain *t);

/* Draws the scroll bars, if there are any. */
void camera_draw(const camera *c, const terrain *t);

bool camera_valid(const camera *c, const terrain *t);

/* Where a cell is on the canvas. */
static inline ph_box cell_box(ph_grid grid, coord at) { return ph_grid_cell(grid, at.row, at.col); }

#endif
