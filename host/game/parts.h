/* What the files behind game.h share. */
#ifndef GAME_PARTS_H
#define GAME_PARTS_H

#include "game/game.h"
#include "game/history.h"
#include "game/remote.h"

/* Runners that were started for the next build while it was being compiled. */
typedef struct reserve {
    build *build;
    remote *trial, *real;
    os_path throwaway; /* the trial's data folder, still empty */
} reserve;

struct game {
    game_options options;
    os_path library, home, assets;
    os_path data; /* the runner's working folder; "" until the mode's id is known */
    kept *kept;
    table phrases;
    uint32_t phrases_serial;
    bool reduced_motion;

    build *build, *previous, *waiting;
    reserve reserve;
    uint64_t seen_hash; /* of the library as it was last looked at, whatever became of it */
    remote *remote;     /* NULL before the start and at a fault */

    bool waiting_may_fit; /* the game has been put into another state since `waiting` refused it */
    bool started, wants_start, assisted;
    uint32_t wanted_seed;
    problem obstacle; /* why there is no game yet */
    bool at_fault;
    mode_fault fault, last_fault;
    step fatal_step; /* what the game was doing at its fault; its `ticks` is 0 if neither */

    uint64_t id; /* as saved_game.game_id */
    setup setup;
    table configured; /* what the settings files said when the game began */
    snapshot now;
    snapshot orphans; /* fields that an earlier build named and this one does not */
    drawlist frame, spare_frame;
    bool frame_current;
    game_pace pace;

    input_state input;
    input_event mouse; /* the latest move, queued or not */
    struct {
        input_event *items;
        size_t count, capacity;
    } queue;

    recording recording;
    table reads;       /* the recorded answer to each query; in a replay, the answers to give */
    size_t read_bytes; /* of the answers that have gone into the recording */
    history history;
    undo_stacks undo;
    moment at;     /* of `now` */
    bool detached; /* history and the recording run on past `now`, and are cut when play goes on */
    bool replaying, rehearsing; /* a recording's own game; a stretch of this game, played again */
};

/* ---- game.c ---- */

PH_PRINTF(4, 5) void game_warn(game *g, build *from, warning_kind kind, const char *format, ...);

/* GAME_OK if the mode can be run, and otherwise what stands in the way. */
game_status game_ready(const game *g, problem *why);

/* Makes the latest fault the one that the game stands at. */
void game_stand_at_fault(game *g);

/* ---- exchange.c: one request to a runner ---- */

typedef struct exchange exchange;

struct exchange {
    game *game;
    remote *remote;
    /* Takes a good step; false means that it made no sense. NULL if the request has no steps. */
    bool (*step)(exchange *x, unsigned flags, unpacker *delta);
    void *context;
    bool trial; /* nothing of it is heard, kept or recorded */
    bool is_command;

    /* What the request left behind. */
    struct {
        struct effect *items;
        size_t count, capacity;
    } effects;
    recording reads;   /* steps for the next step to take into the game's */
    size_t read_bytes; /* of their texts */
    unsigned writes;   /* to kept files, since the last step */
    snapshot *unread;
    bool has_frame;            /* in the game's `spare_frame` */
    bool changed_anyway, lost; /* it was refused with the state changed; the runner is unusable */
    buffer reply;
};

/* Begins a request with its context; add the rest to the buffer that is returned. */
buffer *exchange_begin(exchange *x, message_kind kind, const input_state *input, bool can_undo);
game_status exchange_run(exchange *x, problem *why);

/* Lets the effects, writes and reads since the last step count. */
void exchange_commit(exchange *x);

/* Drops those that have not counted. */
void exchange_end(exchange *x);

/* Makes the frame that came with the request the game's. */
void exchange_show_frame(exchange *x);

/* ---- answer.c ---- */

/* Sends the answer to a runner's query. False if the query made no sense. */
bool answer_query(exchange *x, unpacker *query);

/* ---- launch.c: a new runner, which takes over only once it has proved itself ---- */

typedef struct launch_plan {
    build *build;
    const setup *setup;
    start_kind kind;
    const snapshot *state; /* NULL for START_NEW */
    bool can_undo;
    bool with_orphans;
} launch_plan;

typedef struct launch {
    exchange exchange;
    snapshot state, unread;
    int steps;
    os_path throwaway; /* a trial's data folder */
} launch;

/* Stops the runners in reserve, and frees their build unless it has been taken. */
void launch_drop_reserve(game *g);

/* Loads the build in a runner that can leave nothing behind, and so fills in its `mode`. */
game_status launch_trial(launch *l, game *g, build *b, problem *why);

/* Has a trial runner take the game, and play a tick and a frame. */
game_status launch_try(launch *l, const launch_plan *plan, problem *why);

/* Starts a runner for real play, and brings it to the planned state. */
game_status launch_real(launch *l, game *g, const launch_plan *plan, problem *why);

/* Has a real launch draw a frame, so that one that cannot is found out before it takes over. */
game_status launch_render(launch *l, bool can_undo, problem *why);

/* Makes a real launch the game's runner and state. */
void launch_adopt(launch *l);

/* Always call this last. */
void launch_end(launch *l);

/* Gives the game a new runner of its present build, in `state`. The first leaves the journal's note
 * to a caller who has more to change. */
game_status launch_replace(game *g, const snapshot *state, start_kind kind, bool can_undo,
                           problem *why);
game_status launch_restore(game *g, const snapshot *state, problem *why);

/* ---- journal.c: the recording and the history, kept in step ---- */

/* Begins both anew, from the present state. `origin` is the state that was loaded, or NULL. */
void journal_begin(game *g, const snapshot *origin);

/* Adds the present state. `delta` leads to it from the last, or is NULL. */
void journal_note(game *g, const unpacker *delta);

/* A value in the game's `reads` is one of these letters, and then the text that was read. */
enum { READ_FOUND = '+', READ_MISSING = '-' };

/* Takes a STEP_READ into `reads` and, if its answer is new, into the recording. */
void journal_add_read(game *g, const step *read);

/* If the game stands before the journal's end, cuts off the rest so that play can go on. */
void journal_settle(game *g);

/* Stands the game at an earlier moment, once it has that moment's state. */
void journal_detach(game *g, const moment *at);

/* ---- settings.c ---- */

/* Fills in `to` for a new game of `mode`; `staged` is "name=value" lines from the mode, or "". */
bool settings_for_new_game(game *g, const description *mode, const char *staged, setup *to,
                           problem *why);

/* Fills in `to` with the values of `from`, checked against `mode`. A setting that `from` lacks is
 * taken from the settings files if `use_config`, and is otherwise at its default. */
bool settings_carry(game *g, const description *mode, const setup *from, bool use_config, setup *to,
                    problem *why);

/* Notes what the settings files say now, as the mark for later changes. */
void settings_note_config(game *g);

/* ---- play.c, travel.c, start.c, reload.c ---- */

game_status play_send_setting(game *g, const setup_value *value, problem *why);

/* Undoes or redoes without recording it, as when the mode itself asks. */
game_status travel_undo(game *g, undo_way way, problem *why);

game_status start_with(game *g, build *b, uint32_t seed, const char *staged, problem *why);
game_status start_recorded(game *g, const recording *r, problem *why);

/* While there is no game, makes a failure the answer to whatever needs one. Returns `status`. */
game_status start_remember_failure(game *g, game_status status, const problem *why);

/* Makes `b` the game's build, and the present one the previous. */
void reload_switch_to(game *g, build *b);

/* Opens the folders that belong to the mode `id`, unless they are open. */
void game_open_folders(game *g, const char *id);

#endif
