/* The classic rules, one example at a time. */
#include "setup.h"

static int first_wave(const char *gems, swap move) {
    const rules r = usual_rules(CLASSIC);
    game g = game_on(gems, &r);
    return play(&g, &r, move).first;
}

TEST(a_swap_is_refused_for_the_right_reason) {
    const board b = board_of("112/231");
    assert_int_equal(swaps_judge(&b, 3, SWAP(0, 2, 1, 2)), SWAP_VALID);
    assert_int_equal(swaps_judge(&b, 4, SWAP(0, 2, 1, 2)), SWAP_NO_RUN);
    assert_int_equal(swaps_judge(&b, 3, SWAP(1, 0, 1, 1)), SWAP_NO_RUN);
    assert_int_equal(swaps_judge(&b, 3, SWAP(0, 1, 1, 2)), SWAP_APART);
    assert_int_equal(swaps_judge(&b, 3, SWAP(0, 0, 0, 0)), SWAP_APART);
    assert_int_equal(swaps_judge(&b, 3, SWAP(0, 2, 0, 3)), SWAP_OFF_BOARD);
    assert_int_equal(swaps_judge(&b, 3, SWAP(INT32_MIN, 0, INT32_MAX, 0)), SWAP_OFF_BOARD);
}

TEST(a_run_that_is_already_there_makes_no_swap_valid) {
    const board b = board_of("111/234");
    assert_false(swaps_exist(&b, 3));
    assert_int_equal(swaps_judge(&b, 3, SWAP(0, 0, 0, 1)), SWAP_NO_RUN);
}

TEST(runs_are_marked_together_and_each_cell_counts_once) {
    assert_int_equal(first_wave("1121", SWAP(0, 2, 0, 3)), 3);
    assert_int_equal(first_wave("112/221", SWAP(0, 2, 1, 2)), 6);
    assert_int_equal(first_wave("314/121/415/516", SWAP(0, 1, 1, 1)), 5);
    assert_int_equal(first_wave("11211/34156/45164", SWAP(0, 2, 1, 2)), 5);
    /* A cross that was already there goes with the three that the swap makes. */
    assert_int_equal(first_wave("2134/1115/3146/7787", SWAP(3, 2, 3, 3)), 5 + 3);
}

TEST(gems_fall_in_order_and_new_ones_come_from_above) {
    const rules r = usual_rules(CLASSIC);
    game g = game_on("678/789/116/891", &r);
    ph_rng rng = {1};
    drops fallen;
    clear_first_wave(&g, &r, SWAP(3, 2, 2, 2));
    assert_layer(&g.board, LAYER_GEMS, "678/789/000/896");
    deal_refill(&g.board, (dealer){&rng, 5, 3}, false, &fallen);
    char text[PH_POSITION_SIZE];
    assert_string_equal(position_write(&g.board, LAYER_GEMS, text) + 3, "/678/789/896");
    for (int col = 0; col < 3; col++) assert_in_range(g.board.kinds[0][col], 1, 5);
    for (int row = 0; row < 4; row++) assert_int_equal(fallen.rows[row][0], row < 3);
}

TEST(a_second_wave_scores_double) {
    const rules r = usual_rules(CLASSIC);
    game g = game_on("879/898/667/876", &r); /* the 8s meet once the 6s have gone */
    const report done = play(&g, &r, SWAP(2, 2, 3, 2));
    assert_int_equal(done.waves, 2);
    assert_int_equal(done.cleared, 6);
    assert_int_equal(done.points, 30 + 60);
    assert_int_equal(g.score, 90);
}

TEST(the_multiplier_stops_at_32) {
    const int expected[] = {1, 2, 4, 8, 16, 32, 32, 32};
    for (int i = 0; i < PH_COUNT(expected); i++) assert_int_equal(game_multiplier(i), expected[i]);
}

TEST(levels_and_kinds_follow_the_score) {
    static const int STEPS[][3] = {{0, 1, 5},     {499, 1, 5},    {500, 2, 5},    {4999, 10, 5},
                                   {5000, 11, 6}, {15000, 31, 8}, {99999, 200, 8}};
    rules r = usual_rules(CLASSIC);
    game g = game_on("1", &r);
    for (int i = 0; i < PH_COUNT(STEPS); i++) {
        g.score = STEPS[i][0];
        assert_int_equal(game_level(&g, &r), STEPS[i][1]);
        assert_int_equal(game_kinds(&g, &r), STEPS[i][2]);
    }
    r.kind_levels = 0;
    assert_int_equal(game_kinds(&g, &r), 5);
    r = usual_rules(CLASSIC);
    r.kinds = 9;
    assert_int_equal(game_kinds(&g, &r), 9);
}

