/* Brings a new runner up beside the old one. Nothing of the game changes until launch_adopt. */
#include "game/parts.h"

#include "base/str.h"
#include "os/file.h"
#include "os/system.h"
#include "store/datafolder.h"
#include "wire/delta.h"

enum { ORPHANS_NAMED = 4 };

static const input_state NO_INPUT;

/* A data folder starts as a copy of `model`, if there is one. */
static bool fill_data_folder(game *g, const char *folder, const char *model, problem *why) {
    problem cause;
    const bool whole =
        !os_is_folder(model) || os_folder_copy(model, folder, DATA_FOLDER_LIMIT, &cause);
    if (!os_folder_make(folder, why)) return false;
    if (!whole) {
        game_warn(g, g->build, WARNING_FILE, "the mode's data folder was not copied whole: %s",
                  cause.text);
    }
    return true;
}

/* A data/ that is a link could lead anywhere, so it counts as none. */
static os_path shipped_data(const game *g) {
    const os_path data = os_path_in(g->home.text, "data");
    return os_is_link(data.text) ? os_path_of("") : data;
}

/* Without this, a file that its author adds or edits would never reach a mode that has run once. */
static void update_data_folder(const game *g) {
    if (!g->options.live || !os_is_folder(g->data.text)) return;
    const os_path known = os_path_in(os_path_parent(g->data.text).text, "data-as-shipped");
    datafolder_update(shipped_data(g).text, known.text, g->data.text);
}

static bool take_step(exchange *x, unsigned flags, unpacker *delta) {
    (void)flags;
    launch *l = x->context;
    return ++l->steps <= 2 && delta_apply(&l->state, delta); /* a start, and a trial's tick */
}

static remote *start_runner(const game *g, build *b, const char *data, problem *why) {
    return remote_start(&(remote_plan){b, g->home.text, data, g->options.environment,
                                       g->options.memory_limit, g->options.in_process},
                        why);
}

void game_expect_build(game *g) {
    reserve *r = &g->reserve;
    if (r->build || !g->started || g->options.in_process) return;
    problem why; /* whatever fails now is tried again, and reported, when the build has come */
    r->build = build_new(&why);
    r->throwaway = os_scratch_path("trial");
    if (!r->build || !os_folder_make(r->throwaway.text, &why)) return;
    r->trial = start_runner(g, r->build, r->throwaway.text, &why);
    r->real = start_runner(g, r->build, g->data.text, &why);
}

void launch_drop_reserve(game *g) {
    remote_free(g->reserve.trial);
    remote_free(g->reserve.real);
    build_free(g->reserve.build);
    if (g->reserve.throwaway.text[0] != '\0') os_remove(g->reserve.throwaway.text, NULL);
    g->reserve = (reserve){0};
}

static bool is_for(const remote *reserved, const build *b) {
    return reserved && reserved->build == b;
}

static game_status load(launch *l, build *b, remote **reserved, const char *data, problem *why) {
    l->exchange.remote =
        is_for(*reserved, b) ? *reserved : start_runner(l->exchange.game, b, data, why);
    if (l->exchange.remote == *reserved) *reserved = NULL;
    if (!l->exchange.remote) return GAME_REFUSED;
    const game_status status = exchange_run(&l->exchange, why);
    if (status != GAME_OK || b->mode) return status;
    problem_set(why, "it did not say what mode it is");
    return GAME_REFUSED;
}

static void begin(launch *l, game *g, bool trial) {
    *l = (launch){
        .exchange = {
            .game = g, .step = take_step, .context = l, .trial = trial, .unread = &l->unread}};
}

game_status launch_trial(launch *l, game *g, build *b, problem *why) {
    begin(l, g, true);
    update_data_folder(g);
    l->throwaway = is_for(g->reserve.trial, b) ? g->reserve.throwaway : os_scratch_path("trial");
    const os_path model = os_is_folder(g->data.text) ? g->data : shipped_data(g);
    if (!fill_data_folder(g, l->throwaway.text, model.text, why)) return GAME_REFUSED;
    return load(l, b, &g->reserve.trial, l->throwaway.text, why);
}

static game_status start(launch *l, const launch_plan *plan, problem *why) {
    const game *g = l->exchange.game;
    buffer *request = exchange_begin(&l->exchange, MESSAGE_START, &NO_INPUT, plan->can_undo);
    pack_number(request, plan->kind);
    setup_pack(plan->setup, request);
    if (plan->state) {
        snapshot offered = {0};
        snapshot_copy(&offered, plan->state);
        if (plan->with_orphans) snapshot_merge(&offered, &g->orphans);
        delta_encode(NULL, &offered, request);
        snapshot_free(&offered);
    }
    const game_status status = exchange_run(&l->exchange, why);
    if (status != GAME_OK || l->steps == 1) return status;
    problem_set(why, "the mode's process sent no state");
    return GAME_REFUSED;
}

