/* The plain INI syntax. inih reads it wherever the build finds inih, and a few lines of our own do
 * elsewhere. inifile.h reads INI as people type it, by cleaning each line down to this. */
#ifndef STORE_INI_SYNTAX_H
#define STORE_INI_SYNTAX_H

#include <stdbool.h>

enum { INI_LINE_SIZE = 160 }; /* inih cuts lines at 199 bytes */

typedef struct ini_parts {
    char name[INI_LINE_SIZE]; /* the section's or the key's */
    char value[INI_LINE_SIZE];
} ini_parts;

/* Splits "[section]", "key=value" or "key:value". The line must fit INI_LINE_SIZE, and have no
 * indentation, comment or semicolon. */
bool ini_syntax_split(const char *line, ini_parts *parts);

#endif
