/* The baseline for frames: a plain SDL2 program that draws the whole scene with SDL's renderer.
 *
 * It is given every advantage. Its textures are made beforehand, at their shown size and already
 * tinted; its boxes have square corners and no shading; nothing is smoothed; it runs no game; and
 * its software renderer goes straight to the window, which is SDL's quickest way with no GPU. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include "media/layer.h"

typedef struct plain plain;

/* Opens a window of the canvas's usual size. NULL if it cannot. */
plain *plain_open(void);
void plain_close(plain *p);

/* Takes the scene that plain_draw is to draw. */
void plain_prepare(plain *p, const layer *shown);
void plain_draw(plain *p);

#endif
