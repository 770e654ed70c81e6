/* A sitting: one mode on the screen, from choosing it to leaving it. */
#ifndef SHELL_SITTING_H
#define SHELL_SITTING_H

#include "os/watch.h"
#include "shell/shell.h"
#include "shell/tools.h"
#include "store/slots.h"

typedef enum notice_kind {
    NOTICE_NONE,
    NOTICE_COMPILER,
    NOTICE_REFUSED,
    NOTICE_FAULTED
} notice_kind;

/* Why the newest build, or a first game, is not running. It stays until the next build. */
typedef struct notice {
    notice_kind kind;
    char *text;
    mode_fault fault; /* for NOTICE_FAULTED */
    bool hidden;
} notice;

/* The lines around a fault, read once. */
typedef struct excerpt {
    uint64_t key;
    buffer text;
    int first_line;
} excerpt;

typedef struct sitting {
    shell_purpose purpose;
    mode_source source;
    game *game;
    bool fresh, has_seed;
    uint32_t seed;
    bool leaving;
    char title[200]; /* the window's */

    os_watch *library_watch, *asset_watch; /* NULL for a source folder, which its builder watches */
    int64_t library_deadline;              /* when a half-written library is to be refused, or 0 */
    bool compiling, settings_differ;
    notice notice;
    excerpt excerpt;
    bool fault_announced;

    uint32_t games; /* the game's count of them, as last seen */
    bool touched;   /* the player has loaded this game, or done something in it */
    bool autosave_failed;
    bool was_running, auto_paused;
    int64_t next_tick_at, ended_at, autosaved_at;
    uint64_t autosaved_hash;
    int rank; /* of the game that is over, in the high scores */

    ph_box area; /* the part of the stage that the tools leave to the game */
    ui_view card_view;
    timeline timeline;
    inspector inspector;
    log_panel log;
} sitting;

/* ---- sitting.c ---- */

/* Saves the game, and goes back to the launcher or quits. */
void sitting_close(shell *sh);

/* Once a frame: files, ticks, sound. */
void sitting_update(shell *sh);

/* Whether time passes: there is a game, and no menu, card or frozen timeline holds it. */
bool sitting_is_running(const shell *sh);

/* Whether a card for a fault, a wait or the game's end covers the game. */
bool sitting_shows_card(const shell *sh);

/* Passes an event to the mode if `for_game`. The mouse's place and a key's release always go. */
void sitting_input(shell *sh, const window_event *event, bool for_game);
void sitting_lose_focus(shell *sh);

/* Starts the first game, once there is a build. */
game_status sitting_begin(shell *sh, problem *why);

/* A new game, under the newest build that can run one. */
void sitting_restart(shell *sh);

/* ---- overlay.c ---- */

/* The host's part of the screen during play: the tools, the pause button and any card. */
void sitting_pass(shell *sh);

/* ---- watching.c ---- */

/* Reloads what has changed on disk, waiting up to `milliseconds` on a compiler that is running.
 * Returns whether there is something new to show. */
bool watching_files(shell *sh, int milliseconds);
void watching_settings(shell *sh, bool changed);

/* Takes the library as it is, and says what came of it. */
game_status watching_reload(shell *sh, bool patient, problem *why);
void watching_set_notice(sitting *s, notice_kind kind, const char *text);

/* ---- trouble.c, ending.c ---- */

/* The card of a game that stands at a fault or has not started. */
void trouble_card(shell *sh);

/* The notice along the bottom of a game that plays on. */
void trouble_notice(shell *sh);

void ending_card(shell *sh);

/* Notices the game's end, and enters it in the records. */
void ending_update(shell *sh);

/* ---- saving.c ---- */

bool saving_save(shell *sh, const slot *to);
bool saving_load(shell *sh, const slot *from);
void saving_quick_save(shell *sh);
void saving_quick_load(shell *sh);

/* A picture takes a few frames' time to make, so it waits until it may be looked at. */
typedef enum autosave_kind { AUTOSAVE_IF_DUE, AUTOSAVE_NOW, AUTOSAVE_WITH_PICTURE } autosave_kind;
void saving_autosave(shell *sh, autosave_kind kind);

/* Continues the autosave if there is one and the sitting is not to be fresh. */
bool saving_continue(shell *sh);

/* Puts an unfinished game in the slot "Previous game", before something replaces it. */
void saving_keep_previous(shell *sh);
void saving_write_recording(shell *sh);

/* Loads a save, or plays a library or a folder, that was dropped on the window. */
void saving_take_drop(shell *sh, const char *path);

/* FOLDER/STEM-DATE-TIME ENDING, with a number added if that is taken. */
os_path saving_fresh_path(const char *folder, const char *stem, const char *ending);

#endif
