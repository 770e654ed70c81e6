/* Turns shapes into marks. Straight edges move onto whole pixels, where they are crisp; circles and
 * slanting edges stay where they are, so that they move smoothly. */
#include "media/paint/blend.h"
#include "media/paint/stage.h"

#include <math.h>

static bool is_circle(ph_box box, float radius) {
    return box.w <= 2 * radius && fabsf(box.w - box.h) < 1e-3f;
}

static mark_box place_box(const stage *st, ph_box box, float radius) {
    const float half = box.w * st->scale / 2;
    mark_box placed = {stage_x(st, box.x + box.w / 2), stage_y(st, box.y + box.h / 2), half,
                       .half_height = half};
    if (!is_circle(box, radius)) {
        const area a = stage_snap(st, box);
        placed = (mark_box){(float)(a.left + a.right) / 2, (float)(a.top + a.bottom) / 2,
                            (float)area_width(a) / 2, .half_height = (float)area_height(a) / 2};
    }
    placed.radius = ph_clamp(radius * st->scale, 0, fminf(placed.half_width, placed.half_height));
    return placed;
}

static void add_box(stage *st, mark_box box, pixel top) {
    if (top == 0 && box.bottom_color == 0) return;
    const area bounds = stage_around(box.x, box.y, box.half_width, box.half_height);
    const bool plain = box.radius == 0 && box.border == 0;
    const float rim = 4 * (box.half_width + box.half_height);
    mark *m = stage_add(st, plain ? MARK_RECTANGLE : MARK_BOX, bounds, top,
                        box.border > 0 ? rim * box.border : INFINITY, 16 * box.radius);
    if (m) m->box = box;
}

void stage_fill(stage *st, ph_box box, float radius, ph_color top, ph_color bottom) {
    if (box.w * st->scale_x < 1e-3f || box.h * st->scale_y < 1e-3f) return;
    mark_box placed = place_box(st, box, radius);
    placed.bottom_color = pixel_of(bottom);
    add_box(st, placed, pixel_of(top));
}

void stage_outline(stage *st, ph_box box, float radius, float thickness, ph_color color) {
    if (box.w <= 0 || box.h <= 0 || thickness <= 0) return;
    mark_box placed = place_box(st, box, radius);
    const float border = thickness * st->scale;
    placed.border = fmaxf(is_circle(box, radius) ? border : roundf(border), 1);
    if (placed.border >= fminf(placed.half_width, placed.half_height)) placed.border = 0;
    placed.bottom_color = pixel_of(color);
    add_box(st, placed, placed.bottom_color);
}

/* The nearest place for the middle of a line whose edges are to lie on pixels' edges. */
static float on_pixels(float middle, float width) { return roundf(middle - width / 2) + width / 2; }

void stage_line(stage *st, float x1, float y1, float x2, float y2, float thickness,
                ph_color color) {
    if (thickness <= 0) return;
    const float across = (x2 - x1) * st->scale_x;
    const float down = (y2 - y1) * st->scale_y;
    const float length = hypotf(across, down);
    mark_line line = {stage_x(st, x1), stage_y(st, y1), 1, 0, .length = length};
    if (length > 1e-6f) {
        line.along_x = across / length;
        line.along_y = down / length;
    }
    float width = fmaxf(thickness * st->scale, 1);
    if ((across == 0) != (down == 0)) {
        width = roundf(width);
        line.x = on_pixels(line.x, width);
        line.y = on_pixels(line.y, width);
    }
    line.radius = width / 2;
    const area bounds =
        stage_around(line.x + across / 2, line.y + down / 2, fabsf(across) / 2 + line.radius,
                     fabsf(down) / 2 + line.radius);
    const float rim = 2 * (length + 2 * width);
    mark *m = stage_add(st, MARK_LINE, bounds, pixel_of(color), rim * line.radius, 2 * rim);
    if (m) m->line = line;
}

void stage_triangle(stage *st, const draw_command *command) {
    const float *n = command->numbers;
    mark_triangle t = {{stage_x(st, n[0]), stage_x(st, n[2]), stage_x(st, n[4])},
                       {stage_y(st, n[1]), stage_y(st, n[3]), stage_y(st, n[5])}};
    const float twice_area =
        (t.x[1] - t.x[0]) * (t.y[2] - t.y[0]) - (t.x[2] - t.x[0]) * (t.y[1] - t.y[0]);
    if (fabsf(twice_area) < 1e-3f) return;
    if (twice_area < 0) t = (mark_triangle){{t.x[0], t.x[2], t.x[1]}, {t.y[0], t.y[2], t.y[1]}};
    const area bounds = {floor_int(fminf(t.x[0], fminf(t.x[1], t.x[2]))),
                         floor_int(fminf(t.y[0], fminf(t.y[1], t.y[2]))),
                         ceil_int(fmaxf(t.x[0], fmaxf(t.x[1], t.x[2]))),
                         ceil_int(fmaxf(t.y[0], fmaxf(t.y[1], t.y[2])))};
    const float rim = 2 * (float)(area_width(bounds) + area_height(bounds));
    mark *m = stage_add(st, MARK_TRIANGLE, bounds, pixel_of(command->color), fabsf(twice_area) / 2,
                        3 * rim);
    if (m) m->triangle = t;
}
