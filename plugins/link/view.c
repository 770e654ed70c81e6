/* Draws the board: its tiles, their marks, and the pairs that are vanishing. */
#include "faces.h"
#include "layout.h"
#include "state.h"

static bool in_move(link_move move, link_cell cell) {
    return link_same_cell(move.from, cell) || link_same_cell(move.to, cell);
}

static int ticks_to_arrive(const link_show *show, link_cell cell) {
    return link_ticks_until(show, show->slides[cell.row][cell.col].ends);
}

static ph_box box_of_tile(const link_show *show, ph_grid grid, link_cell cell) {
    const int left = ticks_to_arrive(show, cell);
    if (left <= 0) return link_box(grid, cell);
    const ph_box from = link_box(grid, show->slides[cell.row][cell.col].from);
    const float progress = ph_reduced_motion() ? 1 : 1 - ph_progress(left, LINK_SLIDE_TICKS);
    return ph_lerp_box(from, link_box(grid, cell), ph_ease(progress));
}

static void draw_marked(int kind, ph_box box, ph_color color) {
    link_draw_tile(kind, box, ph_mix(PH_WHITE, color, 0.7F));
    ph_outline(box, box.w * 0.18F, ph_clamp(box.w / 16, 2, 5), color);
}

/* Shakes from side to side, less and less. */
static void draw_refused(int kind, ph_box box, int ticks_left) {
    const float strength = ph_progress(ticks_left, LINK_FLASH_TICKS);
    if (!ph_reduced_motion()) box.x += (ph_pulse(ticks_left, 8) - 0.5F) * strength * box.w / 6;
    draw_marked(kind, box, PH_RED);
}

static void draw_hinted(int kind, ph_box box, int ticks_left) {
    const float beat = ph_reduced_motion() ? 0 : ph_pulse(ticks_left, LINK_HINT_TICKS / 4);
    box.y -= beat * box.h / 12;
    draw_marked(kind, box, PH_GREEN);
}

static void draw_mark(const ph_state *s, ph_grid grid, link_cell cell) {
    const int kind = link_at(&s->game.board, cell);
    const ph_box box = box_of_tile(&s->show, grid, cell);
    const int flash = link_ticks_until(&s->show, s->show.flash_ends);
    if (s->selected && link_same_cell(s->selection, cell)) {
        draw_marked(kind, ph_scale(box, 1.1F), PH_YELLOW);
    } else if (flash > 0 && in_move(s->show.refused, cell)) {
        draw_refused(kind, box, flash);
    } else {
        draw_hinted(kind, box, s->hint_ticks);
    }
}

static bool is_marked(const ph_state *s, link_cell cell) {
    return (s->selected && link_same_cell(s->selection, cell)) ||
           (link_ticks_until(&s->show, s->show.flash_ends) > 0 && in_move(s->show.refused, cell)) ||
           (s->hint_ticks > 0 && in_move(s->hint, cell));
}

static ph_color tint_of(const ph_state *s, ph_grid grid, link_cell cell) {
    if (s->cursor_shown && link_same_cell(s->cursor, cell)) return ph_mix(PH_WHITE, PH_BLUE, 0.45F);
    return ph_hovering(link_box(grid, cell)) ? ph_mix(PH_WHITE, PH_YELLOW, 0.3F) : PH_WHITE;
}

static void draw_tiles(const ph_state *s, ph_grid grid) {
    const link_board *board = &s->game.board;
    const bool live = s->game.result == LINK_PLAYING && !link_deadlocked(&s->game);
    link_cell cells[LINK_MAX_TILES];
    const int obstacles = link_find(board, LINK_OBSTACLE, LINK_OBSTACLE, cells);
    for (int i = 0; i < obstacles; i++) {
        link_draw_tile(LINK_OBSTACLE, link_box(grid, cells[i]), PH_WHITE);
    }
    const int tiles = link_tiles(board, cells);
    for (int i = 0; i < tiles; i++) {
        if (is_marked(s, cells[i])) continue;
        link_draw_tile(link_at(board, cells[i]), box_of_tile(&s->show, grid, cells[i]),
                       live ? tint_of(s, grid, cells[i]) : PH_WHITE);
    }
    for (int i = 0; i < tiles; i++) { /* last, because they reach over their neighbours */
        if (is_marked(s, cells[i])) draw_mark(s, grid, cells[i]);
    }
    if (live && s->cursor_shown) ph_hud_cursor(ph_scale(link_box(grid, s->cursor), 1.08F), PH_CYAN);
}

void link_draw_path(const link_path *path, ph_grid grid, float thickness) {
    const float widths[] = {thickness, thickness / 3};
    const ph_color colors[] = {PH_CYAN, PH_WHITE};
    for (int layer = 0; layer < PH_COUNT(widths); layer++) {
        for (int i = 0; i <= path->turns; i++) {
            const link_point a = link_centre(grid, path->points[i]);
            const link_point b = link_centre(grid, path->points[i + 1]);
            ph_line(a.x, a.y, b.x, b.y, widths[layer], colors[layer]);
        }
    }
}

static void draw_ghost(const link_ghost *ghost, ph_grid grid, int ticks_left) {
    const float left = ph_progress(ticks_left, LINK_VANISH_TICKS - LINK_PATH_TICKS);
    const float size = ph_reduced_motion() ? 1 : ph_lerp(0.4F, 1, left);
    const ph_color tint = ph_fade(ph_mix(PH_WHITE, PH_CYAN, 0.5F), left);
    const link_cell ends[] = {ghost->path.points[0], ghost->path.points[ghost->path.turns + 1]};
    link_draw_path(&ghost->path, grid, ph_clamp(grid.cell / 6, 5, 12) * left);
    for (int i = 0; i < PH_COUNT(ends); i++) {
        link_draw_tile(ghost->kind, ph_scale(link_box(grid, ends[i]), size), tint);
    }
}

/* A dot marks each cell that a path can cross, and a wall shows that there is no ring. */
static void draw_floor(const link_board *board, ph_grid grid) {
    link_cell cells[LINK_MAX_TILES];
    const int count = link_find(board, LINK_EMPTY, LINK_EMPTY, cells);
    for (int i = 0; i < count; i++) {
        const link_point centre = link_centre(grid, cells[i]);
        ph_circle(centre.x, centre.y, ph_clamp(grid.cell / 16, 2, 4), PH_RAISED);
    }
    if (!board->ring) ph_outline(ph_inset(ph_grid_box(grid), -10), 16, 6, PH_BORDER);
}

void link_draw_board(const ph_state *s) {
    const ph_grid grid = link_grid(&s->game.board);
    draw_floor(&s->game.board, grid);
    draw_tiles(s, grid);
    for (int i = 0; i < LINK_GHOSTS; i++) {
        const int left = link_ticks_until(&s->show, s->show.ghosts[i].ends);
        if (left > 0) draw_ghost(&s->show.ghosts[i], grid, left);
    }
    ph_effects_draw(&s->show.effects);
}
