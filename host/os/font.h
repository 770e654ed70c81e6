/* Finding the system's fonts. */
#ifndef OS_FONT_H
#define OS_FONT_H

#include "os/path.h"

typedef struct os_font {
    os_path file;
    int face; /* its index within a collection */
} os_font;

/* A sans-serif font that has `character`, in Simplified Chinese forms where there is a choice.
 * A bold one if asked and there is one. Returns false if no font has it. */
bool os_font_find(uint32_t character, bool bold, os_font *font);

#endif