game_status launch_render(launch *l, bool can_undo, problem *why) {
    pack_number(exchange_begin(&l->exchange, MESSAGE_RENDER, &NO_INPUT, can_undo), false);
    return exchange_run(&l->exchange, why);
}

game_status launch_try(launch *l, const launch_plan *plan, problem *why) {
    const game_status status = start(l, plan, why);
    if (status != GAME_OK) return status;
    if (l->state.head.outcome) return launch_render(l, plan->can_undo, why);
    buffer *request = exchange_begin(&l->exchange, MESSAGE_TICKS, &NO_INPUT, plan->can_undo);
    pack_number(request, 1);
    pack_number(request, true);
    return exchange_run(&l->exchange, why);
}

/* A read-only or full disk is no reason not to play. */
static bool make_data_folder(game *g, build *b, problem *why) {
    if (os_is_folder(g->data.text)) return true;
    const os_path model = shipped_data(g);
    if (fill_data_folder(g, g->data.text, model.text, why)) return true;
    if (!g->options.live) return false;
    game_warn(g, b, WARNING_FILE, "the files that the game writes last only until you quit: %s",
              why->text);
    launch_drop_reserve(g); /* its runners were given the old folder */
    g->data = os_scratch_path("data");
    return fill_data_folder(g, g->data.text, model.text, why);
}

game_status launch_real(launch *l, game *g, const launch_plan *plan, problem *why) {
    begin(l, g, false);
    if (!make_data_folder(g, plan->build, why)) return GAME_REFUSED;
    if (plan->kind != START_RESTORE) update_data_folder(g);
    const game_status status = load(l, plan->build, &g->reserve.real, g->data.text, why);
    return status == GAME_OK ? start(l, plan, why) : status;
}

static void warn_of_orphans(game *g, build *b, const snapshot *unread) {
    table known = {0};
    for (field f = {0}; snapshot_next(&g->orphans, &f);) table_add(&known, f.name);
    buffer list = {0};
    int count = 0;
    for (field f = {0}; snapshot_next(unread, &f);) {
        if (table_add(&known, f.name) && count++ < ORPHANS_NAMED)
            buffer_format(&list, ", \"%s\"", f.name);
    }
    if (count > ORPHANS_NAMED) buffer_format(&list, " and %d more", count - ORPHANS_NAMED);
    if (count > 0) {
        game_warn(g, b, WARNING_RESHAPED,
                  "`save` no longer names %s; the host keeps %s for a later build", list.data + 2,
                  count > 1 ? "them" : "it");
    }
    buffer_free(&list);
    table_free(&known);
}

static void swap(snapshot *a, snapshot *b) {
    const snapshot held = *a;
    *a = *b;
    *b = held;
}

void launch_adopt(launch *l) {
    game *g = l->exchange.game;
    remote_free(g->remote);
    g->remote = l->exchange.remote;
    l->exchange.remote = NULL;
    warn_of_orphans(g, g->remote->build, &l->unread);
    swap(&g->now, &l->state);
    swap(&g->orphans, &l->unread);
    exchange_show_frame(&l->exchange);
    g->at_fault = false;
    g->waiting_may_fit = true;
}

void launch_end(launch *l) {
    remote_free(l->exchange.remote);
    exchange_end(&l->exchange);
    snapshot_free(&l->state);
    snapshot_free(&l->unread);
    if (l->throwaway.text[0] != '\0') os_remove(l->throwaway.text, NULL);
}

game_status launch_replace(game *g, const snapshot *state, start_kind kind, bool can_undo,
                           problem *why) {
    launch l;
    const game_status status =
        launch_real(&l, g, &(launch_plan){g->build, &g->setup, kind, state, can_undo, true}, why);
    if (status == GAME_OK) {
        launch_adopt(&l);
        if (!g->detached) exchange_commit(&l.exchange);
    }
    launch_end(&l);
    return status;
}

game_status launch_restore(game *g, const snapshot *state, problem *why) {
    const game_status status = launch_replace(g, state, START_RESTORE, game_can_undo(g), why);
    if (status == GAME_OK && !g->detached) journal_note(g, NULL);
    return status;
}
