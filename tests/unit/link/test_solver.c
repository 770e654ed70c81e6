/* The solver: its verdicts against a search with no short cuts, and its limit. */
#include "deal.h"
#include "support.h"
#include "unit.h"

static link_solution verdict(const char *position, link_gravity gravity) {
    const link_board board = board_of(position, gravity, true);
    link_plan plan;
    const link_solution found = link_solve(&board, LINK_FULL_BUDGET, &plan);
    if (found == LINK_SOLVED) assert_true(link_plan_clears(&plan, &board));
    return found;
}

TEST(knows_the_positions_from_bug_reports) {
    assert_int_equal(verdict("AB/BA", LINK_NONE), LINK_UNSOLVABLE);
    assert_int_equal(verdict("FBEA/FBDD/CCAE", LINK_NONE), LINK_SOLVED);
    assert_int_equal(verdict("FBEA/FBDD/CCAE", LINK_DOWN), LINK_UNSOLVABLE);
}

TEST(needs_no_moves_for_no_tiles_and_finds_none_for_an_odd_one) {
    assert_int_equal(verdict(".#", LINK_NONE), LINK_SOLVED);
    assert_int_equal(verdict("AAA", LINK_NONE), LINK_UNSOLVABLE);
}

/* NOLINTNEXTLINE(misc-no-recursion): the plainest search there is, at most 8 deep */
static bool slowly_solvable(const link_board *board) {
    link_move moves[16 * 15 / 2];
    const int count = link_moves(board, moves, PH_COUNT(moves));
    for (int i = 0; i < count; i++) {
        link_board next = *board;
        link_remove(&next, moves[i], NULL);
        if (slowly_solvable(&next)) return true;
    }
    return board->tiles == 0;
}

/* Lays pairs of the kinds over the board's tiles in a plain random order. */
static void lay_pairs(link_board *board, int kinds, ph_rng *rng) {
    link_cell tiles[LINK_MAX_TILES];
    const int count = link_tiles(board, tiles);
    ph_rng_shuffle(rng, tiles, count, sizeof tiles[0]);
    for (int i = 0; i < count; i++) link_put(board, tiles[i], 1 + i / 2 % kinds);
    if (count % 2 != 0) link_put(board, tiles[count - 1], LINK_EMPTY);
}

TEST(agrees_with_trying_every_order) {
    ph_rng rng = {2};
    int solvable = 0;
    enum { BOARDS = 8000 };
    for (int i = 0; i < BOARDS; i++) {
        link_board board = random_board(&rng, 4, 4, 1);
        link_plan plan;
        board.gravity = (link_gravity)(i % 2 == 0 ? LINK_NONE : ph_rng_int(&rng, 1, LINK_RIGHT));
        lay_pairs(&board, ph_rng_int(&rng, 2, 5), &rng);
        const bool expected = slowly_solvable(&board);
        assert_int_equal(link_solve(&board, LINK_FULL_BUDGET, &plan),
                         expected ? LINK_SOLVED : LINK_UNSOLVABLE);
        assert_true(!expected || link_plan_clears(&plan, &board));
        solvable += expected;
    }
    assert_in_range(solvable, 300, BOARDS - 300);
}

TEST(solves_large_deals_without_being_told_how) {
    ph_rng rng = {3};
    for (int i = 0; i < 50; i++) {
        link_board board = {.gravity = (link_gravity)(i % 5), .ring = true};
        link_plan plan;
        link_fill(&board, 10, 14, LINK_BLANK);
        assert_true(link_deal(&board, 35, 0, &rng, &plan));
        plan.count = 0;
        assert_int_equal(link_solve(&board, LINK_FULL_BUDGET, &plan), LINK_SOLVED);
        assert_true(link_plan_clears(&plan, &board));
    }
}

/* Four tiles are walled in as AB/BA, among hundreds that can go in any order. */
TEST(gives_up_where_it_cannot_prove) {
    link_board board = {.gravity = LINK_DOWN, .ring = false};
    const link_board knot = board_of("BC#/CB#/###", LINK_NONE, false);
    link_plan plan;
    link_fill(&board, 15, 15, 1);
    for (int i = 0; i < 9; i++)
        link_put(&board, link_cell_at(i / 3, i % 3), knot.cells[i / 3][i % 3]);
    assert_int_equal(link_solve(&board, LINK_QUICK_BUDGET, &plan), LINK_GAVE_UP);
    board.gravity = LINK_NONE;
    assert_int_equal(link_solve(&board, LINK_QUICK_BUDGET, &plan), LINK_UNSOLVABLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(knows_the_positions_from_bug_reports),
        cmocka_unit_test(needs_no_moves_for_no_tiles_and_finds_none_for_an_odd_one),
        cmocka_unit_test(agrees_with_trying_every_order),
        cmocka_unit_test(solves_large_deals_without_being_told_how),
        cmocka_unit_test(gives_up_where_it_cannot_prove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
