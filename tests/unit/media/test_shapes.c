/* Shapes, clipping and layers, judged by their pixels. */
#include "support.h"
#include "unit.h"

#define PI 3.14159265

EASEL_TEST(a_rectangle_covers_exactly_its_pixels) {
    draw_fill(&e->list, ph_box_at(10, 20, 30, 40), 0, PH_WHITE);
    paint(e, 2 * SIDE);
    assert_area(inked(e), 20, 40, 80, 120);
    assert_near(whiteness(e), 60 * 80, 0);
}

EASEL_TEST(a_box_with_no_size_draws_nothing_and_a_thin_one_draws_a_pixel) {
    draw_fill(&e->list, ph_box_at(10, 10, 0, 40), 0, PH_WHITE);
    draw_fill(&e->list, ph_box_at(90, 90, -30, 40), 5, PH_WHITE);
    draw_fill(&e->list, ph_box_at(50, 50, 0.1f, 10), 0, PH_WHITE);
    paint(e, SIDE);
    assert_area(inked(e), 50, 50, 51, 60);
}

/* They are half clear, so an overlap shows as well as a gap. */
EASEL_TEST(touching_rectangles_leave_no_seam_at_any_scale) {
    for (int pixels = 61; pixels < 700; pixels += 13) {
        const int count = 3 + pixels % 17;
        const ph_grid grid = {0, 0, (float)SIDE / (float)count, count, count};
        for (int i = 0; i < count * count; i++) {
            draw_fill(&e->list, ph_grid_cell(grid, i / count, i % count), 0, 0xFFFFFF80);
        }
        paint(e, pixels);
        for (int i = 0; i < pixels; i++) assert_color(e, i, i, color_at(e, 0, 0));
        assert_int_not_equal(color_at(e, 0, 0), PH_BACKGROUND);
    }
}

EASEL_TEST(smooth_shapes_have_their_true_area) {
    draw_fill(&e->list, ph_box_at(50.3f, 50.7f, 41, 41), 100, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), PI * 20.5 * 20.5, 3);

    draw_fill(&e->list, ph_box_at(10, 10, 100, 60), 16, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), 100 * 60 - (4 - PI) * 16 * 16, 3);

    draw_outline(&e->list, ph_box_at(20, 20, 80, 80), 40, 2.5f, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), PI * (40 * 40 - 37.5 * 37.5), 3);

    draw_line(&e->list, 130, 20, 40, 140, 7, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), 150 * 7 + PI * 3.5 * 3.5, 4);
}

EASEL_TEST(a_triangle_is_the_same_whichever_way_round) {
    draw_triangle(&e->list, 10, 10, 150, 40, 60, 170, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), (140 * 160 - 50 * 30) / 2.0, 5);
    draw_triangle(&e->list, 10, 10, 60, 170, 150, 40, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), (140 * 160 - 50 * 30) / 2.0, 5);
}

EASEL_TEST(a_slanting_edge_is_smooth) {
    draw_triangle(&e->list, 0, 0, 100, 100, 0, 100, PH_WHITE);
    paint(e, SIDE);
    assert_color(e, 49, 50, PH_WHITE);
    assert_in_range(color_at(e, 50, 50) >> 24, 130, 142);
    assert_color(e, 51, 50, PH_BACKGROUND);
}

EASEL_TEST(an_outline_lies_just_inside_its_box) {
    draw_outline(&e->list, ph_box_at(10, 20, 50, 40), 0, 3, PH_WHITE);
    paint(e, SIDE);
    assert_area(inked(e), 10, 20, 60, 60);
    assert_near(whiteness(e), 50 * 40 - 44 * 34, 0);
}

EASEL_TEST(a_level_line_is_crisp) {
    draw_line(&e->list, 20, 50, 120, 50, 1, PH_WHITE);
    paint(e, 270);
    assert_int_equal(area_height(inked(e)), 1);
    assert_color(e, 100, inked(e).top, PH_WHITE);
}

EASEL_TEST(a_gradient_shades_from_top_to_bottom) {
    draw_gradient(&e->list, ph_box_at(0, 0, SIDE, SIDE), 0, PH_BLACK, PH_WHITE);
    paint(e, 256);
    for (int y = 0; y < 256; y++) assert_near(color_at(e, 9, y) >> 24, y, 1);
}

EASEL_TEST(a_clip_holds_until_the_next_or_its_end) {
    draw_clip(&e->list, &(ph_box){10, 10, 20, 20});
    draw_fill(&e->list, ph_box_at(0, 0, SIDE, SIDE), 9, PH_WHITE);
    draw_clip(&e->list, &(ph_box){100, 100, 10, 10});
    draw_line(&e->list, 0, 0, SIDE, SIDE, 90, PH_WHITE);
    draw_clip(&e->list, NULL);
    draw_fill(&e->list, ph_box_at(150, 0, 5, 5), 0, PH_WHITE);
    paint(e, SIDE);
    assert_near(whiteness(e), 400 + 100 + 25, 0);
}

EASEL_TEST(layers_are_drawn_in_order_and_kept_in_their_boxes) {
    paint(e, SIDE);
    drawlist shade = {0};
    draw_clip(&e->list, &(ph_box){-500, -500, 1000, 1000});
    draw_fill(&e->list, ph_box_at(-500, -500, 1000, 1000), 0, PH_WHITE);
    draw_fill(&shade, ph_box_at(0, 0, 1, 1), 0, 0x00000080);
    const layer layers[] = {{&e->list, NULL, SIDE, SIDE, .box = {50, 60, 100, 100}},
                            {&shade, NULL, 1, 1, .box = {100, 60, 50, 100}}};
    painter_paint(e->painter, layers, 2, e->target);
    assert_area(inked(e), 50, 60, 150, 160);
    assert_color(e, 99, 100, PH_WHITE);
    assert_color(e, 100, 100, 0x7F7F7FFF);
    drawlist_free(&shade);
}

TEST(a_canvas_is_letterboxed_on_whole_pixels) {
    const ph_box box = layer_fit(1280, 720, ph_box_at(0, 0, 1000, 1000));
    assert_memory_equal(&box, (&(ph_box){0, 219, 1000, 563}), sizeof box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        easel_test(a_rectangle_covers_exactly_its_pixels),
        easel_test(a_box_with_no_size_draws_nothing_and_a_thin_one_draws_a_pixel),
        easel_test(touching_rectangles_leave_no_seam_at_any_scale),
        easel_test(smooth_shapes_have_their_true_area),
        easel_test(a_triangle_is_the_same_whichever_way_round),
        easel_test(a_slanting_edge_is_smooth),
        easel_test(an_outline_lies_just_inside_its_box),
        easel_test(a_level_line_is_crisp),
        easel_test(a_gradient_shades_from_top_to_bottom),
        easel_test(a_clip_holds_until_the_next_or_its_end),
        easel_test(layers_are_drawn_in_order_and_kept_in_their_boxes),
        cmocka_unit_test(a_canvas_is_letterboxed_on_whole_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
