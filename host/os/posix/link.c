/* The child's ends of the pipes to the host. */
#include "os/link.h"

#include "os/posix/descriptor.h"
#include "os/posix/pipes.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A mode that writes to or closes a small number by mistake should not hit the link. */
enum { OUT_OF_THE_WAY = 60 };

static int moved_away(int fd) {
    const int moved = fcntl(fd, F_DUPFD_CLOEXEC, OUT_OF_THE_WAY);
    if (moved < 0) return fd;
    close(fd);
    return moved;
}

os_link *os_link_open(void) {
    /* Not on the heap, since a fault is reported through it after the heap has been ruined. */
    static os_link link;
    if (!getenv(LINK_VARIABLE)) return NULL;
    unsetenv(LINK_VARIABLE);
    link = (os_link){moved_away(LINK_READ_FD), moved_away(LINK_WRITE_FD)};
    setvbuf(stdout, NULL, _IONBF, 0);
    return &link;
}

size_t os_link_read(os_link *link, void *bytes, size_t size) {
    for (;;) {
        const ssize_t got = read(link->from_host, bytes, size);
        if (got >= 0) return (size_t)got;
        if (errno != EINTR) return 0;
    }
}

bool os_link_write(os_link *link, const void *bytes, size_t size) {
    return descriptor_write(link->to_host, bytes, size);
}
