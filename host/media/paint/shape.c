/* Paints shapes with smooth edges. Each is convex, so a row meets it in one span: the inside of
 * that is filled at once, and only the pixels on an edge ask how much of them is covered. */
#include "media/paint/blend.h"
#include "media/paint/mark.h"

#include <math.h>

#define FAR 1e9f

/* Part of a row. It is empty unless `from` is below `to`. */
typedef struct span {
    float from, to;
} span;

static const span NOWHERE = {FAR, -FAR};
static const span EVERYWHERE = {-FAR, FAR};

/* One side of a triangle: a point lies x * `x` + y * `y` + `offset` outside it. */
typedef struct side {
    float x, y, offset;
} side;

typedef struct row {
    const mark *mark;
    side sides[3];
    pixel *pixels;
    pixel color;
    float y;       /* of the pixels' middles */
    int next, end; /* the pixels still to paint */
} row;

static float smaller(float a, float b) { return a < b ? a : b; }
static float larger(float a, float b) { return a > b ? a : b; }

/* How much of a pixel lies within an edge that its middle is `distance` outside. */
static float covered(float distance) { return ph_clamp(0.5f - distance, 0, 1); }

/* The part of `s` in which x * `slope` is at most `limit`. */
static span cut(span s, float slope, float limit) {
    if (fabsf(slope) < 1e-9f) return limit >= 0 ? s : NOWHERE;
    return slope > 0 ? (span){s.from, smaller(s.to, limit / slope)}
                     : (span){larger(s.from, limit / slope), s.to};
}

static span join(span a, span b) {
    if (a.from >= a.to) return b;
    return b.from >= b.to ? a : (span){smaller(a.from, b.from), larger(a.to, b.to)};
}

static span circle_span(float x, float down, float radius) {
    if (fabsf(down) >= radius) return NOWHERE;
    const float half = sqrtf(radius * radius - down * down);
    return (span){x - half, x + half};
}

static span box_span(const mark_box *box, float y, float grown) {
    const float from_edge = box->half_height + grown - fabsf(y - box->y);
    if (from_edge < 0) return NOWHERE;
    const float radius = box->radius + grown;
    float half = box->half_width + grown;
    if (from_edge < radius) half -= radius - sqrtf(from_edge * (2 * radius - from_edge));
    return (span){box->x - half, box->x + half};
}

static float box_coverage(const mark_box *box, float x, float y) {
    const float across = fabsf(x - box->x) - box->half_width + box->radius;
    const float down = fabsf(y - box->y) - box->half_height + box->radius;
    const bool corner = across > 0 && down > 0;
    const float distance =
        (corner ? sqrtf(across * across + down * down) : larger(across, down)) - box->radius;
    return covered(distance) - (box->border > 0 ? covered(distance + box->border) : 0);
}

static span line_span(const mark_line *line, float y, float grown) {
    const float radius = line->radius + grown;
    const float down = y - line->y;
    if (radius <= 0) return NOWHERE;
    span s = cut(EVERYWHERE, line->along_y, radius + down * line->along_x);
    s = cut(s, -line->along_y, radius - down * line->along_x);
    s = cut(s, line->along_x, line->length - down * line->along_y);
    s = cut(s, -line->along_x, down * line->along_y);
    s = join(s, circle_span(0, down, radius));
    s = join(
        s, circle_span(line->along_x * line->length, down - line->along_y * line->length, radius));
    return (span){s.from + line->x, s.to + line->x};
}

static float line_coverage(const mark_line *line, float x, float y) {
    float across = x - line->x;
    float down = y - line->y;
    const float nearest = ph_clamp(across * line->along_x + down * line->along_y, 0, line->length);
    across -= nearest * line->along_x;
    down -= nearest * line->along_y;
    return covered(sqrtf(across * across + down * down) - line->radius);
}

static void find_sides(const mark_triangle *t, side sides[3]) {
    for (int i = 0; i < 3; i++) {
        const float across = t->x[(i + 1) % 3] - t->x[i];
        const float down = t->y[(i + 1) % 3] - t->y[i];
        const float length = larger(sqrtf(across * across + down * down), 1e-6f);
        sides[i] = (side){down / length, -across / length, 0};
        sides[i].offset = -sides[i].x * t->x[i] - sides[i].y * t->y[i];
    }
}

static span triangle_span(const side sides[3], float y, float grown) {
    span s = EVERYWHERE;
    for (int i = 0; i < 3; i++) s = cut(s, sides[i].x, grown - sides[i].y * y - sides[i].offset);
    return s;
}

