/* Timing and reporting for the benchmarks. */
#include "bench.h"

#include "base/str.h"
#include "os/system.h"

#include <stdlib.h>
#include <time.h>

enum { BATCHES = 9 };
static const double BATCH_SECONDS = 0.03;

#define ROW_FORMAT "%-52s %10s %10s %13s  %-20s %s\n"

typedef struct cell {
    char text[40];
} cell;

PH_PRINTF(1, 2) static cell cell_of(const char *format, ...) {
    cell c;
    PH_WITH_ARGS_(format, str_vformat(c.text, sizeof c.text, format, args));
    return c;
}

static cell number(double value) { return cell_of(value < 999.5 ? "%.3g" : "%.0f", value); }

static cell duration(double seconds) {
    if (seconds < 1e-6) return cell_of("%s ns", number(seconds * 1e9).text);
    if (seconds < 1e-3) return cell_of("%s us", number(seconds * 1e6).text);
    if (seconds < 1) return cell_of("%s ms", number(seconds * 1e3).text);
    return cell_of("%s s", number(seconds).text);
}

static cell amount(double value, bench_unit unit) {
    const double kib = 1024;
    switch (unit) {
    case BENCH_SECONDS: return duration(value);
    case BENCH_PERCENT: return cell_of("%s%%", number(value).text);
    case BENCH_COUNT: return number(value);
    case BENCH_BYTES: break;
    }
    if (value < kib * kib) return cell_of("%s KiB", number(value / kib).text);
    return cell_of("%s MiB", number(value / kib / kib).text);
}

static cell ratio(bench_row row) {
    if (row.baseline == 0) return cell_of("-");
    if (row.goal != BENCH_TIMES_FASTER)
        return cell_of("%sx", number(row.figure / row.baseline).text);
    return cell_of("%sx faster", number(row.baseline / row.figure).text);
}

static cell goal(bench_row row) {
    const cell target = amount(row.target, row.unit);
    switch (row.goal) {
    case BENCH_AT_MOST: return cell_of("at most %s", target.text);
    case BENCH_AT_LEAST: return cell_of("at least %s", target.text);
    case BENCH_BETWEEN: return cell_of("%s to %s", target.text, amount(row.upper, row.unit).text);
    case BENCH_RATIO_AT_MOST: return cell_of("at most %gx", row.target);
    case BENCH_TIMES_FASTER: return cell_of("%gx faster", row.target);
    case BENCH_NO_GOAL: break;
    }
    return cell_of("-");
}

static bool is_met(bench_row row) {
    switch (row.goal) {
    case BENCH_AT_MOST: return row.figure <= row.target;
    case BENCH_AT_LEAST: return row.figure >= row.target;
    case BENCH_BETWEEN: return row.figure >= row.target && row.figure <= row.upper;
    case BENCH_RATIO_AT_MOST: return row.figure <= row.baseline * row.target;
    case BENCH_TIMES_FASTER: return row.figure * row.target <= row.baseline;
    case BENCH_NO_GOAL: break;
    }
    return false;
}

void bench_begin(const char *title) {
    printf("\n== %s ==\n", title);
    printf(ROW_FORMAT, "work", "figure", "baseline", "ratio", "goal", "met");
}

void bench_report(bench_row row) {
    const cell baseline = row.baseline == 0 ? cell_of("-") : amount(row.baseline, row.unit);
    const char *verdict = is_met(row) ? "yes" : "NO";
    printf(ROW_FORMAT, row.work, amount(row.figure, row.unit).text, baseline.text, ratio(row).text,
           goal(row).text, row.goal == BENCH_NO_GOAL ? "-" : verdict);
    fflush(stdout);
}

double bench_cpu_clock(void) { return (double)clock() / CLOCKS_PER_SEC; }

double bench_wall_clock(void) { return (double)os_microseconds() / 1e6; }

static int compare(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double bench_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double time_batch(double (*now)(void), void (*work)(void *), void *context, long calls) {
    const double start = now();
    for (long i = 0; i < calls; i++) work(context);
    return now() - start;
}

/* Finding the size of a batch also warms the caches. */
static double time_call(double (*now)(void), void (*work)(void *), void *context) {
    long calls = 1;
    while (time_batch(bench_wall_clock, work, context, calls) < BATCH_SECONDS) calls *= 2;
    double times[BATCHES];
    for (int i = 0; i < BATCHES; i++) times[i] = time_batch(now, work, context, calls);
    return bench_median(times, BATCHES) / (double)calls;
}

double bench_cpu_time(void (*work)(void *context), void *context) {
    return time_call(bench_cpu_clock, work, context);
}

double bench_wall_time(void (*work)(void *context), void *context) {
    return time_call(bench_wall_clock, work, context);
}

void bench_keep(uint64_t result) {
    static volatile uint64_t kept;
    kept = kept + result;
}
