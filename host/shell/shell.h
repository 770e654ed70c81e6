/* The window and all its screens: the launcher, a game in play, the menus and the tools. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "game/source.h"

typedef struct shell shell;

/* Opens no window yet, so that warnings about the settings can be gathered first. */
shell *shell_new(void);

/* Saves the game in progress and closes the window. */
void shell_free(shell *sh);

/* Prints each warning, and shows it in the window too. */
warner shell_warner(shell *sh);

/* Opens the window at the launcher. `c` must outlast the shell. */
bool shell_open(shell *sh, config *c, problem *why);

typedef enum shell_purpose {
    SHELL_PLAY,
    SHELL_DEVELOP, /* warnings show, nothing is autosaved, and leaving ends the program */
    SHELL_REPLAY
} shell_purpose;

typedef struct shell_plan {
    shell_purpose purpose;
    mode_source *source;      /* taken over, and left empty */
    recording *replay;        /* the same; for SHELL_REPLAY */
    const names *assignments; /* these two as in game_options */
    const names *commands;
    bool fresh;                /* do not continue the autosave */
    bool has_seed, in_process; /* with a seed, every restart uses it */
    uint32_t seed;
} shell_plan;

/* Goes into a game. If it cannot start, a card says why and waits for a better build; `why` and the
 * result let a command end the program over a mistake of its own. A source folder is compiled
 * later, while the window runs. */
game_status shell_play(shell *sh, const shell_plan *plan, problem *why);

/* Runs until the player quits. */
void shell_run(shell *sh);

#endif
