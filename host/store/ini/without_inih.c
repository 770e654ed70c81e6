/* The INI syntax, for a build that has no inih. */
#include "store/ini/syntax.h"

#include "base/str.h"

bool ini_syntax_split(const char *line, ini_parts *parts) {
    char copy[INI_LINE_SIZE];
    str_copy(copy, sizeof copy, line);
    const bool is_section = copy[0] == '[';
    char *name = is_section ? copy + 1 : copy;
    char *end = strpbrk(name, is_section ? "]" : "=:");
    if (!end) return false;
    *end = '\0';
    str_copy(parts->name, sizeof parts->name, str_trim(name));
    str_copy(parts->value, sizeof parts->value, is_section ? "" : str_trim(end + 1));
    return parts->name[0] != '\0';
}
