/* The editor's screen: its brushes and buttons, what they do and how they look. */
#ifndef BATTLE_PALETTE_H
#define BATTLE_PALETTE_H

#include "state.h"

/* Handles a tick's input while the editor is open. In `update`. */
void palette_update(ph_state *s);

/* Draws the editor's side column and key hints. */
void palette_draw(const ph_state *s);

#endif
