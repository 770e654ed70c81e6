/* What the loader tells the fault handler. */
#ifndef OS_POSIX_CATCHER_H
#define OS_POSIX_CATCHER_H

#include "os/posix/image.h"

/* Call before any of a library's code runs. By the time of a fault, an overrun of a global or of
 * the heap may have ruined the dynamic linker's own record of where it lies. */
void catcher_note_library(const char *name, image library);

#endif
