/* The saved games of a mode: each with its picture and date, to load, overwrite or delete. */
#include "shell/app.h"

#include "base/str.h"
#include "os/file.h"
#include "os/system.h"

enum { WIDTH = 960, HEIGHT = 656, ROW = 104, PICTURE_WIDTH = 156, BUTTON = 48 };

static const char *label_of(const slot *s) {
    if (s->kind == SLOT_NAMED) return tr(s->name); /* the host names a few itself */
    return s->kind == SLOT_AUTO ? tr("Autosave") : tr("Quick save");
}

static bool accept_name(shell *sh, const char *text, problem *why) {
    slot named;
    if (!slot_named(game_mode(sh->sitting->game)->id, text, &named, why)) return false;
    if (slot_exists(&named)) return problem_set(why, "%s", tr("A save has that name already"));
    if (saving_save(sh, &named)) shell_say(sh, TOAST_NEWS, tr("Saved %s"), named.name);
    return true;
}

/* A name is offered, so that saving needs no keyboard. */
static void ask_name(shell *sh) {
    char name[SLOT_NAME_LIMIT];
    slot named;
    int number = 0;
    do {
        str_format(name, sizeof name, tr("Save %d"), ++number);
    } while (slot_named(game_mode(sh->sitting->game)->id, name, &named, NULL) &&
             slot_exists(&named));
    menus_prompt(sh, tr("Name the save"), name, accept_name);
}

static void describe(ui *u, const slot *s, ph_box row) {
    const ph_box picture = ui_take_left(&row, PICTURE_WIDTH);
    draw_fill(&u->list, picture, 0, PH_BACKGROUND);
    if (os_is_file(slot_picture_path(s).text))
        draw_image(&u->list, slot_picture_path(s).text, (ph_box){0}, picture, 0, PH_WHITE);
    char date[32];
    os_format_time(s->saved_at, date, sizeof date);
    ui_text(u, ph_box_at(row.x + UI_GAP, row.y + 12, row.w - UI_GAP, 32), PH_SMALL, PH_WHITE,
            PH_LEFT | PH_BOLD, "%s", label_of(s));
    ui_text(u, ph_box_at(row.x + UI_GAP, row.y + 44, row.w - UI_GAP, 32), PH_SMALL, PH_GRAY,
            PH_LEFT, "%s", date);
}

/* What cannot be taken back needs its button pressed twice. `id` tells the buttons apart. */
static bool confirmed_button(shell *sh, ph_box box, const char *label, int id, int look) {
    menus *m = &sh->menus;
    const bool asking = m->doomed == id;
    const int index = (int)sh->ui.items.count;
    const bool pressed =
        ui_button(&sh->ui, box, asking ? tr("Sure?") : label, "", asking ? PH_PRIMARY : look);
    if (pressed || (asking && sh->ui.view->focus != index)) m->doomed = asking ? 0 : id;
    return pressed && asking;
}

/* Returns whether the list has changed. */
static bool slot_row(shell *sh, int index, ph_box box) {
    ui *u = &sh->ui;
    const slot *s = &sh->menus.slots.items[index];
    ph_box row = ph_inset(box, UI_GAP);
    ph_box buttons = ui_take_right(&row, 400);
    buttons = ph_box_at(buttons.x - UI_GAP, box.y + (ROW - BUTTON) / 2.0F, buttons.w, BUTTON);
    if (ui_visible(u, box)) {
        draw_fill(&u->list, box, WIDGET_RADIUS, ph_fade(PH_BACKGROUND, 0.5F));
        describe(u, s, row);
    }
    const bool can_save = game_started(sh->sitting->game) && s->kind != SLOT_AUTO;
    if (ui_button(u, ui_column(buttons, 0, 3), tr("Load"), "", PH_PLAIN) && saving_load(sh, s))
        shell_say(sh, TOAST_NEWS, "%s", tr("Loaded"));
    if (confirmed_button(sh, ui_column(buttons, 1, 3), tr("Overwrite"), 2 * index + 1,
                         can_save ? PH_PLAIN : PH_DISABLED))
        return saving_save(sh, s);
    problem why;
    return confirmed_button(sh, ui_column(buttons, 2, 3), tr("Delete"), 2 * index + 2, PH_PLAIN) &&
           shell_succeeded(sh, slot_delete(s, &why) ? GAME_OK : GAME_REFUSED, &why);
}

void menu_saves(shell *sh, menu *self) {
    ui *u = &sh->ui;
    menus *m = &sh->menus;
    if (!self->primed) {
        saving_autosave(sh, AUTOSAVE_WITH_PICTURE);
        slots_list(game_mode(sh->sitting->game)->id, &m->slots);
        window_forget_changed(sh->window);
        m->doomed = 0;
        self->primed = true;
    }
    ph_box area = menus_panel(sh, WIDTH, HEIGHT, tr("Saved games"), true);
    if (ui_button(u, ui_take_top(&area, BUTTON), tr("Save the game"), "",
                  game_started(sh->sitting->game) ? PH_PRIMARY : PH_DISABLED))
        ask_name(sh);
    ui_take_top(&area, 0);
    if (m->slots.count == 0)
        ui_text(u, area, PH_SMALL, PH_GRAY, PH_CENTER, "%s", tr("Nothing is saved yet"));
    const float top =
        ui_open_scroll(u, area, (float)m->slots.count * (ROW + UI_GAP) - UI_GAP, false);
    for (int i = 0; i < (int)m->slots.count; i++) {
        if (slot_row(sh, i, ph_box_at(area.x, top + (float)i * (ROW + UI_GAP), area.w, ROW)))
            self->primed = false;
    }
    ui_close_scroll(u);
}
