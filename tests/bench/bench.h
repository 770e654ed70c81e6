/* Timing and reporting for the benchmarks. Each prints a table, a row for each piece of work:
 *
 *     bench_begin("match3");
 *     bench_report((bench_row){.work = "all valid swaps", .unit = BENCH_SECONDS,
 *                              .figure = bench_cpu_time(ours, &board),
 *                              .baseline = bench_cpu_time(rescan, &board),
 *                              .goal = BENCH_TIMES_FASTER, .target = 20});
 *
 * A goal that is missed shows in its row, and is not a failure of the program. */
#ifndef BENCH_H
#define BENCH_H

#include <stdint.h>

typedef enum bench_unit { BENCH_SECONDS, BENCH_BYTES, BENCH_PERCENT, BENCH_COUNT } bench_unit;

typedef enum bench_goal {
    BENCH_NO_GOAL,
    BENCH_AT_MOST, /* the figure itself, against `target` in the same unit */
    BENCH_AT_LEAST,
    BENCH_BETWEEN,       /* from `target` to `upper` */
    BENCH_RATIO_AT_MOST, /* figure / baseline */
    BENCH_TIMES_FASTER   /* baseline / figure, at least */
} bench_goal;

typedef struct bench_row {
    const char *work;
    bench_unit unit;
    double figure;
    double baseline; /* 0 for none */
    bench_goal goal;
    double target, upper;
} bench_row;

/* Prints a title and the columns' headings. */
void bench_begin(const char *title);
void bench_report(bench_row row);

/* The seconds that one call of `work` takes: the median of several batches, about half a second in
 * all. The first counts this process's time on a processor, and the second the time on the wall. */
double bench_cpu_time(void (*work)(void *context), void *context);
double bench_wall_time(void (*work)(void *context), void *context);

/* Those two clocks, in seconds, for work that is timed once. */
double bench_cpu_clock(void);
double bench_wall_clock(void);

/* Sorts `values`. */
double bench_median(double *values, int count);

/* Takes a result, so that the compiler cannot leave out the work that gave it. */
void bench_keep(uint64_t result);

#endif
