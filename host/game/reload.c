/* Moves a game from one build to another, as a transaction. */
#include "game/parts.h"

#include "base/hash.h"
#include "base/str.h"
#include "os/file.h"
#include "os/library.h"

void reload_switch_to(game *g, build *b) {
    if (b == g->build) return;
    if (b == g->waiting) g->waiting = NULL;
    if (b != g->previous) build_free(g->previous);
    g->previous = g->build;
    g->build = b;
}

static bool is_same_mode(const game *g, const build *b, problem *why) {
    return str_equal(b->mode->id, g->build->mode->id) ||
           problem_set(why, "its id is now %s, and the game in progress is of %s", b->mode->id,
                       g->build->mode->id);
}

static game_status take_over(game *g, const launch_plan *plan, problem *why) {
    launch l;
    const game_status status = launch_real(&l, g, plan, why);
    if (status == GAME_OK) {
        launch_adopt(&l);
        reload_switch_to(g, plan->build);
        setup_copy(&g->setup, plan->setup);
        g->assisted = true;
        if (!g->detached) journal_note(g, NULL);
    }
    launch_end(&l);
    return status;
}

/* `state` has no transient part, since those bytes mean nothing to another build. */
static game_status move_game(game *g, build *b, const snapshot *state, problem *why) {
    setup carried = {0};
    const launch_plan plan = {b, &carried, START_RESTORE, state, game_can_undo(g), true};
    launch trial;
    game_status status = launch_trial(&trial, g, b, why);
    if (status == GAME_OK) {
        const bool fits =
            is_same_mode(g, b, why) && settings_carry(g, b->mode, &g->setup, true, &carried, why);
        status = fits ? launch_try(&trial, &plan, why) : GAME_REFUSED;
    }
    launch_end(&trial);
    if (status == GAME_OK) status = take_over(g, &plan, why);
    setup_free(&carried);
    return status;
}

static game_status move_game_as_it_stands(game *g, build *b, problem *why) {
    const snapshot lasting = snapshot_lasting(&g->now);
    return move_game(g, b, &lasting, why);
}

static bool apply_assignments(const game *g, const description *mode, problem *why) {
    const names *assignments = g->options.assignments;
    for (size_t i = 0; assignments && i < assignments->count; i++) {
        if (!config_override(g->options.config, mode, assignments->items[i], why)) return false;
    }
    return true;
}

/* With no game to carry, a build has only to load. */
static game_status take_first(game *g, build *b, problem *why) {
    launch trial;
    const game_status status = launch_trial(&trial, g, b, why);
    launch_end(&trial);
    if (status != GAME_OK) return status;
    if (!apply_assignments(g, b->mode, why)) return GAME_BAD_SETTING;
    reload_switch_to(g, b);
    game_open_folders(g, b->mode->id);
    g->at_fault = false;
    return g->wants_start ? game_start(g, g->wanted_seed, why) : GAME_OK;
}

static game_status take_build(game *g, const buffer *library, problem *why) {
    build *b = g->reserve.build ? g->reserve.build : build_new(why);
    if (!b) return GAME_REFUSED;
    g->reserve.build = NULL;
    game_status status = GAME_REFUSED;
    if (build_fill(b, library, g->seen_hash, why))
        status = g->started ? move_game_as_it_stands(g, b, why) : take_first(g, b, why);
    launch_drop_reserve(g);
    if (b == g->build) return status;
    if (b->mode && g->started) {
        g->waiting = b;
        g->waiting_may_fit = false;
    } else {
        build_free(b);
    }
    if (status == GAME_REFUSED) problem_set(why, "%s: %s", g->library.text, why->text);
    return status;
}

static bool read_library(const game *g, buffer *library, problem *why) {
    if (!os_file_read(g->library.text, BUILD_SIZE_LIMIT, library, why)) return false;
    return os_library_inspect(library->data, library->size, why) == OS_LIBRARY_WHOLE ||
           problem_set(why, "%s: %s", g->library.text, why->text);
}

static game_status consider(game *g, const buffer *library, bool whole, problem *why) {
    /* A file that is missing and one that is empty differ only in what is wrong with them. */
    const uint64_t seed = whole ? 0 : hash_text(0, why->text);
    const uint64_t hash = hash_bytes(seed, library->data, library->size);
    if (hash == g->seen_hash) return GAME_UNCHANGED;
    g->seen_hash = hash;
    build_free(g->waiting);
    g->waiting = NULL;
    if (g->build && g->build->hash == hash) return GAME_UNCHANGED;

    const game_status status = whole ? take_build(g, library, why) : GAME_REFUSED;
    return start_remember_failure(g, status, why);
}

game_status game_reload(game *g, bool patient, problem *why) {
    buffer library = {0};
    const bool whole = read_library(g, &library, why);
    const game_status status = whole || !patient ? consider(g, &library, whole, why) : GAME_NOT_YET;
    buffer_free(&library);
    return status;
}

bool game_runs_newest_build(const game *g) { return g->started && g->build->hash == g->seen_hash; }

bool game_has_waiting_build(const game *g) { return g->waiting != NULL; }

bool game_offer_to_waiting_build(game *g) {
    if (!g->waiting || !g->waiting_may_fit) return false;
    g->waiting_may_fit = false;
    problem why;
    if (move_game_as_it_stands(g, g->waiting, &why) == GAME_OK) return true;
    game_warn(g, NULL, WARNING_REFUSED, "the new build still cannot take the game: %s", why.text);
    return false;
}

game_status game_rewind_waiting_build(game *g, int64_t tick, problem *why) {
    snapshot state = {0};
    moment then;
    history_find(&g->history, (uint64_t)tick, &state, &then);
    buffer_clear(&state.transient);
    const bool was_detached = g->detached;
    g->detached = true; /* so that the move adds nothing to history */
    const game_status status = move_game(g, g->waiting, &state, why);
    g->detached = was_detached;
    if (status == GAME_OK) journal_detach(g, &then);
    snapshot_free(&state);
    return status;
}

game_status game_restart_waiting_build(game *g, uint32_t seed, problem *why) {
    game_open_folders(g, g->waiting->mode->id);
    const game_status status = start_with(g, g->waiting, seed, "", why);
    game_open_folders(g, g->build->mode->id);
    return status;
}

bool game_has_previous_build(const game *g) { return g->previous && g->started; }

game_status game_use_previous_build(game *g, problem *why) {
    if (game_has_previous_build(g)) return move_game_as_it_stands(g, g->previous, why);
    problem_set(why, "there is no previous build");
    return GAME_REFUSED;
}
