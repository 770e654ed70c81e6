/* Runs the game: input, ticks, frames and text commands. */
#include "game/parts.h"

#include "base/mem.h"
#include "base/str.h"
#include "base/utf8.h"
#include "wire/delta.h"

enum { TICKS_A_REQUEST = 256 }; /* the journal looks at its limits only between requests */

/* A request to the game's own runner, and the steps that it has made. */
typedef struct play {
    exchange exchange;
    int64_t steps, steps_allowed;
    unsigned flags; /* of the last step */
    char *command;  /* NULL if the steps are ticks */
} play;

static void enqueue(game *g, const input_event *event) {
    const bool follows_move =
        g->queue.count > 0 && g->queue.items[g->queue.count - 1].kind == INPUT_MOVE;
    if (event->kind == INPUT_MOVE && follows_move) g->queue.count--;
    *MEM_PUSH(&g->queue) = *event;
}

void game_input(game *g, const input_event *event) {
    if (event->kind == INPUT_MOVE) g->mouse = *event;
    if (g->remote && !g->now.head.outcome) enqueue(g, event);
}

bool game_has_input(const game *g) { return g->queue.count > 0; }

void game_release_keys(game *g) {
    g->queue.count = 0;
    if (g->replaying) return; /* the recording has the releases that really came */
    for (ph_key key = 0; key < INPUT_KEY_COUNT; key++) {
        if (input_held(&g->input, key)) enqueue(g, &(input_event){INPUT_UP, .key = key});
    }
    if (g->mouse.mouse.x != g->input.mouse_x || g->mouse.mouse.y != g->input.mouse_y)
        enqueue(g, &g->mouse);
}

static void take_input(game *g) {
    size_t taken = 0;
    for (; taken < g->queue.count && input_fits(&g->input, &g->queue.items[taken]); taken++) {
        input_apply(&g->input, &g->queue.items[taken]);
        recording_add(&g->recording, &(step){.kind = STEP_INPUT, .event = g->queue.items[taken]});
    }
    g->queue.count -= taken;
    if (taken > 0)
        memmove(g->queue.items, g->queue.items + taken, g->queue.count * sizeof(input_event));
}

static void record_step(game *g, const play *p) {
    if (p->command) {
        recording_add(&g->recording, &(step){.kind = STEP_COMMAND, .text = p->command});
    } else {
        recording_add_tick(&g->recording, (uint16_t)snapshot_hash(&g->now));
        input_advance(&g->input);
    }
}

static bool take_step(exchange *x, unsigned flags, unpacker *delta) {
    game *g = x->game;
    play *p = x->context;
    if (p->steps == p->steps_allowed) return false;
    const unpacker whole = *delta;
    if (flags & STEP_CLEARS_UNDO) undo_clear(&g->undo);
    if (flags & STEP_MARKS_UNDO) undo_mark(&g->undo, &g->now);
    if (!delta_apply(&g->now, delta)) {
        history_find(&g->history, g->at.ticks, &g->now, &g->at);
        return false;
    }
    p->steps++;
    p->flags = flags;
    g->pace.busy = flags & STEP_IS_BUSY;
    exchange_commit(x);
    exchange_show_frame(x);
    record_step(g, p);
    journal_note(g, &whole);
    return true;
}

static buffer *begin(play *p, game *g, message_kind kind, int64_t steps) {
    *p = (play){.exchange = {.game = g, .remote = g->remote, .context = p}, .steps_allowed = steps};
    if (steps > 0) p->exchange.step = take_step;
    return exchange_begin(&p->exchange, kind, &g->input, game_can_undo(g));
}

static void lose_runner(game *g, const play *p, game_status status, const problem *why) {
    remote_free(g->remote);
    g->remote = NULL;
    g->obstacle = *why;
    if (status == GAME_FAULTED) game_stand_at_fault(g);
    if (status == GAME_FAULTED && p->steps < p->steps_allowed) {
        g->fatal_step = p->command ? (step){.kind = STEP_COMMAND, .text = mem_string(p->command)}
                                   : (step){.ticks = 1};
    }
    journal_detach(g, &g->at);
    game_release_keys(g);
}

static game_status run(play *p, problem *why) {
    game *g = p->exchange.game;
    const game_status status = exchange_run(&p->exchange, why);
    if (p->exchange.lost) lose_runner(g, p, status, why);
    return status;
}

static game_status run_and_end(play *p, problem *why) {
    const game_status status = run(p, why);
    if (status == GAME_OK && p->exchange.has_frame) exchange_show_frame(&p->exchange);
    exchange_end(&p->exchange);
    return status;
}

