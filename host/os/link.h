/* The private pipes to the host, seen from a linked child. These calls block. */
#ifndef OS_LINK_H
#define OS_LINK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct os_link os_link;

/* NULL unless the host started this process with a link. From then on, each whole line that is
 * printed leaves before the next message does, so that none is lost in a crash. */
os_link *os_link_open(void);

/* Reads at least one byte and at most `size`. Returns 0 once the host has gone. */
size_t os_link_read(os_link *link, void *bytes, size_t size);

/* Writes everything, or returns false. Safe to call from a fault handler. */
bool os_link_write(os_link *link, const void *bytes, size_t size);

#endif
