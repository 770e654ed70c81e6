/* Starts and ages the animations. */
#include "show.h"

#include "faces.h"
#include "layout.h"

static void burst(link_show *show, ph_grid grid, link_cell cell, int kind) {
    const link_point centre = link_centre(grid, cell);
    ph_effects_sparks(&show->effects, centre.x, centre.y, grid.cell, link_face_color(kind));
}

void link_show_tick(link_show *show, const link_board *board) {
    show->clock++;
    ph_effects_tick(&show->effects);
    for (const link_ghost *ghost = show->ghosts; ghost < show->ghosts + LINK_GHOSTS; ghost++) {
        if (link_ticks_until(show, ghost->ends) != LINK_VANISH_TICKS - LINK_PATH_TICKS) continue;
        burst(show, link_grid(board), ghost->path.points[0], ghost->kind);
        burst(show, link_grid(board), ghost->path.points[ghost->path.turns + 1], ghost->kind);
    }
}

/* What was flashing or being explained may no longer be there. */
static void forget_refusal(link_show *show) { show->flash_ends = show->note_ends = 0; }

void link_show_pair(link_show *show, const link_game *game, const link_report *report) {
    forget_refusal(show);
    show->ghosts[show->next_ghost] =
        (link_ghost){report->path, report->kind, show->clock + LINK_VANISH_TICKS};
    show->next_ghost = (show->next_ghost + 1) % LINK_GHOSTS;
    for (int i = 0; i < report->falls.count; i++) {
        const link_move fall = report->falls.moves[i];
        show->slides[fall.to.row][fall.to.col] =
            (link_slide){fall.from, show->clock + LINK_PATH_TICKS + LINK_SLIDE_TICKS};
    }
    const link_point at =
        link_centre(link_grid(&game->board), report->path.points[report->path.turns + 1]);
    ph_effects_number(&show->effects, at.x, at.y, PH_SMALL, report->points,
                      game->combo > 0 ? PH_YELLOW : PH_WHITE);
}

void link_show_refusal(link_show *show, link_move move, link_refusal refusal) {
    show->refused = move;
    show->flash_ends = show->clock + LINK_FLASH_TICKS;
    link_show_note(show, link_refusal_text(refusal));
}

void link_show_note(link_show *show, const char *phrase) {
    (void)snprintf(show->note, sizeof show->note, "%s", phrase);
    show->note_ends = show->clock + LINK_NOTE_TICKS;
}

void link_show_shuffle(link_show *show, const link_board *before, const link_board *after) {
    link_cell from[LINK_MAX_TILES];
    link_cell to[LINK_MAX_TILES];
    forget_refusal(show);
    for (int kind = 1; kind <= LINK_MAX_KINDS; kind++) {
        const int count = link_find(before, kind, kind, from);
        link_find(after, kind, kind, to);
        for (int i = 0; i < count; i++) {
            show->slides[to[i].row][to[i].col] =
                (link_slide){from[count - 1 - i], show->clock + LINK_SLIDE_TICKS + i % 4};
        }
    }
}
