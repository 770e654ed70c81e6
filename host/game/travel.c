/* Puts the game into another state: an undo point's, an earlier tick's or an edited one. */
#include "game/parts.h"

#include "base/mem.h"

#include <inttypes.h>

bool game_can_undo(const game *g) { return undo_possible(&g->undo, UNDO_BACK); }

bool game_can_redo(const game *g) { return undo_possible(&g->undo, UNDO_FORWARD); }

static game_status jump(game *g, const snapshot *state, start_kind kind, problem *why) {
    journal_settle(g);
    const game_status status = launch_replace(g, state, kind, true, why);
    g->assisted |= status == GAME_OK;
    return status;
}

static game_status move(game *g, undo_way way, bool recorded, problem *why) {
    if (!undo_possible(&g->undo, way)) {
        problem_set(why, "there is nothing to %s", way == UNDO_BACK ? "undo" : "redo");
        return GAME_REFUSED;
    }
    snapshot target = {0};
    snapshot left = {0};
    undo_peek(&g->undo, way, &target);
    snapshot_copy(&left, &g->now);
    const game_status status = jump(g, &target, START_RESTORE, why);
    if (status == GAME_OK) {
        undo_move(&g->undo, way, &left);
        if (recorded)
            recording_add(&g->recording, &(step){.kind = way == UNDO_BACK ? STEP_UNDO : STEP_REDO});
        journal_note(g, NULL);
    }
    snapshot_free(&target);
    snapshot_free(&left);
    return status;
}

game_status travel_undo(game *g, undo_way way, problem *why) { return move(g, way, false, why); }

game_status game_undo(game *g, problem *why) { return move(g, UNDO_BACK, true, why); }

game_status game_redo(game *g, problem *why) { return move(g, UNDO_FORWARD, true, why); }

game_status game_edit(game *g, const char *name, const char *text, problem *why) {
    if (!g->started) return game_ready(g, why);
    snapshot edited = {0};
    snapshot_copy(&edited, &g->now);
    const step edit = {.kind = STEP_EDIT, .name = mem_string(name), .text = mem_string(text)};
    const game_status status =
        snapshot_edit(&edited, name, text, why) ? jump(g, &edited, START_LOAD, why) : GAME_REFUSED;
    if (status == GAME_OK) {
        recording_add(&g->recording, &edit);
        journal_note(g, NULL);
    }
    free(edit.name);
    free(edit.text);
    snapshot_free(&edited);
    return status;
}

game_timeline game_time(const game *g) {
    if (!g->started) return (game_timeline){0};
    return (game_timeline){(int64_t)history_first_tick(&g->history),
                           (int64_t)g->recording.checks.count, (int64_t)g->at.ticks};
}

game_status game_seek(game *g, int64_t tick, problem *why) {
    if (!g->started) return game_ready(g, why);
    const game_timeline time = game_time(g);
    if (tick < time.first || tick > time.last) {
        problem_set(why, "the game's history reaches back %" PRId64 " ticks",
                    time.now - time.first);
        return GAME_REFUSED;
    }
    snapshot state = {0};
    moment then;
    history_find(&g->history, (uint64_t)tick, &state, &then);
    if (then.build != g->build->hash) buffer_clear(&state.transient);
    const bool was_detached = g->detached;
    g->detached = true; /* so that the restore adds nothing to the recording */
    const game_status status = launch_replace(g, &state, START_RESTORE, then.undo.undo > 0, why);
    g->detached = was_detached;
    if (status == GAME_OK) journal_detach(g, &then);
    g->assisted |= status == GAME_OK && tick < time.last;
    snapshot_free(&state);
    return status;
}

game_status game_restore(game *g, problem *why) {
    const game_status status = game_ready(g, why);
    if (status != GAME_OK) return status;
    const snapshot lasting = snapshot_lasting(&g->now);
    return launch_restore(g, &lasting, why);
}

game_status game_retry(game *g, problem *why) {
    if (g->remote) return GAME_OK;
    if (!g->started) return game_start(g, g->wanted_seed, why);
    const game_status status = launch_restore(g, &g->now, why);
    if (status == GAME_FAULTED) game_stand_at_fault(g);
    return status;
}
