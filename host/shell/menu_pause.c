/* The pause menu, from which everything that the host offers can be reached without a key. */
#include "shell/app.h"

enum { WIDTH = 720, HEIGHT = 576, BUTTON = 48 };

static int look_if(bool possible) { return WIDGET_IN_LIST | (possible ? PH_PLAIN : PH_DISABLED); }

static void menu_button(shell *sh, ph_box box, const char *label, menu_kind kind, int look) {
    if (ui_button(&sh->ui, box, label, "", look)) menus_toggle(sh, kind);
}

static void game_buttons(shell *sh, ph_box *area) {
    const game *g = sh->sitting->game;
    const bool playing = sh->sitting->purpose != SHELL_REPLAY && game_mode(g);
    ph_box row = ui_take_top(area, BUTTON);
    action_button(sh, ui_column(row, 0, 2), tr("Undo"), ACTION_UNDO,
                  look_if(playing && game_can_undo(g)));
    action_button(sh, ui_column(row, 1, 2), tr("Redo"), ACTION_REDO,
                  look_if(playing && game_can_redo(g)));
    row = ui_take_top(area, BUTTON);
    action_button(sh, ui_column(row, 0, 2), tr("Restart"), ACTION_RESTART, look_if(playing));
    action_button(sh, ui_column(row, 1, 2), tr("Options"), ACTION_OPTIONS, look_if(playing));
    row = ui_take_top(area, BUTTON);
    action_button(sh, ui_column(row, 0, 2), tr("Saved games"), ACTION_SAVES, look_if(playing));
    menu_button(sh, ui_column(row, 1, 2), tr("High scores"), MENU_SCORES, look_if(game_started(g)));
    row = ui_take_top(area, BUTTON);
    action_button(sh, ui_column(row, 0, 2), tr("Help"), ACTION_HELP, PH_PLAIN);
    menu_button(sh, ui_column(row, 1, 2), tr("Settings"), MENU_SETTINGS, WIDGET_IN_LIST);
    row = ui_take_top(area, BUTTON);
    if (ui_button(&sh->ui, ui_column(row, 0, 2), tr("Save a recording"), "",
                  look_if(playing && game_started(g))))
        saving_write_recording(sh);
    action_button(sh, ui_column(row, 1, 2), tr("Leave"), ACTION_LEAVE, PH_PLAIN);
}

void menu_pause(shell *sh, menu *self) {
    (void)self;
    ui *u = &sh->ui;
    const game *g = sh->sitting->game;
    ph_box area = menus_panel(sh, WIDTH, HEIGHT, tr("Paused"), false);
    if (game_started(g)) {
        ui_text(u, ph_box_at(area.x + area.w / 3, area.y - 64, area.w * 2 / 3, 48), PH_SMALL,
                PH_GRAY, PH_RIGHT, tr("%.100s · seed %u"), game_translate(g, game_mode(g)->title),
                (unsigned)game_setup(g)->seed);
    }
    action_button(sh, ui_take_top(&area, UI_ROW), tr("Resume"), ACTION_MENU, PH_PRIMARY);
    ui_take_top(&area, 0);
    game_buttons(sh, &area);

    const ph_box tools = ui_take_bottom(&area, BUTTON);
    ui_text(u, ui_take_bottom(&area, 32), PH_SMALL, PH_GRAY, PH_LEFT, "%s", tr("Tools for makers"));
    action_button(sh, ui_column(tools, 0, 3), tr("Timeline"), ACTION_TIMELINE,
                  look_if(game_started(g)));
    action_button(sh, ui_column(tools, 1, 3), tr("Inspector"), ACTION_INSPECTOR, PH_PLAIN);
    action_button(sh, ui_column(tools, 2, 3), tr("Log"), ACTION_LOG, PH_PLAIN);
}
