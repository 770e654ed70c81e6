/* Decides which settings a game gets, and carries the live ones into it. */
#include "game/parts.h"

#include "base/str.h"

static void configured_value(const game *g, const description *mode, const ph_setting *s,
                             char *text, size_t size) {
    config_value(g->options.config, mode->id, s, text, size);
}

void settings_note_config(game *g) {
    const description *mode = g->build->mode;
    table_free(&g->configured);
    for (const ph_setting *s = mode->settings; s < mode->settings + mode->setting_count; s++) {
        char text[SETTING_VALUE_SIZE];
        configured_value(g, mode, s, text, sizeof text);
        table_set(&g->configured, s->name, text);
    }
}

/* No standard value holds a line end, so this mark differs from every one. */
void game_prefer_config(game *g, const char *name) { table_set(&g->configured, name, "\n"); }

/* Returns the game's own value if that is what goes on, and NULL if it is the files'. */
static const setup_value *next_value(const game *g, const description *mode, const ph_setting *s,
                                     char *text, size_t size) {
    configured_value(g, mode, s, text, size);
    const char *noted = table_get(&g->configured, s->name);
    const setup_value *own = setup_find(&g->setup, s->name);
    char standard[SETTING_VALUE_SIZE];
    problem why;
    if (!own || !noted || !str_equal(noted, text) || str_equal(own->text, text)) return NULL;
    if (!setting_parse(s, own->text, standard, sizeof standard, &why)) return NULL;
    str_copy(text, size, standard);
    return own;
}

void game_next_setting(game *g, const ph_setting *setting, char *text, size_t size) {
    next_value(g, g->build->mode, setting, text, size);
}

static bool add_next(game *g, const description *mode, const ph_setting *s, setup *to,
                     problem *why) {
    char text[SETTING_VALUE_SIZE];
    const setup_value *own = next_value(g, mode, s, text, sizeof text);
    /* A path in a save is a stranger's word, so it is not followed: the save has the contents. */
    if (setting_resolve(s, text, game_setting_sources(g), !own, to, why)) return true;
    if (own && own->file_text) setup_set(to, s->name, text, own->file_name, own->file_text);
    return own && own->file_text;
}

static bool add_staged(game *g, const description *mode, char *line, setup *to, problem *why) {
    const char *name = str_split(&line, '=');
    const ph_setting *s = name ? description_setting(mode, name) : NULL;
    if (!s) return problem_set(why, "%s has no setting \"%s\"", mode->id, name ? name : "");
    char text[SETTING_VALUE_SIZE];
    return setting_parse(s, line, text, sizeof text, why) &&
           setting_resolve(s, text, game_setting_sources(g), false, to, why);
}

bool settings_for_new_game(game *g, const description *mode, const char *staged, setup *to,
                           problem *why) {
    char lines[SNAPSHOT_TEXT_SIZE];
    str_copy(lines, sizeof lines, staged);
    char *rest = lines;
    for (char *line = str_split(&rest, '\n'); line; line = str_split(&rest, '\n')) {
        if (!add_staged(g, mode, line, to, why)) return false;
    }
    config_report_unknown(g->options.config, mode->id, mode->settings, mode->setting_count);
    for (const ph_setting *s = mode->settings; s < mode->settings + mode->setting_count; s++) {
        if (!setup_find(to, s->name) && !add_next(g, mode, s, to, why)) return false;
    }
    return true;
}

static bool carry(game *g, const description *mode, const ph_setting *s, bool use_config, setup *to,
                  problem *why) {
    char text[SETTING_VALUE_SIZE];
    const setup_value *old = setup_find(to, s->name);
    if (old) {
        if (!setting_parse(s, old->text, text, sizeof text, why)) return false;
        setup_set(to, s->name, text, old->file_name, old->file_text);
        return true;
    }
    setting_default(s, text, sizeof text);
    char usual[SETTING_VALUE_SIZE];
    str_copy(usual, sizeof usual, text);
    if (use_config) configured_value(g, mode, s, text, sizeof text);
    return setting_resolve(s, text, game_setting_sources(g), !str_equal(text, usual), to, why);
}

bool settings_carry(game *g, const description *mode, const setup *from, bool use_config, setup *to,
                    problem *why) {
    setup_copy(to, from);
    for (int i = 0; i < mode->setting_count; i++) {
        if (!carry(g, mode, &mode->settings[i], use_config, to, why)) return false;
    }
    return true;
}

static bool same_text(const char *a, const char *b) { return a && b ? str_equal(a, b) : a == b; }

bool game_settings_differ(game *g) {
    if (!g->started) return false;
    setup next = {0};
    problem why;
    bool differ = !settings_for_new_game(g, g->build->mode, "", &next, &why);
    for (size_t i = 0; i < next.count; i++) {
        const setup_value *own = setup_find(&g->setup, next.items[i].name);
        differ |= !str_equal(own->text, next.items[i].text) ||
                  !same_text(own->file_text, next.items[i].file_text);
    }
    setup_free(&next);
    return differ;
}

game_status game_set_live(game *g, const char *name, const char *typed, problem *why) {
    const game_status status = game_ready(g, why);
    if (status != GAME_OK) return status;
    const ph_setting *s = description_setting(g->build->mode, name);
    char text[SETTING_VALUE_SIZE];
    if (!s || !(s->flags & PH_LIVE)) {
        problem_set(why, s ? "%s is fixed at a game's start" : "the mode has no setting \"%s\"",
                    name);
        return GAME_REFUSED;
    }
    if (!setting_parse(s, typed, text, sizeof text, why)) return GAME_REFUSED;
    if (str_equal(setup_find(&g->setup, name)->text, text)) return GAME_OK;

    journal_settle(g);
    setup_set(&g->setup, name, text, NULL, NULL);
    const setup_value *value = setup_find(&g->setup, name);
    recording_add(&g->recording,
                  &(step){.kind = STEP_SETTING, .name = value->name, .text = value->text});
    journal_note(g, NULL);
    return play_send_setting(g, value, why);
}

game_status game_refresh_settings(game *g, problem *why) {
    if (!g->remote) return GAME_OK;
    const description *mode = g->build->mode;
    config_report_unknown(g->options.config, mode->id, mode->settings, mode->setting_count);
    game_status status = GAME_OK;
    for (int i = 0; i < mode->setting_count && status == GAME_OK; i++) {
        const ph_setting *s = &mode->settings[i];
        char text[SETTING_VALUE_SIZE];
        if (!(s->flags & PH_LIVE) || next_value(g, mode, s, text, sizeof text)) continue;
        table_set(&g->configured, s->name, text);
        status = game_set_live(g, s->name, text, why);
    }
    return status;
}
