/* Paints bitmaps: as they are, or turned and stretched. */
#include "media/paint/blend.h"
#include "media/paint/mark.h"

enum { BATCH = 128 };

/* A place in a bitmap is counted in whole fractions of a pixel, so that stepping along a row comes
 * to the very same places wherever it starts. */
enum { FRACTION_BITS = 20, FRACTIONS = 1 << FRACTION_BITS };

typedef struct place {
    int64_t x, y;
} place;

void mark_paint_stamp(const mark *m, const bitmap *target, area part) {
    for (int y = part.top; y < part.bottom; y++) {
        const pixel *from = bitmap_at(m->stamp.source, part.left - m->stamp.x, y - m->stamp.y);
        blend_pixels(bitmap_at(target, part.left, y), from, area_width(part), m->color);
    }
}

static int64_t fractions(double pixels) { return (int64_t)(pixels * FRACTIONS); }

/* Whether any of the four pixels around the place is in the bitmap. */
static bool touches(const bitmap *b, place at) {
    return at.x > -FRACTIONS && at.x < (int64_t)b->width * FRACTIONS && at.y > -FRACTIONS &&
           at.y < (int64_t)b->height * FRACTIONS;
}

static pixel pixel_or_clear(const bitmap *b, int x, int y) {
    return x >= 0 && x < b->width && y >= 0 && y < b->height ? *bitmap_at(b, x, y) : 0;
}

static pixel sample(const bitmap *b, place at) {
    const int x = (int)(at.x >> FRACTION_BITS);
    const int y = (int)(at.y >> FRACTION_BITS);
    const uint32_t across = (uint32_t)(at.x >> (FRACTION_BITS - 8)) & 255;
    const uint32_t down = (uint32_t)(at.y >> (FRACTION_BITS - 8)) & 255;
    if (x >= 0 && x + 1 < b->width && y >= 0 && y + 1 < b->height) {
        const pixel *p = bitmap_at(b, x, y);
        return pixel_mix(pixel_mix(p[0], p[1], across),
                         pixel_mix(p[b->stride], p[b->stride + 1], across), down);
    }
    return pixel_mix(
        pixel_mix(pixel_or_clear(b, x, y), pixel_or_clear(b, x + 1, y), across),
        pixel_mix(pixel_or_clear(b, x, y + 1), pixel_or_clear(b, x + 1, y + 1), across), down);
}

/* The place under the first pixel of the target's row `y`. */
static place row_start(const mark_warp *w, int y) {
    const double right = 0.5 - w->x;
    const double down = y + 0.5 - w->y;
    return (place){
        fractions((w->source->width - 1) / 2.0 + right * w->right_x + down * w->down_x),
        fractions((w->source->height - 1) / 2.0 + right * w->right_y + down * w->down_y)};
}

static place stepped(place from, place step, int count) {
    return (place){from.x + step.x * count, from.y + step.y * count};
}

void mark_paint_warp(const mark *m, const bitmap *target, area part) {
    const bitmap *source = m->warp.source;
    const place step = {fractions(m->warp.right_x), fractions(m->warp.right_y)};
    for (int y = part.top; y < part.bottom; y++) {
        const place start = row_start(&m->warp, y);
        int x = part.left;
        int end = part.right;
        while (x < end && !touches(source, stepped(start, step, x))) x++;
        while (x < end && !touches(source, stepped(start, step, end - 1))) end--;
        for (; x < end; x += BATCH) {
            pixel batch[BATCH];
            const int count = least(end - x, BATCH);
            for (int i = 0; i < count; i++) batch[i] = sample(source, stepped(start, step, x + i));
            blend_pixels(bitmap_at(target, x, y), batch, count, m->color);
        }
    }
}
