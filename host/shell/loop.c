/* The main loop, and how long it sleeps between frames. */
#include "shell/app.h"

#include "os/system.h"

/* In microseconds. */
enum {
    IDLE_PERIOD = 100000, /* of the launcher, when nothing moves */
    DOZE_AFTER = 750000,
    COMPILER_SLICE = 2000 /* between looks at the window while a compiler runs */
};

/* Waking is most of what a still game costs. So once nothing has been seen, heard or pressed for a
 * while, its ticks are played several at a time. */
static bool is_dozing(const shell *sh) {
    return sh->sitting && sh->ui.now - sh->active_at > DOZE_AFTER;
}

static int64_t next_frame(const shell *sh) {
    if (sh->sitting ? sh->sitting->leaving : sh->launcher.busy) return sh->ui.now;
    if (!sh->sitting) return sh->ui.now + (sh->ui.animating ? TICK_MICROSECONDS : IDLE_PERIOD);
    return sh->sitting->next_tick_at + (is_dozing(sh) ? (DOZE_TICKS - 1) * TICK_MICROSECONDS : 0);
}

/* While a compiler runs, the wait is spent on it and not here. */
static int milliseconds_to_wait(const shell *sh, int64_t left) {
    if (sh->sitting && sh->sitting->compiling) return 0;
    return left > 0 ? (int)((left + 999) / 1000) : 0;
}

static void take_event(shell *sh, const window_event *event) {
    if (is_dozing(sh)) shell_frame(sh, os_microseconds()); /* those ticks came before this event */
    sh->active_at = sh->ui.now;
    shell_event(sh, event);
}

/* A game in play takes its input at its next tick; a screen of the host's answers at once.
 * A change to a file ends the wait for an event, through the watches' alarm. */
static void wait_for_frame(shell *sh) {
    for (int events = 0; events < EVENTS_A_FRAME && !sh->quitting;) {
        const int64_t left =
            events > 0 && !sitting_is_running(sh) ? 0 : next_frame(sh) - os_microseconds();
        window_event event;
        if (window_next_event(sh->window, milliseconds_to_wait(sh, left), &event)) {
            take_event(sh, &event);
            events++;
        } else if (left <= 0 || next_frame(sh) <= os_microseconds() ||
                   (sh->sitting && watching_files(sh, COMPILER_SLICE / 1000))) {
            return;
        }
    }
}

void shell_run(shell *sh) {
    os_catch_interrupt();
    while (shell_frame(sh, os_microseconds()) && !os_interrupted()) {
        if (frame_present(sh)) sh->active_at = sh->ui.now;
        wait_for_frame(sh);
    }
}
