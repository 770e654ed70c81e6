/* The INI syntax, read by inih. It is given a line at a time, because of a whole file it reports
 * only the first mistake. */
#include "store/ini/syntax.h"

#include "base/str.h"

#include <ini.h>

/* inih tells of a section only along with a key in it. */
#define ANY_KEY "\nkey="

static int take(void *context, const char *section, const char *name, const char *value) {
    ini_parts *parts = context;
    str_copy(parts->name, sizeof parts->name, *section ? section : name);
    str_copy(parts->value, sizeof parts->value, value);
    return 1;
}

bool ini_syntax_split(const char *line, ini_parts *parts) {
    char text[INI_LINE_SIZE + sizeof ANY_KEY];
    str_format(text, sizeof text, "%s%s", line, *line == '[' ? ANY_KEY : "");
    *parts = (ini_parts){0};
    return ini_parse_string(text, take, parts) == 0 && parts->name[0] &&
           !str_starts_with(line, "[]");
}
