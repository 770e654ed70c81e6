/* A tiny process that waits for this one to end, however it ends, and then kills the children that
 * are left and removes the scratch folder. It starts with the first child or scratch path. */
#ifndef OS_POSIX_JANITOR_H
#define OS_POSIX_JANITOR_H

#include <sys/types.h>

/* `group` is a process group. Drop it before its leader is reaped, since its number may then be
 * given to a stranger. */
void janitor_add(pid_t group);
void janitor_drop(pid_t group);

#endif
