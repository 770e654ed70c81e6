/* Starting a process: its command line, its environment and the handles that it inherits. */
#ifndef OS_WIN32_SPAWN_H
#define OS_WIN32_SPAWN_H

#include "os/child.h"
#include "os/win32/win32.h"

typedef struct win_spawn_setup {
    HANDLE output;       /* for standard output and error, or NULL to discard them */
    const os_link *link; /* may be NULL */
    HANDLE job;          /* which it is in from its first instruction; may be NULL */
    DWORD flags;         /* for CreateProcess */
} win_spawn_setup;

/* Returns the process, or NULL. Of `plan` it reads the arguments, folder and environment. */
HANDLE win_spawn(const os_child_plan *plan, const win_spawn_setup *setup, problem *why);

#endif
