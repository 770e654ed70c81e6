/* Tests of watching folders. */
#include "support.h"

#include "os/watch.h"

#include <stdatomic.h>

enum { SETTLE_MILLISECONDS = 20 };

/* Also waits for the last of the change's notices. */
static void assert_notices(os_watch *watch) {
    for (int waited = 0; !os_watch_changed(watch); waited++) {
        assert_true(waited < PATIENCE);
        os_sleep(1);
    }
    do os_sleep(SETTLE_MILLISECONDS);
    while (os_watch_changed(watch));
}

TEST(notices_each_kind_of_change_and_nothing_else) {
    const os_path folder = fresh_folder();
    const os_path file = put(folder.text, "mode.c", "1");
    os_watch *watch = os_watch_new();
    os_watch_add(watch, folder.text, false);
    assert_holds(file.text, "1");
    put(fresh_folder().text, "elsewhere", "");
    assert_false(os_watch_changed(watch));

    put(folder.text, "mode.c", "2");
    assert_notices(watch);
    assert_true(os_file_rename(put(fresh_folder().text, "saved", "3").text, file.text, NULL));
    assert_notices(watch);
    assert_true(os_remove(file.text, NULL));
    assert_notices(watch);
    os_watch_free(watch);
}

TEST(goes_deep_into_folders_made_later) {
    const os_path folder = fresh_folder();
    os_watch *watch = os_watch_new();
    os_watch_add(watch, folder.text, true);
    put(folder.text, "a/b/file", "1");
    assert_notices(watch);
    put(folder.text, "a/b/file", "2");
    assert_notices(watch);
    os_watch_free(watch);
}

TEST(follows_a_folder_that_comes_and_goes) {
    const os_path folder = os_path_in(fresh_folder().text, "not/yet");
    os_watch *watch = os_watch_new();
    os_watch_add(watch, folder.text, false);
    for (int round = 0; round < 2; round++) {
        put(folder.text, "file", "1");
        assert_notices(watch);
        put(folder.text, "file", "2");
        assert_notices(watch);
        assert_true(os_remove(folder.text, NULL));
        assert_notices(watch);
    }
    os_watch_free(watch);
}

static atomic_int rings;

static void count_ring(void) { rings++; }

TEST(rings_the_alarm_for_each_change_before_it_is_asked) {
    const os_path folder = fresh_folder();
    os_watch_set_alarm(count_ring);
    os_watch *watch = os_watch_new();
    os_watch_add(watch, folder.text, false);
    os_sleep(SETTLE_MILLISECONDS);
    assert_int_equal(rings, 0);
    for (int round = 0; round < 3; round++) {
        const int before = rings;
        put(folder.text, "mode.c", "1");
        for (int waited = 0; rings == before; waited++) {
            assert_true(waited < PATIENCE);
            os_sleep(1);
        }
        assert_notices(watch);
    }
    os_watch_free(watch);
}

int main(int argc, char **argv) {
    os_start(&argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notices_each_kind_of_change_and_nothing_else),
        cmocka_unit_test(goes_deep_into_folders_made_later),
        cmocka_unit_test(follows_a_folder_that_comes_and_goes),
        cmocka_unit_test(rings_the_alarm_for_each_change_before_it_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
