/* Frames as PNG files. This needs no window and no display, and gives a window's pixels. */
#ifndef MEDIA_PICTURE_H
#define MEDIA_PICTURE_H

#include "base/problem.h"
#include "media/layer.h"

enum { PICTURE_SIDE_LIMIT = 8192 };

/* Replaces the file `png` atomically. Each missing or broken image is one warning. */
bool picture_save_layers(const layer *layers, size_t count, int width, int height, const char *png,
                         warner warnings, problem *why);

/* The same for one untrusted list, whose canvas keeps its shape in the middle of the picture. */
bool picture_save(const drawlist *list, float canvas_width, float canvas_height, const char *assets,
                  int width, int height, const char *png, warner warnings, problem *why);

#endif
