/* What a process boundary costs: starting a child, confining it, and a message there and back. */
#include "bench.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/child.h"
#include "os/system.h"

enum { PATIENCE_MILLISECONDS = 5000, BALLAST_SIZE = 512 << 20, SAMPLES = 201 };

static int echo(os_link *link, bool confined) {
    if (confined && !os_confine(&(os_confinement){.memory_limit = 1 << 30}, NULL)) return 1;
    char byte = 0;
    while (os_link_read(link, &byte, 1) == 1) os_link_write(link, &byte, 1);
    return 0;
}

static void give_up(const char *reason) {
    fprintf(stderr, "bench_child: %s\n", reason);
    exit(EXIT_FAILURE);
}

static os_child *start(const char *role) {
    const os_path self = os_program_path();
    const char *const argv[] = {self.text, role, NULL};
    problem why;
    os_child *child = os_child_start(&(os_child_plan){.argv = argv, .linked = true}, &why);
    if (!child) give_up(why.text);
    return child;
}

static void round_trip(void *child) {
    buffer answer = {0};
    os_child_send(child, "?", 1);
    while (answer.size == 0) {
        if (!os_child_poll(child, PATIENCE_MILLISECONDS, &answer, &answer)) give_up("no answer");
    }
    buffer_free(&answer);
}

static void poll_idle(void *child) {
    buffer nothing = {0};
    bench_keep(os_child_poll(child, 0, &nothing, &nothing));
}

static double time_start(const char *role, bool until_answer) {
    double times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const double before = bench_wall_clock();
        os_child *child = start(role);
        if (until_answer) round_trip(child);
        times[i] = bench_wall_clock() - before;
        os_child_free(child);
    }
    return bench_median(times, SAMPLES);
}

static void report_starts(void) {
    bench_report((bench_row){.work = "start to first answer, confined against not",
                             .figure = time_start("confined", true),
                             .baseline = time_start("free", true)});

    const double from_small_host = time_start("free", false);
    char *ballast = memset(mem_alloc(BALLAST_SIZE), 1, BALLAST_SIZE);
    bench_keep((uintptr_t)ballast);
    bench_report((bench_row){.work = "start from a 512 MiB host, against a small one",
                             .figure = time_start("free", false),
                             .baseline = from_small_host,
                             .goal = BENCH_AT_MOST,
                             .target = 1e-3});
    free(ballast);
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    os_link *link = os_link_open();
    if (link) return echo(link, str_equal(argv[1], "confined"));

    bench_begin("child processes");
    report_starts();
    os_child *child = start("confined");
    bench_report((bench_row){.work = "a message there and back",
                             .figure = bench_wall_time(round_trip, child),
                             .goal = BENCH_AT_MOST,
                             .target = 100e-6});
    bench_report((bench_row){.work = "a poll that finds nothing",
                             .figure = bench_cpu_time(poll_idle, child)});
    os_child_free(child);
    return 0;
}
