/* Steps through a move's phases, and starts the sounds and effects that go with each. */
#include "scene.h"

#include "player.h"

static const int PHASE_TICKS[] = {[SWAPPING] = SWAP_TICKS,
                                  [CLEARING] = CLEAR_TICKS,
                                  [FALLING] = FALL_TICKS,
                                  [SHUFFLING] = SHUFFLE_TICKS};

/* Each wave of a chain sounds a step higher. */
static const char *const CLEAR_SOUNDS[] = {"sounds/clear-1.wav", "sounds/clear-2.wav",
                                           "sounds/clear-3.wav", "sounds/clear-4.wav",
                                           "sounds/clear-5.wav", "sounds/clear-6.wav"};

static const struct {
    int gems; /* cleared by the move so far */
    const char *word;
} CHEERS[] = {{14, PH_PHRASE("Good!")},
              {24, PH_PHRASE("Excellent!")},
              {36, PH_PHRASE("Dazzling!")},
              {56, PH_PHRASE("Unbelievable!")}};

int scene_length(const report *done) {
    return SWAP_TICKS + done->waves * (CLEAR_TICKS + FALL_TICKS) +
           (done->shuffled ? SHUFFLE_TICKS : 0);
}

float scene_progress(const scene *sc) { return ph_progress(sc->age, PHASE_TICKS[sc->phase]); }

const char *scene_cheer(const scene *sc) { return CHEERS[sc->cheer].word; }

static void enter(scene *sc, phase next) {
    sc->phase = next;
    sc->age = 0;
}

static void begin_move(scene *sc, swap move) {
    sc->report = game_begin_move(&sc->game, move);
    enter(sc, SWAPPING);
    ph_sound("sounds/swap.wav");
}

void scene_add_move(scene *sc, const game *before, ph_rng rng, swap move) {
    sc->hinting = false;
    sc->idle_ticks = 0;
    sc->refusal_left = 0;
    if (sc->phase != RESTING && sc->queued < SCENE_QUEUE) {
        sc->queue[sc->queued++] = move;
        return;
    }
    sc->game = *before;
    sc->rng = rng;
    sc->queued = 0;
    begin_move(sc, move);
}

void scene_refuse(scene *sc, swap move) {
    sc->refused = move;
    sc->refusal_left = REFUSAL_TICKS;
    ph_sound("sounds/refuse.wav");
}

static bool show_hint(scene *sc, const game *g, const rules *r) {
    sc->hinting = player_hint(g, r, &sc->hint);
    sc->nudge_left = sc->hinting ? NUDGE_TICKS : 0;
    return sc->hinting;
}

void scene_hint(scene *sc, const game *g, const rules *r) {
    if (show_hint(sc, g, r)) {
        ph_sound("sounds/hint.wav");
    } else {
        ph_banner("No swap makes a run");
    }
}

/* Sparks for each gem, and the wave's points at the middle of them all. */
static void scatter(scene *sc) {
    const board *b = &sc->game.board;
    const ph_grid grid = art_grid(b);
    const int multiplier = game_multiplier(sc->report.waves);
    float x = 0;
    float y = 0;
    EACH_CELL(at, b) {
        if (!sc->wave.hit[at.row][at.col] || board_cover(b, at) == WALL) continue;
        const ph_box box = art_box(grid, at);
        const bool crate = board_solid(b, at);
        ph_effects_sparks(&sc->effects, art_middle_x(box), art_middle_y(box), grid.cell,
                          crate ? PH_BROWN : art_color(board_gem(b, at).kind));
        if (crate) continue;
        x += art_middle_x(box) / (float)sc->wave.gems;
        y += art_middle_y(box) / (float)sc->wave.gems;
    }
    y = ph_clamp(y, ph_hud_board().y + ph_effects_headroom(PH_MEDIUM), PH_HEIGHT);
    ph_effects_number(&sc->effects, x, y, PH_MEDIUM, sc->wave.gems * GEM_POINTS * multiplier,
                      multiplier > 1 ? PH_YELLOW : PH_WHITE);
}