/* Each side takes away its own share, so that a thin tip fades out. */
static float triangle_coverage(const side sides[3], float x, float y) {
    float left = 1;
    for (int i = 0; i < 3; i++) {
        left -= 1 - covered(sides[i].x * x + sides[i].y * y + sides[i].offset);
    }
    return larger(left, 0);
}

/* Where the row meets the shape once that has `grown` by so much all round. */
static span row_span(const row *r, float grown) {
    if (r->mark->kind == MARK_BOX) return box_span(&r->mark->box, r->y, grown);
    if (r->mark->kind == MARK_LINE) return line_span(&r->mark->line, r->y, grown);
    return triangle_span(r->sides, r->y, grown);
}

static float row_coverage(const row *r, float x) {
    if (r->mark->kind == MARK_BOX) return box_coverage(&r->mark->box, x, r->y);
    if (r->mark->kind == MARK_LINE) return line_coverage(&r->mark->line, x, r->y);
    return triangle_coverage(r->sides, x, r->y);
}

/* The first pixel whose middle is not left of `x`, among those still to paint. */
static int pixel_at(const row *r, float x) { return least(most(round_int(x), r->next), r->end); }

static void skip_to(row *r, float x) { r->next = pixel_at(r, x); }

static void fill_to(row *r, float x) {
    const int stop = pixel_at(r, x);
    blend_color(r->pixels + r->next, stop - r->next, r->color);
    r->next = stop;
}

static void smooth_to(row *r, float x) {
    for (const int stop = pixel_at(r, x); r->next < stop; r->next++) {
        const float coverage = row_coverage(r, (float)r->next + 0.5f);
        const pixel color = pixel_scale(r->color, (uint32_t)(coverage * 255 + 0.5f));
        r->pixels[r->next] = pixel_over(color, r->pixels[r->next]);
    }
}

/* Goes on through the inner edges and the hole of a border. */
static void cross_hole(row *r, float border) {
    const span rim = row_span(r, 0.499f - border);
    const span hole = row_span(r, -0.499f - border);
    if (rim.from >= rim.to) return;
    fill_to(r, rim.from);
    if (hole.from < hole.to) {
        smooth_to(r, hole.from);
        skip_to(r, hole.to);
    }
    smooth_to(r, rim.to);
}

static void paint_row(row *r) {
    const span touched = row_span(r, 0.499f);
    const span whole = row_span(r, -0.499f);
    if (touched.from >= touched.to) return;
    skip_to(r, touched.from);
    if (whole.from < whole.to) {
        smooth_to(r, whole.from);
        if (r->mark->kind == MARK_BOX && r->mark->box.border > 0) {
            cross_hole(r, r->mark->box.border);
        }
        fill_to(r, whole.to);
    }
    smooth_to(r, touched.to);
}

/* Between its corners, a box that lies on whole pixels has nothing to smooth. */
static bool is_straight(const row *r) {
    const mark_box *box = &r->mark->box;
    if (r->mark->kind != MARK_BOX) return r->mark->kind == MARK_RECTANGLE;
    return box->half_height - fabsf(r->y - box->y) > larger(box->radius, box->border) + 0.5f;
}

static void paint_straight_row(row *r) {
    const mark_box *box = &r->mark->box;
    if (box->border > 0) {
        fill_to(r, box->x - box->half_width + box->border);
        skip_to(r, box->x + box->half_width - box->border);
    }
    blend_color(r->pixels + r->next, r->end - r->next, r->color);
}

static pixel row_color(const mark *m, float y) {
    const bool is_box = m->kind == MARK_BOX || m->kind == MARK_RECTANGLE;
    if (!is_box || m->box.bottom_color == m->color) return m->color;
    const float part = ph_clamp(0.5f + (y - m->box.y) / (2 * m->box.half_height), 0, 1);
    return pixel_mix(m->color, m->box.bottom_color, (uint32_t)(part * 256 + 0.5f));
}

void mark_paint_shape(const mark *m, const bitmap *target, area part) {
    row r = {.mark = m, .end = part.right};
    if (m->kind == MARK_TRIANGLE) find_sides(&m->triangle, r.sides);
    for (int y = part.top; y < part.bottom; y++) {
        r.pixels = bitmap_at(target, 0, y);
        r.y = (float)y + 0.5f;
        r.color = row_color(m, r.y);
        r.next = part.left;
        if (is_straight(&r)) {
            paint_straight_row(&r);
        } else {
            paint_row(&r);
        }
    }
}
