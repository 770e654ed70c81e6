/* How ground and units look, wherever they are drawn. Drawing only. */
#ifndef BATTLE_ART_H
#define BATTLE_ART_H

#include "map.h"

#include <playhost.h>

extern const char *const TYPE_NAMES[TYPES]; /* untranslated */
extern const char *const TURN_NAMES[SIDES];
extern const ph_color SIDE_COLORS[SIDES];

/* Draws the cells of the terrain that show in `window`. */
void art_terrain(const terrain *t, ph_grid grid, ph_box window);

/* Draws the disc or the tile that a side's figures stand on, in a square. */
void art_base(ph_box box, int side, ph_color color, float opacity);

/* Draws a unit's token in a square. Red's are round and face right; blue's are square and face
 * left. `color` is the side's own, unless the unit is spent or hit. */
void art_token(ph_box box, int side, int type, ph_color color, float opacity);

/* The same in the side's own colour. */
void art_unit(ph_box box, const unit *u);

/* Draws what one of a position's letters stands for, in a square. */
void art_letter(ph_box box, char letter);

/* Green, yellow or orange, for that share (0 to 1) of full health. */
ph_color art_health_color(float share);

/* Draws the launcher's picture over the whole canvas. */
void art_cover(void);

#endif
