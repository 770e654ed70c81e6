/* Keeps the recording, the history and the undo stacks telling the same story. */
#include "game/parts.h"

#include "base/str.h"

/* A recording this long is begun anew from the present, so that a game can be left on for ever. */
enum { STEP_LIMIT = 1 << 19, TICK_LIMIT = 24 * 60 * 60 * 60, READ_BYTES_LIMIT = 64 << 20 };

/* Held keys repeat in a cycle, so a long wait leaves the input as a short one does. */
enum { SETTLED_TICKS = 20, REPEAT_CYCLE = 4 };

void journal_begin(game *g, const snapshot *origin) {
    recording_free(&g->recording);
    history_free(&g->history);
    undo_free(&g->undo);
    g->read_bytes = 0;
    if (!g->replaying) table_free(&g->reads);

    saved_game *start = &g->recording.start;
    str_copy(start->mode_id, sizeof start->mode_id, g->build->mode->id);
    setup_copy(&start->setup, &g->setup);
    g->recording.from_state = origin != NULL;
    if (origin) snapshot_copy(&start->state, origin);
    if (!origin) start->state.head.mode_version = g->build->mode->version;
    g->input = (input_state){0};
    g->detached = false;
    game_release_keys(g);
}

void journal_note(game *g, const unpacker *delta) {
    g->at =
        (moment){g->recording.checks.count, g->recording.steps.count, g->build->hash, g->undo.at};
    history_add(&g->history, &g->at, &g->now, delta);
}

void journal_add_read(game *g, const step *read) {
    buffer value = {0};
    buffer_format(&value, "%c%s", read->text ? READ_FOUND : READ_MISSING,
                  read->text ? read->text : "");
    const char *known = table_get(&g->reads, read->name);
    if (!known || !str_equal(known, value.data)) {
        table_set(&g->reads, read->name, value.data);
        if (!g->replaying) recording_add(&g->recording, read);
        g->read_bytes += value.size;
    }
    buffer_free(&value);
}

/* Rewinding leaves the live settings as they are, so the recording must be told of them again. */
static void record_live_settings(game *g) {
    const description *mode = g->build->mode;
    for (const ph_setting *s = mode->settings; s < mode->settings + mode->setting_count; s++) {
        const setup_value *value = setup_find(&g->setup, s->name);
        if (s->flags & PH_LIVE)
            recording_add(&g->recording,
                          &(step){.kind = STEP_SETTING, .name = value->name, .text = value->text});
    }
}

static bool is_full(const game *g) {
    return g->recording.steps.count >= STEP_LIMIT || g->recording.checks.count >= TICK_LIMIT ||
           g->read_bytes >= READ_BYTES_LIMIT;
}

void journal_settle(game *g) {
    if (g->detached) {
        history_cut(&g->history, g->at.ticks);
        recording_cut(&g->recording, g->at.steps, g->at.ticks);
        undo_cut(&g->undo);
        if (!g->replaying) table_free(&g->reads);
        record_live_settings(g);
        g->detached = false;
        journal_note(g, NULL);
    }
    if (g->replaying || !is_full(g)) return;
    journal_begin(g, &g->now);
    journal_note(g, NULL);
}

static input_state input_at(const recording *r, const moment *at) {
    input_state input = {0};
    uint64_t ticks_left = at->ticks;
    for (size_t i = 0; i < at->steps; i++) {
        const step *s = &r->steps.items[i];
        if (s->kind == STEP_INPUT) input_apply(&input, &s->event);
        if (s->kind != STEP_TICKS) continue;
        uint64_t ticks = s->ticks < ticks_left ? s->ticks : ticks_left;
        ticks_left -= ticks;
        if (ticks > SETTLED_TICKS) ticks = SETTLED_TICKS + (ticks - SETTLED_TICKS) % REPEAT_CYCLE;
        for (; ticks > 0; ticks--) input_advance(&input);
    }
    return input;
}

void journal_detach(game *g, const moment *at) {
    g->at = *at;
    g->undo.at = at->undo;
    g->input = input_at(&g->recording, at);
    g->queue.count = 0;
    g->detached = true;
}

bool game_write_recording(game *g, const char *path, problem *why) {
    if (!g->started) return problem_set(why, "%s", g->obstacle.text);
    recording *r = &g->recording;
    const size_t steps = r->steps.count;
    const size_t ticks = r->checks.count;
    if (g->at_fault && g->fatal_step.text) recording_add(r, &g->fatal_step);
    if (g->at_fault && g->fatal_step.ticks > 0) recording_add_tick(r, 0);
    const bool written = recording_write(path, r, why);
    recording_cut(r, steps, ticks);
    return written;
}
