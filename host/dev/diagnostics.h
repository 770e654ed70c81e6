/* Rewrites what a compiler printed, so that it is about the user's files as the user names them. */
#ifndef DEV_DIAGNOSTICS_H
#define DEV_DIAGNOSTICS_H

#include "base/buffer.h"

typedef struct diagnostics_paths {
    const char *folder; /* the source folder's absolute path; the compiler's paths start there */
    const char *shown;  /* the same folder as the user gave it */
} diagnostics_paths;

/* Adds `output` as plain UTF-8, with each source's path starting from `paths.shown`, and without
 * the names of the linker and of object files. */
void diagnostics_add(buffer *text, const buffer *output, diagnostics_paths paths);

#endif
