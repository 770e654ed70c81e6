/* The tools in the window, which work for any mode: the timeline, the inspector and the log. */
#ifndef SHELL_TOOLS_H
#define SHELL_TOOLS_H

#include "game/playback.h"
#include "shell/shell.h"
#include "shell/ui.h"

enum {
    TIMELINE_HEIGHT = 104,
    INSPECTOR_WIDTH = 400,
    LOG_HEIGHT = 200,
    TOOL_TEXT = 16,
    TOOL_LINE = 24
};

/* All zeroes is ordinary play. */
typedef struct timeline {
    bool frozen;
    int speed;    /* an index into the speeds, the first of which is the usual one */
    int quarters; /* of a tick, that have come due */
    bool marked, looping;
    int64_t mark;      /* where the loop is to start */
    playback playback; /* the loop's, or the recording that is being watched */
    bool seeking;      /* so sounds and banners are left out */
} timeline;

/* Freezes the game and shows the timeline, or plays on from where it stands. */
void timeline_toggle(shell *sh);
void timeline_step(shell *sh);
void timeline_next_speed(timeline *t);

/* Marks the loop's start, then marks its end and starts it, then ends it. */
void timeline_mark(shell *sh);
void timeline_end_loop(timeline *t);

/* Starts the loop's lap or the recording again. */
game_status timeline_restart(shell *sh, problem *why);

/* Plays what is due after `periods` sixtieths of a second, from the player's input or a playback.
 */
void timeline_advance(shell *sh, int periods);

/* Freezes the game at a tick, which is held within what can be reached. */
void timeline_seek(shell *sh, int64_t tick);

bool timeline_is_shown(const shell *sh);
void timeline_bar(shell *sh, ph_box box);

/* "1x", "¼x" and so on. */
const char *timeline_speed_name(const timeline *t);

enum { INSPECTOR_MARKS = 64 };

/* How a row of values looked when it was last drawn. */
typedef struct inspector_mark {
    uint64_t row, values;
    int64_t changed_at;
} inspector_mark;

typedef struct inspector {
    bool shown;
    ui_view view;
    inspector_mark marks[INSPECTOR_MARKS]; /* by row number, which wraps */
    char editing[FIELD_NAME_SIZE];
    size_t edit_first, edit_count; /* the values of it that the prompt holds */
} inspector;

void inspector_pass(shell *sh, ph_box box);

enum { LOG_LINES = 500 };

typedef struct log_line {
    char *text;
    ph_color color;
    int repeats;
} log_line;

typedef struct log_panel {
    bool shown;
    ui_view view;
    log_line lines[LOG_LINES]; /* a ring */
    size_t total;
    bool scrolled_back;
    float update_time, render_time; /* running means, in microseconds */
} log_panel;

void log_add(log_panel *log, ph_color color, const char *text);
void log_free(log_panel *log);
void log_pass(shell *sh, ph_box box);

#endif
