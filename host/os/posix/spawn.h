/* Starting a program, in a process group of its own. */
#ifndef OS_POSIX_SPAWN_H
#define OS_POSIX_SPAWN_H

#include "os/child.h"

#include <sys/types.h>

/* `output` becomes its standard output and error. `link` is used only if the plan asks for one.
 * Returns its process id, or 0. */
pid_t spawn_program(const os_child_plan *plan, int output, const os_link *link, problem *why);

#endif
