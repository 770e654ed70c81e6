/* A sitting's saves: the autosave, the slots, and the game that a new one would replace. */
#include "shell/app.h"

#include "base/str.h"
#include "media/picture.h"
#include "os/file.h"
#include "os/system.h"
#include "store/places.h"

#include <time.h>

enum { AUTOSAVE_PERIOD = 5000000, PICTURE_WIDTH = 480, PICTURE_HEIGHT = 270 };

static const char PREVIOUS_GAME[] = PH_PHRASE("Previous game");

static const char *mode_id(const shell *sh) { return game_mode(sh->sitting->game)->id; }

static void write_picture(shell *sh, const slot *to) {
    const game *g = sh->sitting->game;
    picture_save(game_frame(g), game_mode(g)->width, game_mode(g)->height, game_assets(g),
                 PICTURE_WIDTH, PICTURE_HEIGHT, slot_picture_path(to).text, (warner){0}, NULL);
}

static bool write_slot(const shell *sh, const slot *to, problem *why) {
    saved_game saved = {0};
    bool written = game_save(sh->sitting->game, &saved, why);
    saved.saved_at = time(NULL);
    written = written && slot_write(to, &saved, why);
    savefile_free(&saved);
    return written;
}

bool saving_save(shell *sh, const slot *to) {
    problem why;
    if (!shell_succeeded(sh, write_slot(sh, to, &why) ? GAME_OK : GAME_REFUSED, &why)) return false;
    write_picture(sh, to);
    return true;
}

static bool is_worth_keeping(const sitting *s) {
    return s->purpose != SHELL_REPLAY && s->touched && !game_state(s->game)->head.outcome;
}

void saving_keep_previous(shell *sh) {
    sitting *s = sh->sitting;
    slot previous;
    const bool written = is_worth_keeping(s) &&
                         slot_named(mode_id(sh), PREVIOUS_GAME, &previous, NULL) &&
                         saving_save(sh, &previous);
    if (!written || s->purpose != SHELL_PLAY) return;
    /* The autosave is an older state of that game, which Continue must not bring back. */
    const slot autosave = slot_auto(mode_id(sh));
    slot_delete(&autosave, NULL);
    s->autosaved_hash = 0;
    s->autosaved_at = sh->ui.now - AUTOSAVE_PERIOD;
}

static bool load(shell *sh, const saved_game *saved) {
    problem why;
    if (!shell_succeeded(sh, game_load(sh->sitting->game, saved, &why), &why)) return false;
    sh->sitting->touched = true;
    menus_close_all(&sh->menus);
    return true;
}

bool saving_load(shell *sh, const slot *from) {
    saved_game saved = {0};
    problem why;
    const bool loaded =
        shell_succeeded(
            sh, slot_read(from, &saved, shell_warner(sh), &why) ? GAME_OK : GAME_REFUSED, &why) &&
        load(sh, &saved);
    savefile_free(&saved);
    return loaded;
}

void saving_quick_save(shell *sh) {
    const slot quick = slot_quick(mode_id(sh));
    if (saving_save(sh, &quick))
        shell_say(sh, TOAST_NEWS, tr("Saved. %s loads it"), action_key(sh, ACTION_QUICK_LOAD).text);
}

void saving_quick_load(shell *sh) {
    const slot quick = slot_quick(mode_id(sh));
    if (!slot_exists(&quick)) {
        shell_say(sh, TOAST_NEWS, tr("There is no quick save yet. %s makes one"),
                  action_key(sh, ACTION_QUICK_SAVE).text);
    } else if (saving_load(sh, &quick)) {
        shell_say(sh, TOAST_NEWS, "%s", tr("Loaded"));
    }
}

