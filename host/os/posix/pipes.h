/* How the host and a linked child find and reach each other. */
#ifndef OS_POSIX_PIPES_H
#define OS_POSIX_PIPES_H

#include "os/link.h"

#include <signal.h>

/* Set in a linked child's environment. */
#define LINK_VARIABLE "PLAYHOST_LINKED"

/* The descriptors that a linked child starts with. */
enum { LINK_READ_FD = 3, LINK_WRITE_FD = 4 };

/* What os_child_interrupt sends. */
enum { HANG_SIGNAL = SIGUSR2 };

struct os_link {
    int from_host, to_host;
};

#endif