static void sound_wave(scene *sc) {
    bool blasted = false;
    bool made = false;
    bool cracked = false;
    EACH_CELL(at, &sc->game.board) {
        const cover c = board_cover(&sc->game.board, at);
        blasted |= sc->wave.blasts[at.row][at.col] != NO_BLAST;
        made |= sc->wave.made[at.row][at.col] != NO_POWER;
        cracked |= sc->wave.hit[at.row][at.col] && c != NO_COVER && c != WALL;
    }
    ph_sound(CLEAR_SOUNDS[ph_clamp_int(sc->report.waves, 0, PH_COUNT(CLEAR_SOUNDS) - 1)]);
    if (made) ph_sound("sounds/special.wav");
    if (cracked) ph_sound("sounds/crack.wav");
    if (blasted) ph_sound("sounds/blast.wav");
    if (blasted) sc->shake_left = SHAKE_TICKS;
}

static void cheer(scene *sc) {
    const int before = sc->report.cleared;
    for (int i = 0; i < PH_COUNT(CHEERS); i++) {
        if (before >= CHEERS[i].gems || before + sc->wave.gems < CHEERS[i].gems) continue;
        sc->cheer = i;
        sc->cheer_left = CHEER_TICKS;
    }
}

static void end_move(scene *sc) {
    enter(sc, RESTING);
    if (sc->queued == 0) return;
    begin_move(sc, sc->queue[0]);
    sc->queued--;
    memmove(sc->queue, sc->queue + 1, (size_t)sc->queued * sizeof sc->queue[0]);
}

static void next_wave(scene *sc, const rules *r) {
    if (game_mark_wave(&sc->game, r, &sc->report, &sc->wave)) {
        enter(sc, CLEARING);
        scatter(sc);
        sound_wave(sc);
        cheer(sc);
        return;
    }
    const int points = sc->report.points;
    sc->unshuffled = sc->game.board;
    game_finish_move(&sc->game, r, &sc->rng, &sc->report);
    sc->uncounted += sc->report.points - points;
    if (!sc->report.shuffled) {
        end_move(sc);
        return;
    }
    enter(sc, SHUFFLING);
    ph_sound("sounds/shuffle.wav");
    ph_banner("No swaps left: shuffling");
}

static void resolve_wave(scene *sc, const rules *r) {
    const int points = sc->report.points;
    const int kinds = game_kinds(&sc->game, r);
    const int64_t level = game_level(&sc->game, r);
    game_resolve_wave(&sc->game, r, &sc->wave, &sc->rng, &sc->report, &sc->fallen);
    sc->uncounted += sc->report.points - points;
    enter(sc, FALLING);
    if (game_level(&sc->game, r) > level) ph_sound("sounds/level.wav");
    if (game_kinds(&sc->game, r) > kinds) ph_banner("A new gem joins the board");
}

static void advance(scene *sc, const rules *r) {
    if (++sc->age < PHASE_TICKS[sc->phase]) return;
    if (sc->phase == CLEARING) {
        resolve_wave(sc, r);
    } else if (sc->phase == SHUFFLING) {
        end_move(sc);
    } else {
        next_wave(sc, r);
    }
}

static void idle(scene *sc, const game *g, const rules *r) {
    if (sc->hinting || g->verdict != PLAYING) return;
    const int patience = ph_setting_int("hint_seconds") * PH_TICKS_PER_SECOND;
    if (patience == 0 || ++sc->idle_ticks < patience) return;
    sc->idle_ticks = 0;
    show_hint(sc, g, r);
}

static void count_down(int *ticks) {
    if (*ticks > 0) --*ticks;
}

void scene_tick(scene *sc, const game *g, const rules *r) {
    ph_effects_tick(&sc->effects);
    sc->uncounted -= (sc->uncounted + 4) / 5; /* fast at first, and then one by one */
    count_down(&sc->refusal_left);
    count_down(&sc->cheer_left);
    count_down(&sc->shake_left);
    if (sc->phase == RESTING) {
        count_down(&sc->nudge_left);
        idle(sc, g, r);
    } else {
        advance(sc, r);
    }
}