/* What the mode asked for cannot fail the step that asked: the game goes on as it is. */
static void grant_wishes(game *g, unsigned flags) {
    problem why;
    if (g->now.head.outcome) game_release_keys(g);
    if (flags & STEP_ASKS_UNDO && game_can_undo(g) && travel_undo(g, UNDO_BACK, &why) != GAME_OK) {
        game_warn(g, NULL, WARNING_REFUSED, "the move cannot be undone: %s", why.text);
    }
    if (flags & STEP_ASKS_NEW_GAME && !g->replaying && !g->rehearsing &&
        game_start_next(g, &why) != GAME_OK) {
        game_warn(g, NULL, WARNING_REFUSED, "%s", why.text);
    }
}

/* Plays up to `*left` ticks in one request, and counts them off. */
static game_status play_some(game *g, int64_t *left, bool render, problem *why) {
    journal_settle(g);
    take_input(g);
    const int64_t most = game_has_input(g) ? 1 : TICKS_A_REQUEST;
    const int64_t count = *left < most ? *left : most;
    play p;
    buffer *request = begin(&p, g, MESSAGE_TICKS, count);
    pack_number(request, (uint64_t)count);
    pack_number(request, render && count == *left);
    const game_status status = run_and_end(&p, why);
    *left -= p.steps > 0 ? p.steps : *left;
    if (status == GAME_OK) grant_wishes(g, p.flags);
    return status;
}

game_status game_tick(game *g, int64_t count, bool render, problem *why) {
    game_status status = game_ready(g, why);
    while (status == GAME_OK && count > 0 && !g->now.head.outcome)
        status = play_some(g, &count, render, why);
    return status == GAME_OK && render ? game_render(g, why) : status;
}

static game_status draw(game *g, bool as_preview, problem *why) {
    const game_status status = game_ready(g, why);
    if (status != GAME_OK || (g->frame_current && !as_preview)) return status;
    play p;
    pack_number(begin(&p, g, MESSAGE_RENDER, 0), as_preview);
    return run_and_end(&p, why);
}

game_status game_render(game *g, problem *why) { return draw(g, false, why); }

game_status game_render_preview(game *g, problem *why) {
    const game_status status = draw(g, true, why);
    g->frame_current = false;
    return status;
}

static game_status run_command(game *g, char *text, buffer *reply, problem *why) {
    journal_settle(g);
    play p;
    pack_text(begin(&p, g, MESSAGE_COMMAND, 1), text);
    p.command = text;
    p.exchange.is_command = true;
    const game_status status = run(&p, why);
    const bool left_a_mess = p.exchange.changed_anyway;
    if (status == GAME_OK && reply && p.exchange.reply.size > 0)
        buffer_add_text(reply, str_trim(p.exchange.reply.data));
    exchange_end(&p.exchange);

    problem ignored;
    if (left_a_mess && launch_restore(g, &g->now, &ignored) != GAME_OK) {
        lose_runner(g, &p, GAME_REFUSED, &ignored);
    }
    g->assisted |= status == GAME_OK;
    if (status == GAME_OK) grant_wishes(g, p.flags);
    return status;
}

game_status game_command(game *g, const char *text, buffer *reply, problem *why) {
    if (reply) buffer_clear(reply);
    game_status status = game_ready(g, why);
    if (status != GAME_OK) return status;
    if (!g->build->mode->has_command) {
        problem_set(why, "%s has no text commands: its PH_MODE has no .command",
                    g->build->mode->id);
        return GAME_REFUSED;
    }
    buffer narrowed = {0};
    buffer_reserve(&narrowed, 0);
    utf8_add_narrowed(&narrowed, text);
    status = run_command(g, str_trim(narrowed.data), reply, why);
    buffer_free(&narrowed);
    return status;
}

game_status game_print(game *g, problem *why) {
    const game_status status = game_ready(g, why);
    if (status != GAME_OK || !g->build->mode->has_print) return status;
    play p;
    begin(&p, g, MESSAGE_PRINT, 0);
    return run_and_end(&p, why);
}

game_status play_send_setting(game *g, const setup_value *value, problem *why) {
    setup changed = {.seed = g->setup.seed};
    setup_set(&changed, value->name, value->text, NULL, NULL);
    play p;
    setup_pack(&changed, begin(&p, g, MESSAGE_SETTINGS, 0));
    setup_free(&changed);
    g->frame_current = false;
    return run_and_end(&p, why);
}
