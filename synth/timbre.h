/* The instruments: what one note sounds like. */
#ifndef SYNTH_TIMBRE_H
#define SYNTH_TIMBRE_H

#include <stddef.h>

enum { SAMPLE_RATE = 44100 };

typedef struct timbre timbre;

typedef struct note {
    const timbre *timbre;
    double start, seconds; /* it dies away for a moment after that */
    double hertz, last_hertz;
    double gain;
} note;

/* NULL if there is none of that name. */
const timbre *timbre_named(const char *name);

/* For how many samples the note can be heard. */
size_t timbre_sample_count(const note *n);

/* Adds that many samples to `samples`. */
void timbre_play(const note *n, double *samples);

#endif
