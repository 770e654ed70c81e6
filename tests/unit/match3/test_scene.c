/* The scene replays moves on its own copy, and must arrive just where and when the game expects. */
#include "scene.h"

#include "player.h"
#include "setup.h"

static void ignore_sound(const char *path) { (void)path; }
static void ignore_banner(const char *format, va_list args) { (void)format, (void)args; }

static double never_hint(const char *call, const char *name) {
    (void)call, (void)name;
    return 0;
}

static const ph_host SILENT_HOST = {
    .sound = ignore_sound, .banner = ignore_banner, .setting_number = never_hint};
const ph_host *ph_host_ = &SILENT_HOST;

/* Makes several moves at once, as a very quick player would, and returns how long they take. */
static int add_moves(scene *sc, game *g, const rules *r, ph_rng *rng, int count) {
    int ticks = 0;
    swap move = {0};
    for (int i = 0; i < count && player_hint(g, r, &move); i++) {
        scene_add_move(sc, g, *rng, move);
        const report done = game_play(g, r, move, rng);
        ticks += scene_length(&done);
    }
    return ticks;
}

TEST(the_scene_catches_up_with_the_game_on_time) {
    rules r = usual_rules(ENDLESS);
    r.layout = (board){.rows = 5, .cols = 5}; /* small, so that it is often shuffled */
    ph_rng rng = {1};
    scene sc = {0};
    game g;
    int shuffling = 0;
    assert_true(game_deal(&g, &r, &rng));
    for (int round = 0; round < 200; round++) {
        for (int wait = add_moves(&sc, &g, &r, &rng, 1 + round % 4); wait > 0; wait--) {
            assert_int_not_equal(sc.phase, RESTING);
            shuffling += sc.phase == SHUFFLING;
            scene_tick(&sc, &g, &r);
        }
        assert_int_equal(sc.phase, RESTING);
        assert_memory_equal(&sc.game.board, &g.board, sizeof g.board);
        assert_int_equal(sc.game.score, g.score);
    }
    assert_true(shuffling > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_catches_up_with_the_game_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
