/* A fault in a mode, in words that a beginner can act on. */
#ifndef GAME_FAULT_H
#define GAME_FAULT_H

#include "base/problem.h"
#include "dev/symbols.h"
#include "wire/message.h"

enum { FAULT_FRAME_LIMIT = 12 };

typedef struct mode_fault {
    const char *cause, *hint;               /* English phrases that the host's translations have */
    char detail[256];                       /* such as an assert's condition, or "" */
    const char *phase;                      /* "update", "loading" and so on; "" if unknown */
    source_frame frames[FAULT_FRAME_LIMIT]; /* innermost first */
    size_t frame_count;
} mode_fault;

/* What the host knows besides the runner's report. */
typedef struct fault_scene {
    const char *library;
    const char *output; /* the last that the runner printed */
    double hang_seconds;
    int memory_limit;
} fault_scene;

/* `report` is not trusted. */
void fault_explain(mode_fault *fault, const fault_report *report, const fault_scene *scene);

/* For a runner that left no report. */
void fault_of_hang(mode_fault *fault, const fault_scene *scene);
void fault_of_ending(mode_fault *fault, bool crashed, const char *words);
void fault_of_nonsense(mode_fault *fault);

/* The innermost frame that has a line, or NULL. */
const source_frame *fault_place(const mode_fault *fault);

/* "CAUSE at FILE:LINE", or as much of that as is known. */
void fault_summary(const mode_fault *fault, problem *summary);

#endif
