/* Which system calls a confined process can make. */
#ifndef OS_POSIX_FILTER_H
#define OS_POSIX_FILTER_H

#include "base/buffer.h"

#include <sys/types.h>

typedef struct filter_plan {
    bool may_fork, may_execute;
    pid_t self;              /* the one process that it may signal; 0 for none */
    bool signals_are_scoped; /* Landlock already keeps its signals among its own processes */
} filter_plan;

bool filter_is_supported(void);

/* Adds a seccomp program to `code`. Both return false with errno set. */
bool filter_build(filter_plan plan, buffer *code);
bool filter_enforce(const buffer *code);

#endif
