/* The end of a game: its place in the records, and the card that offers the next. */
#include "shell/app.h"

#include "game/results.h"

#include <inttypes.h>
#include <playhost/game.h>

enum { CARD_WIDTH = 560, ARRIVAL = 250, DEAF_MICROSECONDS = 350000 };

void ending_update(shell *sh) {
    sitting *s = sh->sitting;
    const snapshot_head *head = &game_state(s->game)->head;
    const bool over = head->outcome && sitting_shows_card(sh);
    if (!head->outcome) s->ended_at = 0;
    if (!over || s->ended_at != 0) return;
    s->ended_at = sh->ui.now;
    s->card_view = (ui_view){0};
    problem why;
    s->rank = 0;
    if (!results_record(s->game, &s->rank, shell_warner(sh), &why))
        problem_warn(shell_warner(sh), "the score cannot be kept: %s", why.text);
    const slot autosave = slot_auto(game_mode(s->game)->id);
    if (s->purpose == SHELL_PLAY && s->touched) slot_delete(&autosave, NULL);
    s->autosaved_hash = 0;
    shell_sound(sh, head->outcome == PH_WON || (head->outcome == PH_FINISHED && s->rank == 1)
                        ? "win"
                        : "lose");
}

static void standing(shell *sh, ph_box box) {
    const sitting *s = sh->sitting;
    const char *assisted = game_assisted(s->game) ? tr(" (assisted)") : "";
    if (s->rank == 1 && game_state(s->game)->head.score > 0) {
        ui_text(&sh->ui, box, PH_SMALL, PH_YELLOW, PH_BOLD, tr("Your best score%s"), assisted);
    } else if (s->rank > 1) {
        ui_text(&sh->ui, box, PH_SMALL, PH_GRAY, PH_CENTER, tr("Number %d in your high scores%s"),
                s->rank, assisted);
    }
}

static void buttons(shell *sh, ph_box area) {
    game *g = sh->sitting->game;
    const ph_box first = ui_take_top(&area, UI_ROW);
    const bool has_next = game_state(g)->head.next_settings[0] != '\0';
    problem why;
    if (has_next && ui_button(&sh->ui, ui_column(first, 0, 2), tr("Next"), "Enter", PH_PRIMARY))
        shell_succeeded(sh, game_start_next(g, &why), &why);
    action_button(sh, has_next ? ui_column(first, 1, 2) : first, tr("Play again"), ACTION_RESTART,
                  has_next ? PH_PLAIN : PH_PRIMARY);

    const ph_box second = ui_take_top(&area, UI_ROW);
    action_button(sh, ui_column(second, 0, 2), tr("Undo"), ACTION_UNDO,
                  game_can_undo(g) ? PH_PLAIN : PH_DISABLED);
    if (ui_button(&sh->ui, ui_column(second, 1, 2), tr("High scores"), "", WIDGET_IN_LIST))
        menus_toggle(sh, MENU_SCORES);
    action_button(sh, ui_column(area, 0, 2), tr("Menu"), ACTION_MENU, PH_PLAIN);
    action_button(sh, ui_column(area, 1, 2), tr("Leave"), ACTION_LEAVE, PH_PLAIN);
}

void ending_card(shell *sh) {
    static const ph_color COLOURS[] = {
        [PH_FINISHED] = PH_WHITE, [PH_WON] = PH_GREEN, [PH_LOST] = PH_RED, [PH_DRAWN] = PH_YELLOW};
    sitting *s = sh->sitting;
    ui *u = &sh->ui;
    const snapshot_head head = game_state(s->game)->head;
    /* A player who is still hammering the keys must not dismiss the card unseen. */
    const bool deaf = s->ended_at == 0 || u->now - s->ended_at < DEAF_MICROSECONDS;
    if (deaf && u->event.kind == EVENT_DOWN && u->event.key <= PH_KEY_SPACE) u->has_event = false;

    const float height = head.message[0] != '\0' ? 496 : 440;
    const float rise = 32 * (1 - ui_progress(u, s->ended_at, ARRIVAL));
    const ph_box box = {s->area.x + (s->area.w - CARD_WIDTH) / 2,
                        ph_clamp(s->area.y + (s->area.h - height) / 2, 0, PH_HEIGHT) + rise,
                        CARD_WIDTH, height};
    ui_card(u, box);
    ph_box area = ph_inset(box, UI_MARGIN);
    ui_text(u, ui_take_top(&area, 56), PH_LARGE, COLOURS[head.outcome], PH_BOLD, "%s",
            tr(results_headline(head.outcome)));
    if (head.message[0] != '\0')
        ui_text(u, ui_take_top(&area, 48), PH_SMALL, PH_GRAY, PH_WRAP, "%s",
                game_translate(s->game, head.message));
    ui_text(u, ui_take_top(&area, 72), PH_LARGE, PH_WHITE, PH_CENTER, "%" PRId64, head.score);
    standing(sh, ui_take_top(&area, 32));
    ui_take_top(&area, 0);
    ui_open_view(u, &s->card_view);
    buttons(sh, area);
    ui_close_view(u);
}
