/* Job objects, by which Windows limits a group of processes. */
#ifndef OS_WIN32_JOB_H
#define OS_WIN32_JOB_H

#include "os/confine.h"
#include "os/win32/win32.h"

/* A job whose processes show no crash dialog, and end when its handle closes, as it does when this
 * process ends. `rules` may be NULL. Returns NULL if the system refuses. */
HANDLE win_job_new(const os_confinement *rules);

#endif
