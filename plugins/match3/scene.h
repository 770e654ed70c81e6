/* What the screen is showing. The rules resolve a move at once; the scene then plays the same move
 * slowly, on its own copies of the game and the generator. It is transient: nothing here affects
 * play, and all zeroes shows the game as it stands. */
#ifndef MATCH3_SCENE_H
#define MATCH3_SCENE_H

#include "art.h"
#include "game.h"

enum {
    SWAP_TICKS = 9,
    CLEAR_TICKS = 13,
    FALL_TICKS = 15,
    SHUFFLE_TICKS = 40,
    REFUSAL_TICKS = 18,
    NUDGE_TICKS = 60, /* for which a hint moves, before it is only a frame */
    CHEER_TICKS = 44,
    SHAKE_TICKS = 14,
    SCENE_QUEUE = 16
};

typedef enum phase { RESTING, SWAPPING, CLEARING, FALLING, SHUFFLING } phase;

typedef struct scene {
    phase phase;
    int age; /* in ticks, of the phase */
    game game;
    ph_rng rng;
    report report;
    wave wave;
    drops fallen;
    board unshuffled;
    int queued;
    swap queue[SCENE_QUEUE]; /* moves that were made while an earlier one was being shown */

    int uncounted; /* points that the score on the screen has yet to roll up to */
    int idle_ticks;
    bool hinting;
    swap hint, refused;
    int cheer; /* which word of praise */
    int nudge_left, refusal_left, cheer_left, shake_left;
    ph_effects effects;
} scene;

/* How many ticks the scene takes to show a move. */
int scene_length(const report *done);

/* Adds a move to be shown. `before` and `rng` are as they were before it was played. */
void scene_add_move(scene *sc, const game *before, ph_rng rng, swap move);

/* Shows two gems changing places and going back. */
void scene_refuse(scene *sc, swap move);

/* Shows the best swap, or says that there is none. */
void scene_hint(scene *sc, const game *g, const rules *r);

/* Plays one tick, with its sounds. `g` is the real game. */
void scene_tick(scene *sc, const game *g, const rules *r);

/* The game to draw: the scene's own while it is behind, and otherwise `g`. */
static inline const game *scene_game(const scene *sc, const game *g) {
    return sc->phase == RESTING ? g : &sc->game;
}

/* How far the phase has got, from 0 to 1. */
float scene_progress(const scene *sc);

/* The word of praise, while `cheer_left` is above 0. */
const char *scene_cheer(const scene *sc);

#endif
