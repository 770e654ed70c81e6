/* Which files a confined process can reach. */
#ifndef OS_POSIX_LANDLOCK_H
#define OS_POSIX_LANDLOCK_H

#include "os/confine.h"

/* The versions of Landlock that added something we use. */
enum {
    LANDLOCK_WITH_REFER = 2,
    LANDLOCK_WITH_TRUNCATE = 3,
    LANDLOCK_WITH_NETWORK = 4,
    LANDLOCK_WITH_DEVICES = 5,
    LANDLOCK_WITH_SCOPES = 6
};

/* 0 if the kernel has no Landlock. */
int landlock_version(void);

/* A ruleset's descriptor, or NO_DESCRIPTOR with errno set. `program` is as in fence_build. */
int landlock_build(const os_confinement *rules, const char *program, int version);

bool landlock_enforce(int ruleset_fd);

#endif
