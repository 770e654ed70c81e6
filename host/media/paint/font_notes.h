/* Remembers which font the system offered for a character, since the first search of each run has
 * to read all its font settings and lists. A note is trusted for a week. */
#ifndef MEDIA_PAINT_FONT_NOTES_H
#define MEDIA_PAINT_FONT_NOTES_H

#include "os/font.h"

/* As os_font_find, with the notes in `folder`, which it makes. With "", it takes none. */
bool font_notes_find(const char *folder, uint32_t character, bool bold, os_font *font);

#endif