void saving_autosave(shell *sh, autosave_kind kind) {
    sitting *s = sh->sitting;
    const bool now = kind != AUTOSAVE_IF_DUE;
    if (s->purpose != SHELL_PLAY || !is_worth_keeping(s) ||
        (!now && sh->ui.now - s->autosaved_at < AUTOSAVE_PERIOD))
        return;
    const uint64_t hash = snapshot_hash(game_state(s->game));
    const slot autosave = slot_auto(mode_id(sh));
    problem why;
    s->autosaved_at = sh->ui.now;
    if (hash != s->autosaved_hash || now) {
        const bool written = write_slot(sh, &autosave, &why);
        if (!written && !s->autosave_failed)
            problem_warn(shell_warner(sh), "the game cannot be saved: %s", why.text);
        s->autosave_failed = !written;
        s->autosaved_hash = written ? hash : 0;
    }
    if (kind == AUTOSAVE_WITH_PICTURE) write_picture(sh, &autosave);
}

/* The next autosave would overwrite this one, so it is given a name of its own. */
static bool set_aside(const slot *autosave, const char *name) {
    slot named;
    if (!slot_named(autosave->mode_id, name, &named, NULL)) return false;
    if (!os_file_rename(slot_save_path(autosave).text, slot_save_path(&named).text, NULL))
        return false;
    os_file_rename(slot_picture_path(autosave).text, slot_picture_path(&named).text, NULL);
    slot_delete(autosave, NULL);
    return true;
}

/* A later build may take such a game, so one never replaces another. */
static bool set_aside_refused(const slot *autosave) {
    static const char REFUSED_GAME[] = PH_PHRASE("Game that could not be continued");
    char name[SLOT_NAME_LIMIT];
    str_copy(name, sizeof name, REFUSED_GAME);
    slot named;
    for (int n = 2; slot_named(autosave->mode_id, name, &named, NULL) && slot_exists(&named); n++)
        str_format(name, sizeof name, "%s %d", tr(REFUSED_GAME), n);
    return set_aside(autosave, name);
}

bool saving_continue(shell *sh) {
    const sitting *s = sh->sitting;
    const slot autosave = slot_auto(mode_id(sh));
    if (s->purpose != SHELL_PLAY || !slot_exists(&autosave)) return false;
    if (!s->fresh && saving_load(sh, &autosave)) return true;
    if (s->fresh) {
        set_aside(&autosave, PREVIOUS_GAME);
    } else if (set_aside_refused(&autosave)) {
        shell_say(sh, TOAST_WARNING, "%s",
                  tr("This is a new game. The last one is under Saved games"));
    }
    return false;
}

os_path saving_fresh_path(const char *folder, const char *stem, const char *ending) {
    char date[32];
    os_format_time(time(NULL), date, sizeof date);
    for (char *c = date; *c; c++) {
        if (!str_is_digit(*c)) *c = '-';
    }
    os_path path = os_path_in(folder, "%s-%s%s", stem, date, ending);
    for (int n = 2; os_is_file(path.text); n++)
        path = os_path_in(folder, "%s-%s-%d%s", stem, date, n, ending);
    return path;
}

void saving_write_recording(shell *sh) {
    const os_path folder = places_of_mode(mode_id(sh), "recordings");
    const os_path file = saving_fresh_path(folder.text, mode_id(sh), ".rec");
    problem why;
    const bool written = os_folder_make(folder.text, &why) &&
                         game_write_recording(sh->sitting->game, file.text, &why);
    if (shell_succeeded(sh, written ? GAME_OK : GAME_REFUSED, &why))
        shell_say(sh, TOAST_NEWS, tr("Saved %s"), file.text);
}

void saving_take_drop(shell *sh, const char *path) {
    if (!sh->sitting) {
        sh->launcher.chosen = os_path_of(path);
        sh->launcher.chosen_fresh = false;
        menus_close_all(&sh->menus);
    } else if (sh->sitting->purpose != SHELL_REPLAY) {
        saved_game saved = {0};
        problem why;
        if (shell_succeeded(sh, savefile_read(path, &saved, &why) ? GAME_OK : GAME_REFUSED, &why))
            load(sh, &saved);
        savefile_free(&saved);
    }
}
