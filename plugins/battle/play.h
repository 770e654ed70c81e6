/* The one way in which a game changes, whether by mouse, key, command or computer: each call
 * applies the rules, and then sees to the log, the score, undo and the animation. Play only,
 * and never while the editor is open. */
#ifndef BATTLE_PLAY_H
#define BATTLE_PLAY_H

#include "state.h"

/* Starts a battle on the map, under the rules that the state already has. */
void play_start(ph_state *s, const map *m);

/* Each of these takes an action that the rules allow. With no target, play_order only moves. */
clash play_order(ph_state *s, order o);
void play_wait(ph_state *s, int who);
void play_end_turn(ph_state *s);

/* Does one tick of the computer's turn: some thinking, and an action if the last has been shown. */
void play_computer(ph_state *s, int level);

/* Tells the host the verdict of a battle that is decided. */
void play_finish(ph_state *s);

/* Whether the unit still has a use in this turn: a move to make, or an enemy in range. */
bool play_has_use(const battle *b, const unit *u);

/* The first unit after `after`, which may be NOBODY, that has a use; or NOBODY. */
int play_next_unit(const battle *b, int after);

#endif
