/* Deltas between snapshots. */
#include "unit.h"

#include "wire/delta.h"

#include <playhost/rng.h>

static void fill(snapshot *s, ph_rng *rng) {
    static const char *const NAMES[] = {"a", "board", "units[3].hp"};
    snapshot_free(s);
    s->head.ticks = ph_rng_int(rng, 0, 3);
    for (int i = ph_rng_int(rng, 0, 3); i < PH_COUNT(NAMES); i++) {
        const uint32_t count = (uint32_t)ph_rng_int(rng, 298, 300);
        char *values = snapshot_add(s, NAMES[i], FIELD_U8, 1, count);
        for (uint32_t n = 0; n < count; n++) values[n] = (char)(ph_rng_int(rng, 0, 40) == 0);
    }
    buffer_add(&s->transient, "transient", (size_t)ph_rng_int(rng, 0, 9));
}

TEST(a_delta_turns_any_snapshot_into_any_other) {
    ph_rng rng = {1};
    snapshot held = {0};
    snapshot next = {0};
    buffer delta = {0};
    for (int i = 0; i < 3000; i++) {
        fill(&next, &rng);
        buffer_clear(&delta);
        delta_encode(&held, &next, &delta);
        unpacker bytes = unpack(delta.data, delta.size);
        assert_true(delta_apply(&held, &bytes) && bytes.left == 0);
        assert_memory_equal(&held.head, &next.head, sizeof next.head);
        assert_true(buffer_equal(&held.layout, &next.layout) &&
                    buffer_equal(&held.values, &next.values));
        assert_true(buffer_equal(&held.transient, &next.transient));
    }
    snapshot_free(&held);
    snapshot_free(&next);
    buffer_free(&delta);
}

TEST(one_change_in_a_large_state_is_a_few_bytes) {
    enum { SIZE = 1 << 20 };
    snapshot before = {0};
    snapshot after = {0};
    memset(snapshot_add(&before, "a_long_name_that_is_sent_once", FIELD_U8, 1, SIZE), 7, SIZE);
    snapshot_copy(&after, &before);
    after.values.data[SIZE / 2] = 8;
    buffer delta = {0};
    delta_encode(&before, &after, &delta);
    assert_in_range(delta.size, 1, 20);
    snapshot_free(&before);
    snapshot_free(&after);
    buffer_free(&delta);
}

TEST(a_cut_delta_is_refused) {
    snapshot whole = {0};
    memcpy(snapshot_add(&whole, "a", FIELD_STRING, 1, 3), (char[]){'a', 'b', 'c'}, 3);
    buffer delta = {0};
    delta_encode(NULL, &whole, &delta);
    for (size_t size = 0; size <= delta.size; size++) {
        snapshot s = {0};
        unpacker bytes = unpack(delta.data, size);
        assert_int_equal(delta_apply(&s, &bytes), size == delta.size);
        snapshot_free(&s);
    }
    snapshot_free(&whole);
    buffer_free(&delta);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_delta_turns_any_snapshot_into_any_other),
        cmocka_unit_test(one_change_in_a_large_state_is_a_few_bytes),
        cmocka_unit_test(a_cut_delta_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
