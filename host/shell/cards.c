/* Keeps the launcher's cards in step with the plugin folders, a little work at a time. */
#include "shell/app.h"

#include "base/mem.h"
#include "base/str.h"
#include "media/picture.h"
#include "os/file.h"
#include "os/system.h"
#include "store/phrases.h"
#include "store/places.h"
#include "store/slots.h"

#include <math.h>

enum { PREVIEW_SEED = 7, LARGEST_SCALE = 4 };

static void forget(card *cards, size_t count) {
    for (size_t i = 0; cards && i < count; i++) {
        free(cards[i].title);
        free(cards[i].summary);
        cards[i] = (card){0};
    }
}

void launcher_forget_cards(launcher *l) { forget(l->cards, l->modes.count); }

void launcher_free(launcher *l) {
    launcher_forget_cards(l);
    free(l->cards);
    catalog_free(&l->modes);
    if (l->watch) os_watch_free(l->watch);
}

card *launcher_card(shell *sh, size_t index) {
    card *c = &sh->launcher.cards[index];
    const catalog_entry *entry = &sh->launcher.modes.items[index];
    if (c->title || !entry->mode) return c;
    table phrases = {0};
    phrases_load(&phrases, os_path_in(places_home_of_library(entry->library).text, "assets").text,
                 sh->prefs.language, (warner){0});
    c->title = mem_string(phrases_get(&phrases, entry->mode->title));
    c->summary = mem_string(phrases_get(&phrases, entry->mode->summary));
    table_free(&phrases);
    const slot autosave = slot_auto(entry->mode->id);
    c->has_autosave = slot_exists(&autosave);
    return c;
}

/* Pictures are made for whole multiples of their size, so that resizing seldom needs new ones. */
static int wanted_scale(const shell *sh) {
    return ph_clamp_int((int)ceilf(frame_stage(sh).w / PH_WIDTH), 1, LARGEST_SCALE);
}

static os_path picture_path(const shell *sh, size_t index, int scale) {
    char ending[32];
    str_format(ending, sizeof ending, "-%s-%d.png", sh->prefs.language, scale);
    const os_path cached = catalog_cache_path(&sh->launcher.modes.items[index], ending);
    const char *spare = sh->launcher.spare_folder.text;
    return *spare == '\0' ? cached : os_path_in(spare, "%s", os_path_name(cached.text));
}

os_path launcher_picture(shell *sh, size_t index) {
    card *c = &sh->launcher.cards[index];
    const int wanted = wanted_scale(sh);
    if (c->picture_scale >= 0 && c->picture_scale != wanted &&
        os_is_file(picture_path(sh, index, wanted).text))
        c->picture_scale = wanted;
    return c->picture_scale > 0 ? picture_path(sh, index, c->picture_scale) : os_path_of("");
}

static bool write_picture(const shell *sh, const game *g, size_t index, int scale) {
    const os_path png = picture_path(sh, index, scale);
    problem why;
    return os_folder_make(os_path_parent(png.text).text, &why) &&
           picture_save(game_frame(g), game_mode(g)->width, game_mode(g)->height, game_assets(g),
                        CARD_PICTURE_WIDTH * scale, CARD_PICTURE_HEIGHT * scale, png.text,
                        (warner){0}, &why);
}

static bool keep_picture(shell *sh, const game *g, size_t index, int scale) {
    launcher *l = &sh->launcher;
    if (write_picture(sh, g, index, scale)) return true;
    if (l->spare_folder.text[0] != '\0') return false;
    l->spare_folder = os_scratch_path("cards");
    launcher_forget_cards(l);
    return write_picture(sh, g, index, scale);
}

static bool draw_picture(shell *sh, size_t index, int scale) {
    config *defaults = config_open_defaults((warner){0});
    game *g = game_open(&(game_options){.library = sh->launcher.modes.items[index].library,
                                        .config = defaults,
                                        .language = sh->prefs.language,
                                        .hang_seconds = sh->prefs.hang_seconds,
                                        .memory_limit = sh->prefs.memory_limit,
                                        .listener = {.context = sh, .waiting = shell_wait}});
    problem why;
    const bool drawn = game_reload(g, false, &why) == GAME_OK &&
                       game_start(g, PREVIEW_SEED, &why) == GAME_OK &&
                       game_render_preview(g, &why) == GAME_OK && keep_picture(sh, g, index, scale);
    game_close(g);
    config_free(defaults);
    return drawn;
}

/* Returns whether there was anything to do. */
static bool work_on(shell *sh, size_t index, bool with_picture) {
    launcher *l = &sh->launcher;
    const catalog_entry *entry = &l->modes.items[index];
    const int scale = l->cards[index].picture_scale;
    const int wanted = wanted_scale(sh);
    if (!entry->examined) {
        catalog_examine(&l->modes, index, &(game_listener){.context = sh, .waiting = shell_wait},
                        true);
        return true;
    }
    if (!with_picture || entry->trouble || scale < 0 || scale == wanted) return false;
    l->cards[index].picture_scale = draw_picture(sh, index, wanted) ? 0 : -1;
    return true;
}

static void work(shell *sh) {
    launcher *l = &sh->launcher;
    l->busy = false;
    for (size_t i = 0; i < l->modes.count && !l->busy; i++)
        l->busy = l->cards[i].seen && work_on(sh, i, true);
    for (size_t i = 0; i < l->modes.count && !l->busy; i++) l->busy = work_on(sh, i, false);
    if (!l->busy && !l->swept) catalog_sweep_cache(&l->modes);
    l->swept |= !l->busy;
}

static void rescan(launcher *l) {
    const size_t old_count = l->modes.count;
    if (!catalog_scan(&l->modes) && l->cards) return;
    forget(l->cards, old_count);
    free(l->cards);
    l->cards = mem_alloc(l->modes.count * sizeof(card));
    l->swept = false;
}

static void play_chosen(shell *sh) {
    launcher *l = &sh->launcher;
    const os_path chosen = l->chosen;
    l->chosen.text[0] = '\0';
    mode_source source;
    problem why;
    if (!shell_succeeded(
            sh, source_open(&source, chosen.text, BUILD_CHECKED, &why) ? GAME_OK : GAME_REFUSED,
            &why))
        return;
    shell_play(sh, &(shell_plan){.source = &source, .fresh = l->chosen_fresh}, &why);
}

static void start_watching(launcher *l) {
    l->watch = os_watch_new();
    os_folder_make(places_path(PLACE_USER_PLUGINS).text, NULL);
    os_watch_add(l->watch, places_path(PLACE_PLUGINS).text, true);
    os_watch_add(l->watch, places_path(PLACE_USER_PLUGINS).text, true);
}

void launcher_update(shell *sh) {
    launcher *l = &sh->launcher;
    if (!l->cards) { /* the first frame waits for nothing more than this */
        rescan(l);
        l->busy = true;
        return;
    }
    const bool was_watching = l->watch != NULL;
    if (!was_watching) start_watching(l);
    if (!was_watching || os_watch_changed(l->watch)) rescan(l);
    (l->chosen.text[0] != '\0' ? play_chosen : work)(sh);
}