TEST(counts_stop_at_their_limit) {
    const rules r = usual_rules(CLASSIC);
    game g = game_on("1121", &r);
    g.score = g.collected[1] = COUNT_LIMIT - 1;
    g.moves = COUNT_LIMIT;
    play(&g, &r, SWAP(0, 2, 0, 3));
    assert_int_equal(g.score, COUNT_LIMIT);
    assert_int_equal(g.moves, COUNT_LIMIT);
    assert_null(audit_game(&g, &r));
}

TEST(a_dead_board_ends_classic_and_is_shuffled_in_endless) {
    const rules classic = usual_rules(CLASSIC);
    const rules endless = usual_rules(ENDLESS);
    game g = game_on("996/789/678/867", &classic);
    game same = g;
    assert_false(play(&g, &classic, SWAP(0, 2, 1, 2)).shuffled);
    assert_int_equal(g.verdict, NO_SWAPS);
    assert_true(play(&same, &endless, SWAP(0, 2, 1, 2)).shuffled);
    assert_int_equal(same.verdict, PLAYING);
    int surplus[MAX_KINDS + 1] = {0};
    EACH_CELL(at, &g.board) {
        surplus[board_gem(&g.board, at).kind]++;
        surplus[board_gem(&same.board, at).kind]--;
    }
    for (int kind = 1; kind <= MAX_KINDS; kind++) assert_int_equal(surplus[kind], 0);
}

TEST(only_a_timed_game_runs_out_of_time) {
    const rules timed = usual_rules(TIMED);
    const rules classic = usual_rules(CLASSIC);
    game g = game_on("1121", &timed);
    game_spend_time(&g, &timed, timed.ticks - 1);
    assert_int_equal(g.verdict, PLAYING);
    game_spend_time(&g, &timed, 5);
    assert_int_equal(g.verdict, TIME_UP);
    assert_int_equal(g.ticks_left, 0);
    g = game_on("1121", &classic);
    game_spend_time(&g, &classic, 5);
    assert_int_equal(g.verdict, PLAYING);
}

static game sound_game(void) {
    const rules r = usual_rules(CLASSIC);
    return game_on("1121", &r);
}

/* Checks the reason for which an edited game is refused, and takes the edit back. */
static void assert_flaw(game *g, const char *part) {
    const rules r = usual_rules(CLASSIC);
    const char *flaw = audit_game(g, &r);
    assert_contains(flaw ? flaw : "no flaw", part);
    *g = sound_game();
}

TEST(an_impossible_board_is_refused) {
    game g = sound_game();
    g.board.rows = 0;
    assert_flaw(&g, "rows");
    g.board.cols = 17;
    assert_flaw(&g, "cols");
    g.board.cols = 5;
    assert_flaw(&g, "no gem");
    g.board.cols = 3;
    assert_flaw(&g, "outside");
    g.board.kinds[0][0] = 10;
    assert_flaw(&g, "kind");
    g.board.powers[0][0] = BOMB;
    assert_flaw(&g, "special");
    g.board.powers[0][0] = 9;
    assert_flaw(&g, "unknown power");
    g.board.covers[0][0] = ICE;
    assert_flaw(&g, "blockers");
    g.board.covers[0][0] = 9;
    assert_flaw(&g, "unknown cover");
}

TEST(impossible_counts_and_verdicts_are_refused) {
    game g = sound_game();
    g.score = -1;
    assert_flaw(&g, "score");
    g.score = INT64_MAX;
    assert_flaw(&g, "score");
    g.moves = -1;
    assert_flaw(&g, "moves");
    g.ticks_left = 1;
    assert_flaw(&g, "ticks_left");
    g.collected[9] = -1;
    assert_flaw(&g, "collected");
    for (verdict v = NO_SWAPS; v <= VERDICT_COUNT; v++) {
        g.verdict = v;
        assert_flaw(&g, "verdict");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_is_refused_for_the_right_reason),
        cmocka_unit_test(a_run_that_is_already_there_makes_no_swap_valid),
        cmocka_unit_test(runs_are_marked_together_and_each_cell_counts_once),
        cmocka_unit_test(gems_fall_in_order_and_new_ones_come_from_above),
        cmocka_unit_test(a_second_wave_scores_double),
        cmocka_unit_test(the_multiplier_stops_at_32),
        cmocka_unit_test(levels_and_kinds_follow_the_score),
        cmocka_unit_test(counts_stop_at_their_limit),
        cmocka_unit_test(a_dead_board_ends_classic_and_is_shuffled_in_endless),
        cmocka_unit_test(only_a_timed_game_runs_out_of_time),
        cmocka_unit_test(an_impossible_board_is_refused),
        cmocka_unit_test(impossible_counts_and_verdicts_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
