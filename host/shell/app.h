/* What the files behind shell.h share. */
#ifndef SHELL_APP_H
#define SHELL_APP_H

#include "media/audio.h"
#include "media/window.h"
#include "shell/launcher.h"
#include "shell/menus.h"
#include "shell/sitting.h"
#include "shell/toasts.h"
#include "shell/words.h"
#include "store/prefs.h"

enum {
    TICK_MICROSECONDS = 16667,
    DOZE_TICKS = 4, /* in each frame of a game that is still */
    EVENTS_A_FRAME = 256
};

typedef struct held_event {
    window_event event;
    char text[INPUT_TEXT_SIZE];
} held_event;

struct shell {
    window *window;
    audio *audio;
    config *config;
    prefs prefs;
    chord keys[ACTION_COUNT]; /* a key of 0 is none */
    bool prefs_applied;
    os_path assets;
    window_size opened_size; /* a different one at the end is remembered */

    ui ui;
    drawlist shown;   /* the last finished pass */
    drawlist curtain; /* between the game and the host's screens, over the whole window */
    float dim;        /* how dark the curtain is, from 0 to 1 */
    toasts toasts;

    launcher launcher;
    sitting *sitting; /* NULL at the launcher */
    menus menus;

    int64_t active_at; /* when something was last shown, heard or pressed */
    int64_t config_checked_at, waiting_since;
    struct {
        held_event *items;
        size_t count, capacity;
    } held; /* came while a mode was slow */
    bool quitting;
};

/* ---- shell.c ---- */

/* The main loop's steps before frame_present. `now` is in microseconds, and shell_frame returns
 * false once the player has quit. */
void shell_event(shell *sh, const window_event *event);
bool shell_frame(shell *sh, int64_t now);

PH_PRINTF(3, 4) void shell_say(shell *sh, toast_kind kind, const char *format, ...);

/* words_retell, with the translations of the mode in play. */
problem shell_retell(const shell *sh, const char *english);

/* Plays assets/sounds/NAME.wav. */
void shell_sound(const shell *sh, const char *name);

/* Says why if `status` is a failure, and returns whether it is GAME_OK. */
bool shell_succeeded(shell *sh, game_status status, const problem *why);

/* Keeps the window alive while a mode is slow: a game_listener's `waiting`, for a shell. */
bool shell_wait(void *context);

/* ---- frame.c ---- */

/* Runs every screen that is showing, with an event or, for a frame, with none. Returns whether the
 * event is still there for the game. */
bool frame_pass(shell *sh, const window_event *event);

/* Shows the last pass, over the game. Returns whether that changed the picture. */
bool frame_present(shell *sh);
bool frame_save_picture(shell *sh, const char *png, problem *why);

/* Where the stage is in the window's pixels, and where the game's canvas is. */
ph_box frame_stage(const shell *sh);
ph_box frame_canvas(const shell *sh);

/* ---- preferences.c ---- */

/* Reads the host's settings, and brings the window, the sound and the game into line. */
void preferences_apply(shell *sh);

/* Writes a setting of the host or a mode to the user's file; if it cannot, it holds for this run.
 */
void preferences_store(shell *sh, const description *owner, const char *name, const char *text);

/* ---- actions.c ---- */

/* The name of an action's key, for a button or a hint. */
chord_name action_key(const shell *sh, host_action action);

/* Does what a host key stands for, if it makes sense now. */
void action_do(shell *sh, host_action action);

/* Takes the event in hand if it is a host key that is not needed for anything else. */
void action_take_key(shell *sh);

/* A button that shows the action's key, and does the action. */
void action_button(shell *sh, ph_box box, const char *label, host_action action, int look);

#endif
