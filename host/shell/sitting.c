/* Opens, runs and closes a sitting, and carries input to its game and sound from it. */
#include "shell/app.h"

#include "base/mem.h"
#include "base/str.h"

#include <math.h>
#include <stdio.h>

enum { CATCH_UP_LIMIT = DOZE_TICKS + 2 }; /* a slow machine plays slowly, and does not leap */

static void hear_warning(void *context, warning_kind kind, const char *text) {
    shell *sh = context;
    listener_for_terminal().warning(NULL, kind, text);
    const problem told = shell_retell(sh, text);
    log_add(&sh->sitting->log, PH_YELLOW, told.text);
    const bool for_players = kind == WARNING_FILE || kind == WARNING_REFUSED ||
                             kind == WARNING_RESHAPED || kind == WARNING_LIMIT;
    if (for_players || sh->sitting->source.builder || game_has_previous_build(sh->sitting->game)) {
        shell_say(sh, kind == WARNING_REFUSED ? TOAST_ERROR : TOAST_WARNING, "%s", told.text);
    }
}

static void hear_output(void *context, const char *line) {
    shell *sh = context;
    listener_for_terminal().output(NULL, line);
    log_add(&sh->sitting->log, PH_WHITE, line);
}

static void hear_effect(void *context, effect_kind kind, float a, float b, const char *text) {
    shell *sh = context;
    if (sh->sitting->timeline.seeking) return;
    sh->active_at = sh->ui.now;
    if (kind == EFFECT_SOUND) audio_sound(sh->audio, game_assets(sh->sitting->game), text);
    if (kind == EFFECT_TONE) audio_tone(sh->audio, a, b);
    if (kind == EFFECT_BANNER && *text != '\0') toasts_add(&sh->toasts, TOAST_BANNER, text);
}

static void hear_replacing(void *context) {
    shell *sh = context;
    saving_keep_previous(sh);
    sh->sitting->touched = false;
}

static game *open_game(shell *sh, const shell_plan *plan) {
    game_options options = {
        .config = sh->config,
        .assignments = plan->assignments,
        .commands = plan->commands,
        .language = sh->prefs.language,
        .live = plan->purpose != SHELL_REPLAY,
        .in_process = plan->in_process,
        .listener = {sh, hear_warning, hear_output, hear_effect, NULL, shell_wait, hear_replacing}};
    source_fill_options(&sh->sitting->source, &options);
    return game_open(&options);
}

game_status shell_play(shell *sh, const shell_plan *plan, problem *why) {
    sitting *s = sh->sitting = mem_alloc(sizeof *s);
    s->purpose = plan->purpose;
    s->source = *plan->source;
    *plan->source = (mode_source){0};
    s->fresh = plan->fresh;
    s->has_seed = plan->has_seed;
    s->seed = plan->seed;
    s->area = UI_STAGE;
    if (plan->replay) s->timeline.playback.recording = *plan->replay;
    if (plan->replay) *plan->replay = (recording){0};
    s->game = open_game(sh, plan);
    preferences_apply(sh);
    if (s->source.builder) return GAME_OK;

    s->library_watch = os_watch_new();
    s->asset_watch = os_watch_new();
    os_watch_add(s->library_watch, os_path_parent(s->source.library.text).text, false);
    os_watch_add(s->library_watch,
                 os_path_parent(os_path_resolve(s->source.library.text).text).text, false);
    os_watch_add(s->asset_watch, os_path_resolve(game_assets(s->game)).text, true);
    return watching_reload(sh, false, why);
}

