/* Walking the stack of a thread that has stopped, from another thread. */
#ifndef OS_WIN32_UNWIND_H
#define OS_WIN32_UNWIND_H

#include "os/fault.h"
#include "os/win32/win32.h"

/* The library whose calls are wanted. It need not have finished loading. */
typedef struct win_watched {
    wchar_t name[MAX_PATH]; /* its file's, without the folder */
    uint64_t linked_base;
} win_watched;

/* Adds to `fault` the frames of the thread whose registers are `context`. It takes no lock that the
 * stopped thread may hold, but a ruined stack can make it fault. */
void win_unwind(CONTEXT context, const win_watched *library, os_fault *fault);

#endif
