/* Tests of catching faults. Each is really made, in a confined child. */
#include "support.h"

#include "subject.h"

static outcome make(const char *mistake, os_fault_kind kind) {
    const outcome run = perform((performance){.subject = "mistakes", .act = mistake});
    if (!run.faulted) fail_msg("%s ended with %s: %s", mistake, run.ending.words, run.output);
    if (run.fault.kind != kind) fail_msg("%s gave a fault of kind %d", mistake, run.fault.kind);
    return run;
}

TEST(each_mistake_has_its_kind_and_its_line) {
    static const struct {
        const char *name;
        os_fault_kind kind;
    } mistakes[] = {{"null_read", OS_FAULT_READ},   {"null_call", OS_FAULT_CALL},
                    {"null_string", OS_FAULT_READ}, {"literal_write", OS_FAULT_WRITE},
                    {"divide", OS_FAULT_DIVIDE},    {"trap", OS_FAULT_TRAP},
                    {"assertion", OS_FAULT_ABORT},  {"hang", OS_FAULT_HANG},
                    {"leave", OS_FAULT_EXIT},       {"just_past_state", OS_FAULT_WRITE}};
    for (int i = 0; i < PH_COUNT(mistakes); i++) {
        const outcome run = make(mistakes[i].name, mistakes[i].kind);
        assert_frame("mistakes", &run.fault, 0, mistakes[i].name);
        assert_false(run.fault.out_of_memory);
    }
}

TEST(gives_the_address_and_the_callers) {
    const outcome run = make("null_write", OS_FAULT_WRITE);
    assert_int_equal(run.fault.address, 8);
    assert_int_equal(run.fault.frame_count, 2);
    assert_frame("mistakes", &run.fault, 0, "null_write");
    assert_frame("mistakes", &run.fault, 1, "caller of poke");
}

TEST(a_wild_pointer_is_not_taken_for_null) {
    const outcome run = make("wild_read", OS_FAULT_READ);
    assert_true(run.fault.address > UINT32_MAX);
    assert_frame("mistakes", &run.fault, 0, "wild_read");
}

TEST(the_stack_runs_out) {
    const outcome run = make("recursion", OS_FAULT_STACK);
    assert_int_equal(run.fault.frame_count, OS_FAULT_DEPTH);
    assert_frame("mistakes", &run.fault, 1, "recursion");
    assert_int_equal(make("huge_local", OS_FAULT_STACK).fault.frame_count, 1);
}

/* The C library or a sanitizer finds these, each in its own way. */
TEST(overruns_and_bad_frees_have_their_line) {
    static const char *const mistakes[] = {"double_free", "past_state"};
    for (int i = 0; i < PH_COUNT(mistakes); i++) {
        const outcome run = perform((performance){.subject = "mistakes", .act = mistakes[i]});
        assert_frame("mistakes", &run.fault, 0, mistakes[i]);
    }
}

TEST(a_constructor_has_frames_too) {
    const outcome run = perform((performance){
        .subject = "mistakes", .act = "", .environment = LIST(SUBJECT_CONSTRUCTOR_VARIABLE "=1")});
    assert_int_equal(run.fault.kind, OS_FAULT_WRITE);
    assert_frame("mistakes", &run.fault, 0, "constructor");
}

TEST(a_leak_meets_the_limit) {
    const outcome run = perform((performance){.subject = "mistakes", .act = "leak"});
    assert_true(run.fault.out_of_memory);
    assert_int_equal(run.fault.frame_count, 1);
}

TEST(output_before_a_fault_is_kept) {
    assert_true(str_starts_with(make("leave", OS_FAULT_EXIT).output, "goodbye"));
}

TEST(standard_input_is_empty) {
    const outcome run = perform((performance){.subject = "mistakes", .act = "read_input"});
    assert_false(run.faulted);
    assert_string_equal(run.ending.words, "exit status 0");
}

int main(int argc, char **argv) {
    os_start(&argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_kind_and_its_line),
        cmocka_unit_test(gives_the_address_and_the_callers),
        cmocka_unit_test(a_wild_pointer_is_not_taken_for_null),
        cmocka_unit_test(the_stack_runs_out),
        cmocka_unit_test(overruns_and_bad_frees_have_their_line),
        cmocka_unit_test(a_constructor_has_frames_too),
        cmocka_unit_test(a_leak_meets_the_limit),
        cmocka_unit_test(output_before_a_fault_is_kept),
        cmocka_unit_test(standard_input_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