void sitting_close(shell *sh) {
    sitting *s = sh->sitting;
    if (s->purpose == SHELL_DEVELOP) saving_keep_previous(sh);
    saving_autosave(sh, AUTOSAVE_WITH_PICTURE);
    sh->quitting |= s->purpose != SHELL_PLAY;
    menus_close_all(&sh->menus);
    audio_music(sh->audio, NULL, NULL);
    game_close(s->game);
    source_close(&s->source);
    if (s->library_watch) os_watch_free(s->library_watch);
    if (s->asset_watch) os_watch_free(s->asset_watch);
    playback_free(&s->timeline.playback);
    log_free(&s->log);
    buffer_free(&s->excerpt.text);
    free(s->notice.text);
    free(s);
    sh->sitting = NULL;
    sh->launcher.search[0] = '\0';
    sh->launcher.view.focus = sh->launcher.chosen_card;
    sh->launcher.view.reveal = true;
    launcher_forget_cards(&sh->launcher);
    window_set_title(sh->window, "playhost");
}

static uint32_t next_seed(const sitting *s) { return s->has_seed ? s->seed : game_random_seed(); }

game_status sitting_begin(shell *sh, problem *why) {
    sitting *s = sh->sitting;
    if (s->purpose == SHELL_REPLAY) return timeline_restart(sh, why);
    return saving_continue(sh) ? GAME_OK : game_start(s->game, next_seed(s), why);
}

void sitting_restart(shell *sh) {
    sitting *s = sh->sitting;
    problem why;
    toasts_drop_complaints(&sh->toasts);
    const bool moved =
        game_has_waiting_build(s->game) &&
        shell_succeeded(sh, game_restart_waiting_build(s->game, next_seed(s), &why), &why);
    const game_status status = moved ? GAME_OK : game_start(s->game, next_seed(s), &why);
    if (s->notice.kind != NOTICE_COMPILER && game_runs_newest_build(s->game))
        watching_set_notice(s, NOTICE_NONE, "");
    if (status == GAME_REFUSED && !game_started(s->game) && game_mode(s->game))
        watching_set_notice(s, NOTICE_REFUSED, why.text);
    if (shell_succeeded(sh, status, &why)) menus_close_all(&sh->menus);
}

bool sitting_shows_card(const shell *sh) {
    const sitting *s = sh->sitting;
    if (!game_started(s->game) || game_fault(s->game)) return true;
    return game_state(s->game)->head.outcome && s->purpose != SHELL_REPLAY && !s->timeline.frozen &&
           !s->timeline.looping;
}

bool sitting_is_running(const shell *sh) {
    return sh->sitting && sh->menus.depth == 0 && !sitting_shows_card(sh) &&
           !sh->sitting->timeline.frozen;
}

enum { FINE_CANVAS = 180 }; /* on a smaller one, a unit is many pixels */

/* Eighths are finer than a hand can point, and keep recordings short. */
static float to_canvas(float pixel, float start, float size, float canvas_size) {
    const float place = (pixel - start) * canvas_size / size;
    return ph_clamp(canvas_size >= FINE_CANVAS ? roundf(place * 8) / 8 : place, -DRAW_NUMBER_LIMIT,
                    DRAW_NUMBER_LIMIT);
}

static void move_mouse(shell *sh, const window_event *event) {
    const description *mode = game_mode(sh->sitting->game);
    const ph_box canvas = frame_canvas(sh);
    game_input(sh->sitting->game,
               &(input_event){INPUT_MOVE,
                              .mouse = {to_canvas(event->x, canvas.x, canvas.w, mode->width),
                                        to_canvas(event->y, canvas.y, canvas.h, mode->height)}});
}

void sitting_input(shell *sh, const window_event *event, bool for_game) {
    sitting *s = sh->sitting;
    if (!game_started(s->game) || s->purpose == SHELL_REPLAY || s->timeline.looping) return;
    const bool is_key = input_key_name(event->key) != NULL;
    if (event->kind == EVENT_MOVE || (is_key && input_is_button(event->key))) move_mouse(sh, event);
    if (event->kind == EVENT_UP && is_key && (s->was_running || s->timeline.frozen))
        game_input(s->game, &(input_event){INPUT_UP, .key = event->key});
    /* A frozen game takes keys too, for the next single step. */
    if (!for_game || sitting_shows_card(sh)) return;

    input_event input = {.kind = INPUT_TEXT};
    if (event->kind == EVENT_DOWN && is_key && !event->repeat &&
        !(event->modifiers & ~CHORD_SHIFT)) {
        input = (input_event){INPUT_DOWN, .key = event->key};
    } else if (event->kind == EVENT_WHEEL) {
        input =
            (input_event){INPUT_WHEEL, .notches = ph_clamp_int(event->notches, -INPUT_WHEEL_LIMIT,
                                                               INPUT_WHEEL_LIMIT)};
    } else if (event->kind != EVENT_TEXT || !str_copy(input.text, sizeof input.text, event->text)) {
        return;
    }
    game_input(s->game, &input);
    s->touched = true;
    s->was_running |= !s->timeline.frozen;
}

