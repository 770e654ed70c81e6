/* Begins a game: a new one, a saved one or a recorded one. The game in progress stays until the
 * next has started. */
#include "game/parts.h"

#include "base/str.h"
#include "os/system.h"

#include <playhost/rng.h>

enum { LARGEST_RANDOM_SEED = 99999999 }; /* short enough to read off the screen and type */

static uint32_t seed_from(uint64_t bits) {
    return (uint32_t)ph_rng_int(&(ph_rng){bits}, 1, LARGEST_RANDOM_SEED);
}

uint32_t game_random_seed(void) { return seed_from(os_entropy()); }

static void take_over(game *g, launch *l, const launch_plan *plan) {
    const game_listener *listener = &g->options.listener;
    if (g->started && listener->replacing) listener->replacing(listener->context);
    snapshot_free(&g->orphans);
    launch_adopt(l);
    reload_switch_to(g, plan->build);
    setup_copy(&g->setup, plan->setup);
    settings_note_config(g);
    g->started = true;
    g->assisted = false;
    g->pace = (game_pace){.games = g->pace.games + 1};
    journal_begin(g, plan->state);
    exchange_commit(&l->exchange);
    journal_note(g, NULL);
}

static game_status begin(game *g, const launch_plan *plan, problem *why) {
    launch l;
    game_status status = launch_real(&l, g, plan, why);
    /* With no game to protect, a frame that faults is better met as the new game's own fault. */
    if (status == GAME_OK && g->started && plan->state) status = launch_render(&l, false, why);
    if (status == GAME_OK) take_over(g, &l, plan);
    launch_end(&l);
    return status;
}

game_status start_remember_failure(game *g, game_status status, const problem *why) {
    if (g->started || status == GAME_OK) return status;
    g->obstacle = *why;
    g->at_fault = false;
    if (status == GAME_FAULTED) game_stand_at_fault(g);
    return status;
}

game_status start_with(game *g, build *b, uint32_t seed, const char *staged, problem *why) {
    setup next = {.seed = seed};
    game_status status = GAME_REFUSED;
    if (settings_for_new_game(g, b->mode, staged, &next, why)) {
        status = begin(g, &(launch_plan){.build = b, .setup = &next, .kind = START_NEW}, why);
    }
    if (status == GAME_OK) g->id = g->options.live ? os_entropy() : 0; /* a script must repeat */
    setup_free(&next);
    return start_remember_failure(g, status, why);
}

game_status game_start(game *g, uint32_t seed, problem *why) {
    g->wants_start = true;
    g->wanted_seed = seed;
    if (!g->build) return game_ready(g, why);
    game_status status = start_with(g, g->build, seed, "", why);
    const names *commands = g->options.commands;
    for (size_t i = 0; commands && i < commands->count && status == GAME_OK; i++) {
        status = game_command(g, commands->items[i], NULL, why);
        if (status == GAME_REFUSED)
            problem_set(why, "--do \"%s\": %s", commands->items[i], why->text);
    }
    return status;
}

game_status game_start_next(game *g, problem *why) {
    if (!g->started) return game_ready(g, why);
    const snapshot_head head = g->now.head;
    /* A script's run must repeat, while a player's must not. */
    const uint32_t seed = g->options.live ? game_random_seed() : seed_from(head.generator);
    return start_with(g, g->build, seed, head.next_settings, why);
}

static bool is_ours(const description *mode, const saved_game *saved, problem *why) {
    if (!str_equal(saved->mode_id, mode->id)) {
        return problem_set(why, "it is a game of %s, not of %s", saved->mode_id, mode->id);
    }
    return saved->state.head.mode_version <= mode->version ||
           problem_set(why, "it is from a newer %s: version %d, where this build is version %d",
                       mode->id, saved->state.head.mode_version, mode->version);
}

/* An older version may have had them, or a hand may have mistyped them. */
static void warn_of_unknown_settings(game *g) {
    const description *mode = g->build->mode;
    for (size_t i = 0; i < g->setup.count; i++) {
        const char *name = g->setup.items[i].name;
        if (description_setting(mode, name)) continue;
        game_warn(g, g->build, WARNING_FILE,
                  "the saved setting \"%s\" is ignored, since %s has none of that name", name,
                  mode->id);
    }
}

static game_status start_saved(game *g, const saved_game *saved, bool has_state, problem *why) {
    if (!g->build) return game_ready(g, why);
    setup carried = {0};
    game_status status = GAME_REFUSED;
    if (is_ours(g->build->mode, saved, why) &&
        settings_carry(g, g->build->mode, &saved->setup, false, &carried, why)) {
        status = begin(g,
                       &(launch_plan){.build = g->build,
                                      .setup = &carried,
                                      .kind = has_state ? START_LOAD : START_NEW,
                                      .state = has_state ? &saved->state : NULL},
                       why);
    }
    if (status == GAME_OK) {
        g->id = saved->game_id;
        warn_of_unknown_settings(g);
    }
    setup_free(&carried);
    return status;
}

game_status game_load(game *g, const saved_game *saved, problem *why) {
    const game_status status = start_saved(g, saved, true, why);
    if (status != GAME_OK || !g->options.live) return status;
    /* A live setting is how the player likes things now, not how the game was dealt. */
    const description *mode = g->build->mode;
    for (int i = 0; i < mode->setting_count; i++) {
        if (mode->settings[i].flags & PH_LIVE) game_prefer_config(g, mode->settings[i].name);
    }
    return game_refresh_settings(g, why);
}

game_status start_recorded(game *g, const recording *r, problem *why) {
    g->replaying = true;
    table_free(&g->reads);
    for (size_t i = 0; i < r->steps.count && r->steps.items[i].kind == STEP_READ; i++) {
        if (!table_get(&g->reads, r->steps.items[i].name)) journal_add_read(g, &r->steps.items[i]);
    }
    return start_saved(g, &r->start, r->from_state, why);
}

bool game_save(const game *g, saved_game *saved, problem *why) {
    if (!g->started) return problem_set(why, "there is no game to save: %s", g->obstacle.text);
    savefile_free(saved);
    str_copy(saved->mode_id, sizeof saved->mode_id, g->build->mode->id);
    saved->game_id = g->id;
    setup_copy(&saved->setup, &g->setup);
    snapshot_copy(&saved->state, &g->now);
    buffer_clear(&saved->state.transient);
    snapshot_merge(&saved->state, &g->orphans);
    saved->state.head.assisted |= g->options.live && g->assisted;
    return true;
}
