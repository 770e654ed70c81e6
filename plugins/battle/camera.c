/* Fits the map to its panel, or scrolls it there by whole cells. */
#include "camera.h"

#include <playhost/hud.h>

enum {
    SMALLEST_CELL = 32,
    LARGEST_CELL = 96,
    SCROLLED_CELL = 40,
    ROWS_IN_VIEW = 15, /* at that size */
    COLS_IN_VIEW = 22,
    MARGIN = 3, /* cells kept in view round the action */
    CELLS_PER_NOTCH = 2
};

ph_box camera_window(void) { return ph_inset(ph_hud_board(), PH_HUD_PADDING); }

bool camera_needed(const terrain *t) { return ph_hud_grid(t->rows, t->cols).cell < SMALLEST_CELL; }

/* How many cells are out of view each way, and so how far the corner can go. */
static coord slack(const terrain *t) {
    if (!camera_needed(t)) return (coord){0, 0};
    return (coord){greater(0, t->rows - ROWS_IN_VIEW), greater(0, t->cols - COLS_IN_VIEW)};
}

static ph_grid centred(const terrain *t, float size) {
    const ph_box window = camera_window();
    return (ph_grid){window.x + (window.w - size * (float)t->cols) / 2,
                     window.y + (window.h - size * (float)t->rows) / 2, size, t->rows, t->cols};
}

ph_grid camera_grid(const camera *c, const terrain *t) {
    if (c->overview || !camera_needed(t)) {
        return centred(t, ph_clamp(ph_hud_grid(t->rows, t->cols).cell, 1, LARGEST_CELL));
    }
    ph_grid grid = centred(t, SCROLLED_CELL);
    if (slack(t).col > 0) grid.x = camera_window().x - (float)(c->corner.col * SCROLLED_CELL);
    if (slack(t).row > 0) grid.y = camera_window().y - (float)(c->corner.row * SCROLLED_CELL);
    return grid;
}

bool camera_mouse_cell(const camera *c, const terrain *t, coord *found) {
    return c->dragging == NO_BAR && ph_hovering(camera_window()) &&
           ph_mouse_cell(camera_grid(c, t), &found->row, &found->col);
}

static void keep_on_map(camera *c, const terrain *t) {
    c->corner.row = ph_clamp_int(c->corner.row, 0, slack(t).row);
    c->corner.col = ph_clamp_int(c->corner.col, 0, slack(t).col);
}

void camera_show(camera *c, const terrain *t, coord at) {
    c->corner.row =
        ph_clamp_int(c->corner.row, at.row + MARGIN + 1 - ROWS_IN_VIEW, at.row - MARGIN);
    c->corner.col =
        ph_clamp_int(c->corner.col, at.col + MARGIN + 1 - COLS_IN_VIEW, at.col - MARGIN);
    keep_on_map(c, t);
}

/* The bars lie in the panel's padding, to the right of the window and below it. */
static ph_box bar_box(int bar) {
    const ph_box w = camera_window();
    if (bar == ROW_BAR) return ph_box_at(w.x + w.w, w.y, PH_HUD_PADDING, w.h);
    return ph_box_at(w.x, w.y + w.h, w.w, PH_HUD_PADDING);
}

/* The first cell in view when the bar's thumb is centred `along` (0 to 1) of its way. */
static int first_in_view(float along, int size, int in_view) {
    return (int)(ph_clamp(along, 0, 1) * (float)size) - in_view / 2;
}

static void follow_bars(camera *c, const terrain *t) {
    const ph_box window = camera_window();
    if (ph_clicked(bar_box(ROW_BAR))) c->dragging = ROW_BAR;
    if (ph_clicked(bar_box(COLUMN_BAR))) c->dragging = COLUMN_BAR;
    if (c->dragging == ROW_BAR) {
        c->corner.row = first_in_view((ph_mouse_y() - window.y) / window.h, t->rows, ROWS_IN_VIEW);
    } else if (c->dragging == COLUMN_BAR) {
        c->corner.col = first_in_view((ph_mouse_x() - window.x) / window.w, t->cols, COLS_IN_VIEW);
    }
    if (!ph_key_down(PH_MOUSE_LEFT)) c->dragging = NO_BAR;
}

void camera_update(camera *c, const terrain *t) {
    if (c->overview || !camera_needed(t)) {
        c->dragging = NO_BAR;
        return;
    }
    follow_bars(c, t);
    if (ph_hovering(ph_hud_board())) {
        const bool sideways = ph_key_down(PH_KEY_SHIFT) || slack(t).row == 0;
        int *first = sideways ? &c->corner.col : &c->corner.row;
        *first -= CELLS_PER_NOTCH * ph_clamp_int(ph_mouse_wheel(), -MAX_SIZE, MAX_SIZE);
    }
    keep_on_map(c, t);
}

static void draw_bar(const camera *c, int bar, int first, int in_view, int size) {
    if (size <= in_view) return;
    const ph_box track = ph_inset(bar_box(bar), 4);
    ph_box thumb = track;
    float *start = bar == ROW_BAR ? &thumb.y : &thumb.x;
    float *length = bar == ROW_BAR ? &thumb.h : &thumb.w;
    *start += *length * (float)first / (float)size;
    *length *= (float)in_view / (float)size;
    ph_fill(track, 4, PH_RAISED);
    ph_fill(thumb, 4, c->dragging == bar || ph_hovering(bar_box(bar)) ? PH_WHITE : PH_GRAY);
}

void camera_draw(const camera *c, const terrain *t) {
    if (c->overview || !camera_needed(t)) return;
    draw_bar(c, ROW_BAR, c->corner.row, ROWS_IN_VIEW, t->rows);
    draw_bar(c, COLUMN_BAR, c->corner.col, COLS_IN_VIEW, t->cols);
}

bool camera_valid(const camera *c, const terrain *t) {
    return cell_within(c->corner, slack(t).row + 1, slack(t).col + 1) && c->dragging >= NO_BAR &&
           c->dragging <= COLUMN_BAR;
}
