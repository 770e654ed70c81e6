/* Translations, read from gettext's PO files: ASSETS/lang/LANGUAGE.po. English needs none. */
#ifndef STORE_PHRASES_H
#define STORE_PHRASES_H

#include "base/problem.h"
#include "base/table.h"

/* Replaces `phrases` with the file's. A missing file leaves it empty. An entry that cannot be read,
 * or whose % conversions differ from the English, is reported with its line and left out. */
void phrases_load(table *phrases, const char *assets, const char *language, warner warnings);
void phrases_parse(table *phrases, const char *name, const char *text, warner warnings);

/* The translation, or else `english` itself. */
const char *phrases_get(const table *phrases, const char *english);

#endif
