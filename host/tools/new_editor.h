/* The files that set up editors for a mode's folder. */
#ifndef TOOLS_NEW_EDITOR_H
#define TOOLS_NEW_EDITOR_H

#include "base/buffer.h"

typedef struct editor_file {
    const char *path; /* inside the folder */
    void (*write)(buffer *text);
} editor_file;

/* It ends with a NULL path. */
extern const editor_file EDITOR_FILES[];

#endif
