/* The shell, frame by frame on a clock of the test's own. */
#include "unit.h"

#include "shell/app.h"
#include "soak/soak.h"

#include <playhost/game.h>

static int open_shell(void **state) {
    shell *sh = shell_new();
    problem why;
    *state = sh;
    return shell_open(sh, config_open_defaults((warner){0}), &why) ? 0 : -1;
}

static int close_shell(void **state) {
    config *c = ((shell *)*state)->config;
    shell_free(*state);
    config_free(c);
    return 0;
}

static void frames(shell *sh, int count) {
    for (int i = 0; i < count; i++) assert_true(shell_frame(sh, sh->ui.now + TICK_MICROSECONDS));
}

static void press(shell *sh, int key) {
    shell_event(sh, &(window_event){EVENT_DOWN, key, .controller = true});
    shell_event(sh, &(window_event){EVENT_UP, key, .controller = true});
    frames(sh, 1);
}

static void play(shell *sh, const char *id) {
    mode_source source;
    problem why;
    assert_true(source_open(&source, id, BUILD_CHECKED, &why));
    assert_int_equal(
        shell_play(sh, &(shell_plan){.source = &source, .fresh = true, .has_seed = true}, &why),
        GAME_OK);
}

static void a_key_shows_in_the_next_frame(void **state) {
    static const char *const GAMES[] = {"match3", "link", "battle"};
    shell *sh = *state;
    for (int i = 0; i < PH_COUNT(GAMES); i++) {
        play(sh, GAMES[i]);
        frames(sh, 2 * PH_TICKS_PER_SECOND);
        while (frame_present(sh)) continue; /* new images may be spread over several */
        frames(sh, 1);
        if (frame_present(sh)) fail_msg("%s is not still", GAMES[i]);
        press(sh, PH_KEY_DOWN);
        if (!frame_present(sh)) fail_msg("%s shows nothing", GAMES[i]);
        sitting_close(sh);
    }
}

static void a_controller_goes_from_the_launcher_to_a_game_and_back(void **state) {
    shell *sh = *state;
    frames(sh, 10);
    press(sh, PH_KEY_RIGHT);
    press(sh, PH_KEY_SPACE);
    assert_true(sitting_is_running(sh));
    assert_string_equal(game_mode(sh->sitting->game)->id, "link");

    press(sh, HOST_KEY_ESCAPE);
    const int ticks = game_state(sh->sitting->game)->head.ticks;
    for (int row = 0; row < 5; row++) press(sh, PH_KEY_DOWN);
    press(sh, PH_KEY_RIGHT);
    assert_int_equal(game_state(sh->sitting->game)->head.ticks, ticks);
    press(sh, PH_KEY_ENTER); /* Leave */
    assert_null(sh->sitting);
}

static void escape_opens_the_menu_unless_it_has_another_use(void **state) {
    shell *sh = *state;
    const window_event escape = {EVENT_DOWN, .key = HOST_KEY_ESCAPE};
    play(sh, "match3");
    sh->keys[ACTION_MENU] = (chord){PH_KEY_M, 0};
    shell_event(sh, &escape);
    assert_int_equal(sh->menus.depth, 1);
    shell_event(sh, &escape);
    sh->keys[ACTION_LOG] = (chord){HOST_KEY_ESCAPE, 0};
    shell_event(sh, &escape);
    assert_true(sh->sitting->log.shown);
    assert_int_equal(sh->menus.depth, 0);
    press(sh, HOST_KEY_ESCAPE); /* a controller's Start */
    assert_int_equal(sh->menus.depth, 1);
}

static void late_frames_lose_no_ticks_and_a_long_gap_is_not_made_up(void **state) {
    shell *sh = *state;
    play(sh, "match3");
    frames(sh, 1);
    const snapshot_head *head = &game_state(sh->sitting->game)->head;
    for (int i = 0; i < 30; i++)
        shell_frame(sh, sh->ui.now + (int64_t)DOZE_TICKS * TICK_MICROSECONDS);
    assert_int_equal(head->ticks, 1 + 30 * DOZE_TICKS);
    shell_frame(sh, sh->ui.now + 60000000);
    assert_int_equal(head->ticks, 2 + 30 * DOZE_TICKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_key_shows_in_the_next_frame, open_shell, close_shell),
        cmocka_unit_test_setup_teardown(a_controller_goes_from_the_launcher_to_a_game_and_back,
                                        open_shell, close_shell),
        cmocka_unit_test_setup_teardown(escape_opens_the_menu_unless_it_has_another_use, open_shell,
                                        close_shell),
        cmocka_unit_test_setup_teardown(late_frames_lose_no_ticks_and_a_long_gap_is_not_made_up,
                                        open_shell, close_shell),
    };
    return cmocka_run_group_tests(tests, soak_set_up, NULL);
}
