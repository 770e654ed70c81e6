/* Follows a sitting's files: its sources, its library, its assets and its settings. */
#include "shell/app.h"

#include "base/mem.h"

#include <stdio.h>

enum { LINKER_PATIENCE = 700000 }; /* microseconds for a half-written library to become whole */

void watching_set_notice(sitting *s, notice_kind kind, const char *text) {
    free(s->notice.text);
    s->excerpt.key = 0; /* the source has changed */
    s->notice = (notice){kind, mem_string(text), *game_last_fault(s->game), false};
}

static void celebrate(shell *sh) {
    sitting *s = sh->sitting;
    problem why;
    if (s->timeline.looping) timeline_restart(sh, &why);
    if (s->auto_paused) menus_close_all(&sh->menus);
    toasts_drop_complaints(&sh->toasts);
    shell_say(sh, TOAST_NEWS, tr("Reloaded. %s restarts, to show changes to init"),
              action_key(sh, ACTION_RESTART).text);
    shell_sound(sh, "reload");
    log_add(&s->log, PH_GREEN, tr("Reloaded"));
}

static void complain(shell *sh, game_status status, const problem *why) {
    sitting *s = sh->sitting;
    const char *what = game_started(s->game) ? "the new build is refused: " : "";
    fprintf(stderr, "playhost: %s%s%s\n", what, status == GAME_FAULTED ? "fault: " : "", why->text);
    watching_set_notice(s, status == GAME_FAULTED ? NOTICE_FAULTED : NOTICE_REFUSED, why->text);
    if (!game_started(s->game)) return;
    log_add(&s->log, PH_RED, shell_retell(sh, why->text).text);
    shell_sound(sh, "error");
}

game_status watching_reload(shell *sh, bool patient, problem *why) {
    sitting *s = sh->sitting;
    const bool had_game = game_started(s->game);
    game_status status = game_reload(s->game, patient, why);
    s->library_deadline = status == GAME_NOT_YET ? sh->ui.now + LINKER_PATIENCE : 0;
    if (status == GAME_NOT_YET) return status;
    if (status == GAME_OK && !game_started(s->game)) status = sitting_begin(sh, why);

    if (status == GAME_OK || (status == GAME_UNCHANGED && game_runs_newest_build(s->game)))
        watching_set_notice(s, NOTICE_NONE, "");
    if (status == GAME_OK && had_game) celebrate(sh);
    if (status != GAME_OK && status != GAME_UNCHANGED) complain(sh, status, why);
    return status;
}

static void reload_assets(shell *sh) {
    problem why;
    window_forget_changed(sh->window);
    audio_forget_changed(sh->audio);
    shell_succeeded(sh, game_refresh_assets(sh->sitting->game, &why), &why);
    sh->sitting->settings_differ = false; /* so that a level edited again is offered again */
    watching_settings(sh, false);
}

static void take_build(shell *sh, bool compiled) {
    sitting *s = sh->sitting;
    const char *text = builder_text(s->source.builder);
    fputs(text, stderr);
    log_add(&s->log, compiled ? PH_YELLOW : PH_RED, text);
    problem why;
    if (!compiled) {
        watching_set_notice(s, NOTICE_COMPILER, text);
        shell_sound(sh, "error");
        return;
    }
    if (s->notice.kind == NOTICE_COMPILER) watching_set_notice(s, NOTICE_NONE, "");
    watching_reload(sh, false, &why);
    if (*text != '\0')
        shell_say(sh, TOAST_WARNING, tr("The compiler has warnings. %s shows them"),
                  action_key(sh, ACTION_LOG).text);
}

static bool follow_builder(shell *sh, int milliseconds) {
    sitting *s = sh->sitting;
    for (;;) {
        const build_event event = builder_poll(s->source.builder, milliseconds);
        if (event == BUILD_QUIET) return false;
        if (event == BUILD_ASSETS) reload_assets(sh);
        if (event == BUILD_STARTED) {
            s->compiling = true;
            game_expect_build(s->game);
        }
        if (event != BUILD_DONE && event != BUILD_FAILED) continue;
        s->compiling = false;
        take_build(sh, event == BUILD_DONE);
        return true;
    }
}

bool watching_files(shell *sh, int milliseconds) {
    const sitting *s = sh->sitting;
    if (s->source.builder) return follow_builder(sh, milliseconds);
    problem why;
    const bool overdue = s->library_deadline != 0 && sh->ui.now >= s->library_deadline;
    const bool new_library = os_watch_changed(s->library_watch) || overdue;
    const bool new_assets = os_watch_changed(s->asset_watch);
    if (new_library) watching_reload(sh, !overdue, &why);
    if (new_assets) reload_assets(sh);
    return new_library || new_assets;
}

void watching_settings(shell *sh, bool changed) {
    sitting *s = sh->sitting;
    problem why;
    if (s->purpose == SHELL_REPLAY) return;
    if (changed) game_refresh_settings(s->game, &why);
    const bool differ = game_settings_differ(s->game);
    if (differ && (changed || !s->settings_differ) && sh->menus.depth == 0) {
        shell_say(sh, TOAST_NEWS, tr("A setting or a level has changed. %s restarts with it"),
                  action_key(sh, ACTION_RESTART).text);
    }
    s->settings_differ = differ;
}
