/* A snapshot's fields as the lines of a save file:
 *
 *     score = 120
 *     speed = 1.5 (f32)
 *     name = "Ada"
 *     board = (u8 2 x 3)
 *         1 2 3
 *         4 5 6
 */
#ifndef STORE_FIELDTEXT_H
#define STORE_FIELDTEXT_H

#include "store/scanner.h"
#include "wire/snapshot.h"

void fieldtext_format(const snapshot *state, buffer *text);

/* Adds the fields as far as the next heading. */
void fieldtext_parse(scanner *s, snapshot *state);

#endif
