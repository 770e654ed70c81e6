/* How tiles look. */
#ifndef LINK_FACES_H
#define LINK_FACES_H

#include <playhost/color.h>
#include <playhost/geometry.h>

/* The colour that stands for a kind in sparks and in the terminal. */
ph_color link_face_color(int kind);

/* Draws a tile of a kind, or an obstacle. `tint` colours the tile under its picture, and its
 * opacity fades both. Drawing only. */
void link_draw_tile(int content, ph_box box, ph_color tint);

#endif
