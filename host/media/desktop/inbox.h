/* Turns SDL's events into ours. */
#ifndef MEDIA_DESKTOP_INBOX_H
#define MEDIA_DESKTOP_INBOX_H

#include "base/buffer.h"
#include "media/desktop/pads.h"
#include "media/desktop/screen.h"

/* Start with all zeroes, apart from `screen`. */
typedef struct inbox {
    screen *screen;
    pads pads;
    float x, y;       /* the pointer, in pixels */
    bool placed;      /* something has moved it */
    bool pad_pointer; /* a controller has it, so the desktop's own is not where it is */
    int modifiers;
    Uint64 quiet_until; /* in milliseconds */
    buffer text;
} inbox;

void inbox_free(inbox *in);

/* As window_next_event. */
bool inbox_next(inbox *in, int milliseconds, window_event *event);

#endif
