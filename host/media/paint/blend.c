/* The innermost loops of painting. They work on four pixels at once, through the vector types of
 * gcc and clang, which become SSE2 or NEON. */
#include "media/paint/blend.h"

#include <string.h>

typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t halves __attribute__((vector_size(16))); /* two channels of each pixel */

static inline quad load(const pixel *from) {
    quad q;
    memcpy(&q, from, sizeof q);
    return q;
}

static inline void store(pixel *to, quad q) { memcpy(to, &q, sizeof q); }

static inline quad four(pixel p) { return (quad){p, p, p, p}; }

/* Rounds as pixel_scale does, so that it does not matter where a row is cut. */
static inline quad multiply(quad q, halves red_blue, halves alpha_green) {
    const halves low = (((halves)q & 0xFF) * red_blue + 0xFF) >> 8;
    const halves high = (((halves)q >> 8) * alpha_green + 0xFF) & 0xFF00;
    return (quad)(low | high);
}

static inline quad over(quad top, quad under) {
    const quad clearness = ~top >> 24;
    const halves both = (halves)(clearness | clearness << 16);
    return top + multiply(under, both, both);
}

static inline quad tinted(quad q, quad tint) {
    return multiply(q, (halves)tint & 0xFF, (halves)tint >> 8);
}

void blend_color(pixel *row, int count, pixel color) {
    const quad colors = four(color);
    int x = 0;
    if (color >> 24 == 255) {
        for (; x + 4 <= count; x += 4) store(row + x, colors);
    } else {
        for (; x + 4 <= count; x += 4) store(row + x, over(colors, load(row + x)));
    }
    for (; x < count; x++) row[x] = pixel_over(color, row[x]);
}

void blend_pixels(pixel *row, const pixel *from, int count, pixel tint) {
    const quad tints = four(tint);
    int x = 0;
    if (tint == PIXEL_WHITE) {
        for (; x + 4 <= count; x += 4) store(row + x, over(load(from + x), load(row + x)));
        for (; x < count; x++) row[x] = pixel_over(from[x], row[x]);
        return;
    }
    for (; x + 4 <= count; x += 4) {
        store(row + x, over(tinted(load(from + x), tints), load(row + x)));
    }
    for (; x < count; x++) row[x] = pixel_over(tinted(four(from[x]), tints)[0], row[x]);
}

static inline quad mixed(quad a, quad b, quad amounts) {
    const halves of_b = (halves)(amounts | amounts << 16);
    const halves of_a = 256 - of_b;
    const halves low = (((halves)a & 0xFF) * of_a + ((halves)b & 0xFF) * of_b) >> 8;
    const halves high = (((halves)a >> 8) * of_a + ((halves)b >> 8) * of_b) & 0xFF00;
    return (quad)(low | high);
}

void blend_mix(pixel *row, const pixel *other, const uint32_t *amounts, int count) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        store(row + x, mixed(load(row + x), load(other + x), load(amounts + x)));
    }
    for (; x < count; x++) row[x] = pixel_mix(row[x], other[x], amounts[x]);
}
