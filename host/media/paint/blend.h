/* Laying pixels over pixels, one at a time or along a row. */
#ifndef MEDIA_PAINT_BLEND_H
#define MEDIA_PAINT_BLEND_H

#include "media/paint/bitmap.h"

#define PIXEL_WHITE 0xFFFFFFFFU

/* Every second channel, which leaves each of them room to be multiplied. */
#define PIXEL_HALF 0x00FF00FFU

/* Each channel times `amount` / 255. */
static inline pixel pixel_scale(pixel p, uint32_t amount) {
    const pixel red_blue = ((p & PIXEL_HALF) * amount + PIXEL_HALF) >> 8;
    const pixel alpha_green = (p >> 8 & PIXEL_HALF) * amount + PIXEL_HALF;
    return (red_blue & PIXEL_HALF) | (alpha_green & ~PIXEL_HALF);
}

static inline pixel pixel_over(pixel top, pixel under) {
    return top + pixel_scale(under, 255 - (top >> 24));
}

/* The pixel that lies `amount` / 256 of the way from `a` to `b`. */
static inline pixel pixel_mix(pixel a, pixel b, uint32_t amount) {
    const pixel red_blue = (a & PIXEL_HALF) * (256 - amount) + (b & PIXEL_HALF) * amount;
    const pixel alpha_green =
        (a >> 8 & PIXEL_HALF) * (256 - amount) + (b >> 8 & PIXEL_HALF) * amount;
    return (red_blue >> 8 & PIXEL_HALF) | (alpha_green & ~PIXEL_HALF);
}

static inline pixel pixel_of(ph_color color) {
    return pixel_scale(color >> 8 | 0xFF000000U, color & 255);
}

/* Lays `color` over `count` pixels. */
void blend_color(pixel *row, int count, pixel color);

/* Lays the pixels of `from`, multiplied by `tint`, over as many of `row`. */
void blend_pixels(pixel *row, const pixel *from, int count, pixel tint);

/* Moves each pixel of `row` towards that of `other`, as pixel_mix does. */
void blend_mix(pixel *row, const pixel *other, const uint32_t *amounts, int count);

#endif
