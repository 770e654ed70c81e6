/* Draws the game. Drawing only. */
#ifndef BATTLE_VIEW_H
#define BATTLE_VIEW_H

#include "state.h"

/* The battlefield, with what the selected unit can do and what threatens it. */
void view_field(const ph_state *s);

/* The card for an order that has a target. */
void view_forecast(const battle *b, order o, ph_grid grid);

/* The editor's draft. */
void view_draft(const ph_state *s);

/* The side column and the key hints of a battle. */
void view_panels(const ph_state *s);

#endif