void sitting_lose_focus(shell *sh) {
    const sitting *s = sh->sitting;
    if (!sitting_is_running(sh) || !sh->prefs.pause_on_focus_loss || s->purpose != SHELL_PLAY ||
        s->source.builder || s->timeline.looping)
        return;
    menus_toggle(sh, MENU_PAUSE);
    sh->sitting->auto_paused = true;
}

static void notice_new_game(shell *sh) {
    sitting *s = sh->sitting;
    if (s->games == game_get_pace(s->game).games) return;
    s->games = game_get_pace(s->game).games;
    s->ended_at = 0;
    s->settings_differ = game_settings_differ(s->game);
    if (s->purpose == SHELL_REPLAY) return;
    timeline_end_loop(&s->timeline);
    s->timeline.frozen = false;
}

static void announce_fault(shell *sh) {
    sitting *s = sh->sitting;
    const mode_fault *fault = game_fault(s->game);
    const bool is_new = fault && !s->fault_announced;
    s->fault_announced = fault != NULL;
    if (!is_new) return;
    problem summary;
    fault_summary(fault, &summary);
    if (game_started(s->game)) fprintf(stderr, "fault: %s\n", summary.text);
    log_add(&s->log, PH_RED, shell_retell(sh, summary.text).text);
    s->card_view = (ui_view){0};
    sh->toasts.count = 0; /* they would cover the card */
    s->notice.hidden |= game_started(s->game);
    shell_sound(sh, "error");
    saving_autosave(sh, AUTOSAVE_NOW);
}

static void run_clock(shell *sh) {
    sitting *s = sh->sitting;
    const bool running = sitting_is_running(sh);
    if (s->was_running && !running) {
        if (!s->timeline.looping) game_release_keys(s->game);
        saving_autosave(sh, AUTOSAVE_NOW);
    }
    s->was_running = running;
    s->auto_paused &= sh->menus.depth > 0;
    if (sh->ui.now < s->next_tick_at) return;
    const int64_t due = 1 + (sh->ui.now - s->next_tick_at) / TICK_MICROSECONDS;
    s->next_tick_at = due > CATCH_UP_LIMIT ? sh->ui.now + TICK_MICROSECONDS
                                           : s->next_tick_at + due * TICK_MICROSECONDS;
    if (running) timeline_advance(sh, due > CATCH_UP_LIMIT ? 1 : (int)due);
}

static void show_title(shell *sh) {
    sitting *s = sh->sitting;
    const description *mode = game_mode(s->game);
    char title[sizeof s->title];
    str_format(title, sizeof title, "%.160s - playhost",
               mode ? game_translate(s->game, mode->title) : os_path_name(s->source.home.text));
    if (!str_equal(title, s->title)) window_set_title(sh->window, title);
    str_copy(s->title, sizeof s->title, title);
}

void sitting_update(shell *sh) {
    sitting *s = sh->sitting;
    watching_files(sh, 0);
    notice_new_game(sh);
    run_clock(sh);
    notice_new_game(sh);
    problem why;
    game_render(s->game, &why); /* its failure is the game's fault, which the card shows */
    announce_fault(sh);
    ending_update(sh);
    saving_autosave(sh, AUTOSAVE_IF_DUE);
    show_title(sh);
    audio_music(sh->audio, game_assets(s->game), game_state(s->game)->head.music);
    audio_pause_music(sh->audio, !sitting_is_running(sh) && !menus_play_music(&sh->menus));
}
