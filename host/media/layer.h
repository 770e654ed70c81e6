/* A frame is an array of layers, drawn in order over PH_BACKGROUND. */
#ifndef MEDIA_LAYER_H
#define MEDIA_LAYER_H

#include "wire/drawlist.h"

/* A layer is clear wherever its list draws nothing. */
typedef struct layer {
    const drawlist *list;
    const char *assets; /* the folder that its images are in; NULL for none */
    float canvas_width, canvas_height;
    ph_box box;   /* in pixels: the canvas is stretched onto it, and clipped to it */
    bool trusted; /* the host's own, whose images may also be named by absolute path */
} layer;

/* The largest box of the canvas's shape in the middle of `area`, on whole pixels. */
ph_box layer_fit(float canvas_width, float canvas_height, ph_box area);

#endif
