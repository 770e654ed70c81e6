/* The mouse and the keys in a battle. */
#ifndef BATTLE_CONTROL_H
#define BATTLE_CONTROL_H

#include "state.h"

extern const ph_button NEXT_BUTTON, WAIT_BUTTON, UNDO_BUTTON, THREATS_BUTTON, END_BUTTON;
extern const ph_button EDITOR_BUTTON, ZOOM_BUTTON;
extern const ph_box LOG_PANEL;

/* Moves the cursor and the camera over whichever map is shown. Returns whether the mouse is on a
 * cell. In `update`. */
bool control_look(ph_state *s);

/* Handles the rest of a tick's input. In `update`. */
void control_battle(ph_state *s, bool mouse_on_map);

/* What choosing the cursor's cell would have the selected unit do, if anything: move there, or
 * attack the enemy there, first moving if it must. */
bool control_intent(const ph_state *s, order *o);

#endif
