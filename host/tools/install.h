/* `playhost install` and `uninstall`: a mode in the user's launcher, as plugins/ID/. */
#ifndef TOOLS_INSTALL_H
#define TOOLS_INSTALL_H

#include "os/path.h"
#include "wire/description.h"

typedef struct installed_mode {
    char id[MODE_ID_SIZE];
    os_path folder;
    bool replaced; /* an earlier version, from the same place */
} installed_mode;

/* Copies a library, or a source folder's optimised build, with its assets/ and data/. A mode whose
 * id belongs to another is refused. What the compiler says goes to standard error. */
bool install_mode(const char *mode, installed_mode *result, problem *why);

/* Its saves, scores and settings stay. */
bool install_remove(const char *id, problem *why);

#endif
