/* What the host's keys do. */
#include "shell/app.h"

#include "base/str.h"
#include "os/file.h"
#include "store/places.h"

chord_name action_key(const shell *sh, host_action action) {
    return chord_format(sh->keys[action]);
}

static void switch_over(shell *sh, const char *name, bool on) {
    preferences_store(sh, prefs_description(), name, on ? "false" : "true");
    preferences_apply(sh);
}

static void take_screenshot(shell *sh) {
    const description *mode = sh->sitting ? game_mode(sh->sitting->game) : NULL;
    const os_path folder = places_path(PLACE_SCREENSHOTS);
    const os_path file = saving_fresh_path(folder.text, mode ? mode->id : "playhost", ".png");
    problem why;
    const bool saved = os_folder_make(folder.text, &why) && frame_save_picture(sh, file.text, &why);
    if (shell_succeeded(sh, saved ? GAME_OK : GAME_REFUSED, &why))
        shell_say(sh, TOAST_NEWS, tr("Saved %s"), file.text);
}

static void undo_or_redo(shell *sh, bool back) {
    game *g = sh->sitting->game;
    problem why;
    if (!(back ? game_can_undo(g) : game_can_redo(g))) {
        shell_say(sh, TOAST_NEWS, "%s", back ? tr("Nothing to undo") : tr("Nothing to redo"));
    } else if (shell_succeeded(sh, back ? game_undo(g, &why) : game_redo(g, &why), &why)) {
        timeline_end_loop(&sh->sitting->timeline);
        menus_close_all(&sh->menus);
    }
}

/* These change the game, which a replay does not allow. */
static void change_game(shell *sh, host_action action) {
    const bool started = game_started(sh->sitting->game);
    if (action == ACTION_RESTART) sitting_restart(sh);
    if (!game_mode(sh->sitting->game)) return;
    switch (action) {
    case ACTION_OPTIONS: menus_toggle(sh, MENU_OPTIONS); break;
    case ACTION_SAVES: menus_toggle(sh, MENU_SAVES); break;
    case ACTION_QUICK_LOAD: saving_quick_load(sh); break;
    case ACTION_QUICK_SAVE: saving_quick_save(sh); break;
    case ACTION_UNDO:
    case ACTION_REDO: undo_or_redo(sh, action == ACTION_UNDO); break;
    case ACTION_LOOP:
        if (started) timeline_mark(sh);
        break;
    default: break;
    }
}

static void show_tool(shell *sh, bool *shown) {
    *shown = !*shown || sh->menus.depth > 0;
    menus_close_all(&sh->menus);
}

static void act_in_game(shell *sh, host_action action) {
    sitting *s = sh->sitting;
    switch (action) {
    case ACTION_MENU:
    case ACTION_PAUSE: menus_toggle(sh, MENU_PAUSE); break;
    case ACTION_LEAVE: s->leaving = true; break;
    case ACTION_HELP: menus_toggle(sh, MENU_HELP); break;
    case ACTION_INSPECTOR: show_tool(sh, &s->inspector.shown); break;
    case ACTION_LOG: show_tool(sh, &s->log.shown); break;
    case ACTION_TIMELINE: timeline_toggle(sh); break;
    case ACTION_STEP: timeline_step(sh); break;
    case ACTION_SPEED: timeline_next_speed(&s->timeline); break;
    default:
        if (s->purpose != SHELL_REPLAY) change_game(sh, action);
    }
}

void action_do(shell *sh, host_action action) {
    if (action == ACTION_FULLSCREEN) {
        window_set_fullscreen(sh->window, !window_is_fullscreen(sh->window));
        switch_over(sh, "fullscreen", !window_is_fullscreen(sh->window));
    } else if (action == ACTION_MUTE) {
        switch_over(sh, "mute", sh->prefs.mute);
        shell_say(sh, TOAST_NEWS, "%s", sh->prefs.mute ? tr("Sound off") : tr("Sound on"));
    } else if (action == ACTION_SCREENSHOT) {
        take_screenshot(sh);
    } else if (sh->sitting) {
        act_in_game(sh, action);
    } else if (action == ACTION_OPTIONS || action == ACTION_HELP) {
        menus_toggle(sh, action == ACTION_HELP ? MENU_HELP : MENU_SETTINGS);
    }
}

/* A plain key is not the host's where something is being typed, or where the mode claims it. */
static bool is_wanted_elsewhere(const shell *sh, chord keys) {
    if (keys.key >= INPUT_KEY_COUNT || keys.modifiers & ~CHORD_SHIFT) return false;
    if (sh->menus.depth > 0) return menus_take_text(&sh->menus);
    if (!sh->sitting) return true;
    if (!sitting_is_running(sh) || sh->sitting->purpose == SHELL_REPLAY) return false;
    const description *mode = game_mode(sh->sitting->game);
    return game_state(sh->sitting->game)->head.taking_text ||
           (keys.key == PH_KEY_P && mode->claims_p) || (keys.key == PH_KEY_Q && mode->claims_q);
}

static bool repeats(host_action action) {
    return action == ACTION_STEP || action == ACTION_UNDO || action == ACTION_REDO;
}

/* ACTION_COUNT if there is none. Esc opens the menu whatever the menu's key is now, unless it has
 * been given another use: the games name it, and a controller's Start arrives as it. */
static host_action action_of(const shell *sh, chord keys, bool from_controller) {
    const bool is_escape = chord_equal(keys, (chord){HOST_KEY_ESCAPE, 0});
    for (int i = 0; i < ACTION_COUNT && !(is_escape && from_controller); i++) {
        if (chord_equal(keys, sh->keys[i])) return (host_action)i;
    }
    return is_escape ? ACTION_MENU : ACTION_COUNT;
}

void action_take_key(shell *sh) {
    ui *u = &sh->ui;
    const chord keys = {u->event.key, u->event.modifiers};
    if (!u->has_event || u->event.kind != EVENT_DOWN || is_wanted_elsewhere(sh, keys)) return;
    const host_action action = action_of(sh, keys, u->event.controller);
    if (action == ACTION_COUNT) return;
    u->has_event = false;
    if (!u->event.repeat || repeats(action)) action_do(sh, action);
}

void action_button(shell *sh, ph_box box, const char *label, host_action action, int look) {
    if (ui_button(&sh->ui, box, label, action_key(sh, action).text, look)) action_do(sh, action);
}
