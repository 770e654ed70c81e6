/* Tests of the faults whose form is Linux's own. */
#include "support.h"

static outcome make(const char *subject, const char *mistake) {
    return perform((performance){.subject = subject, .act = mistake});
}

static void assert_fault(const char *subject, const char *mistake, os_fault_kind kind,
                         const char *mark) {
    const outcome run = make(subject, mistake);
    assert_frame(subject, &run.fault, 0, mark);
    assert_int_equal(run.fault.kind, kind);
}

TEST(a_smashed_stack_still_has_its_line) {
    assert_fault("mistakes", "smash", OS_FAULT_CALL, "smash");
    assert_true(make("mistakes", "smash").fault.address == OS_ADDRESS_UNKNOWN);
    assert_fault("mistakes_optimised", "smash", OS_FAULT_ABORT, "end of smash");
}

TEST(a_call_through_a_wild_pointer) {
    assert_fault("mistakes", "wild_call", OS_FAULT_CALL, "wild_call");
}

TEST(an_exit_that_runs_no_handlers) {
    assert_fault("mistakes", "leave_at_once", OS_FAULT_EXIT, "leave_at_once");
}

/* A sanitizer stops the overrun itself, and the C library the next free. */
TEST(a_ruined_heap_does_not_stop_the_report) {
    const outcome run = make("mistakes", "ruined_heap");
    const bool sanitized = strstr(run.output, "AddressSanitizer");
    assert_frame("mistakes", &run.fault, 0, sanitized ? "heap overrun" : "ruined_heap");
}

/* These ruin the dynamic linker's records, which the unwinder reads. */
TEST(a_long_overrun_still_has_its_line) {
    static const char *const mistakes[] = {"past_global", "past_block"};
    for (int i = 0; i < PH_COUNT(mistakes); i++) {
        const outcome run = make("mistakes", mistakes[i]);
        assert_frame("mistakes", &run.fault, 0, mistakes[i]);
    }
}

TEST(optimised_code_has_its_lines) {
    assert_fault("mistakes_optimised", "null_write", OS_FAULT_WRITE, "null_write");
    assert_fault("mistakes_optimised", "null_call", OS_FAULT_CALL, "null_call");
    assert_fault("mistakes_optimised", "assertion", OS_FAULT_ABORT, "assertion");
}

static outcome run_program(const char *const *argv) {
    return finish(os_child_start(&(os_child_plan){.argv = argv}, NULL));
}

/* AddressSanitizer finds the C++ runtime only if that is there from the start. */
TEST(an_exception_is_a_fault_only_if_uncaught) {
    const char *const *environment =
        LIST("LD_PRELOAD=libstdc++.so.6", "ASAN_OPTIONS=verify_asan_link_order=0");
    performance p = {.subject = "mistakes_in_cxx", .act = "caught", .environment = environment};
    assert_string_equal(perform(p).ending.words, "exit status 0");
    p.act = "uncaught";
    const outcome run = perform(p);
    assert_int_equal(run.fault.kind, OS_FAULT_ABORT);
    assert_contains(run.output, "std::out_of_range");
    assert_frame(p.subject, &run.fault, run.fault.frame_count - 1, "uncaught");
}

TEST(a_preloaded_sanitizer_reports_through_us) {
    outcome runtime = run_program(LIST(COMPILER, "-print-file-name=libasan.so"));
    const os_path preload = os_path_in("", "LD_PRELOAD=%s", str_trim(runtime.output));
    performance p = {.subject = "mistakes_sanitized", .environment = LIST(preload.text)};
    static const char *const mistakes[] = {"smash", "double_free", "null_call", "leave", "leak"};
    for (int i = 0; i < PH_COUNT(mistakes); i++) {
        p.act = mistakes[i];
        const outcome run = perform(p);
        assert_frame(p.subject, &run.fault, 0, p.act);
    }
    p.act = "smash";
    const outcome run = perform(p);
    assert_contains(run.output, "stack-buffer-overflow");
}

TEST(a_death_by_signal_is_named) {
    const os_ending ending = run_program(LIST("sh", "-c", "kill -s KILL $$")).ending;
    assert_true(ending.crashed);
    assert_string_equal(ending.words, "SIGKILL");
}

int main(int argc, char **argv) {
    os_start(&argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smashed_stack_still_has_its_line),
        cmocka_unit_test(a_call_through_a_wild_pointer),
        cmocka_unit_test(an_exit_that_runs_no_handlers),
        cmocka_unit_test(a_ruined_heap_does_not_stop_the_report),
        cmocka_unit_test(a_long_overrun_still_has_its_line),
        cmocka_unit_test(optimised_code_has_its_lines),
        cmocka_unit_test(an_exception_is_a_fault_only_if_uncaught),
        cmocka_unit_test(a_preloaded_sanitizer_reports_through_us),
        cmocka_unit_test(a_death_by_signal_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
