/* Feeds a recording's steps to a game, and compares how each tick ends. */
#include "game/playback.h"

#include "game/parts.h"

void playback_free(playback *p) {
    recording_free(&p->recording);
    *p = (playback){0};
}

void playback_take_loop(playback *p, const game *g, int64_t start, int64_t end) {
    playback_free(p);
    p->is_loop = true;
    p->loop_start = start;
    snapshot state = {0};
    moment from;
    history_find(&g->history, (uint64_t)start, &state, &from);
    snapshot_free(&state);

    int64_t tick = 0;
    for (size_t i = 0; i < g->recording.steps.count && tick < end; i++) {
        const step *s = &g->recording.steps.items[i];
        if (s->kind != STEP_TICKS && s->kind != STEP_READ && i >= from.steps)
            recording_add(&p->recording, s);
        for (uint32_t n = 0; s->kind == STEP_TICKS && n < s->ticks && tick < end; n++) {
            if (tick++ >= start) recording_add_tick(&p->recording, 0);
        }
    }
}

game_status playback_rewind(playback *p, game *g, problem *why) {
    p->step = 0;
    p->ticks_into_step = 0;
    p->tick = 0;
    return p->is_loop ? game_seek(g, p->loop_start, why) : start_recorded(g, &p->recording, why);
}

/* A tick that was not played at all, because the game was over, differs too. */
static void compare(playback *p, const game *g, int64_t until) {
    for (int64_t tick = p->tick; tick < until && p->first_difference == 0 && !p->is_loop; tick++) {
        const bool played = (size_t)tick < g->recording.checks.count;
        if (!played || g->recording.checks.items[tick] != p->recording.checks.items[tick])
            p->first_difference = tick + 1;
    }
}

static game_status play_ticks(playback *p, game *g, int64_t *left, problem *why) {
    const step *s = &p->recording.steps.items[p->step];
    const int64_t rest = s->ticks - p->ticks_into_step;
    const int64_t count = rest < *left ? rest : *left;
    const int64_t before = game_time(g).now;
    const game_status status =
        game_tick(g, count, count == *left || p->tick + count == playback_length(p), why);
    const int64_t played = status == GAME_OK ? count : game_time(g).now - before;
    compare(p, g, p->tick + played);
    p->tick += played;
    *left -= played;
    p->ticks_into_step = played == rest ? 0 : p->ticks_into_step + (uint32_t)played;
    p->step += played == rest;
    return status;
}

static game_status play_step(game *g, const step *s, problem *why) {
    switch (s->kind) {
    case STEP_COMMAND: return game_command(g, s->text, NULL, why);
    case STEP_SETTING: return game_set_live(g, s->name, s->text, why);
    case STEP_EDIT: return game_edit(g, s->name, s->text, why);
    case STEP_UNDO: return game_undo(g, why);
    case STEP_REDO: return game_redo(g, why);
    case STEP_READ: journal_add_read(g, s); return GAME_OK;
    default: game_input(g, &s->event); return GAME_OK;
    }
}

game_status playback_advance(playback *p, game *g, int64_t ticks, problem *why) {
    game_status status = GAME_OK;
    g->rehearsing = p->is_loop;
    while (status == GAME_OK && !playback_finished(p)) {
        const step *s = &p->recording.steps.items[p->step];
        if (s->kind == STEP_TICKS && ticks == 0) break;
        if (s->kind == STEP_TICKS) {
            status = play_ticks(p, g, &ticks, why);
        } else {
            status = play_step(g, s, why);
            p->step++;
        }
        /* Under new code an old move may no longer be allowed, which is no reason to stop a loop.
         */
        if (status == GAME_REFUSED && p->is_loop && g->remote) status = GAME_OK;
    }
    g->rehearsing = false;
    return status;
}
