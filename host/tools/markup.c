/* Escapes text for JSON, XML and shells. */
#include "tools/markup.h"

#include "base/str.h"
#include "base/utf8.h"

/* Adds plain text with each of `special` replaced by the escape in the same place. */
static void add_escaped(buffer *to, const char *text, const char *special,
                        const char *const *escapes) {
    enum { NOT_A_CHARACTER = 0xFFFE }; /* XML forbids this one and the next */
    buffer plain = {0};
    utf8_add_plain(&plain, text);
    const char *rest = buffer_text(&plain);
    for (uint32_t c = utf8_next(&rest); c; c = utf8_next(&rest)) {
        const char *found = c <= '~' ? strchr(special, (int)c) : NULL;
        if (found) {
            buffer_add_text(to, escapes[found - special]);
        } else {
            utf8_add(to, c == NOT_A_CHARACTER || c == NOT_A_CHARACTER + 1 ? UTF8_REPLACEMENT : c);
        }
    }
    buffer_free(&plain);
}

void markup_add_json(buffer *to, const char *text) {
    static const char *const ESCAPES[] = {"\\\"", "\\\\", "\\n", "\\t"};
    buffer_add_char(to, '"');
    add_escaped(to, text, "\"\\\n\t", ESCAPES);
    buffer_add_char(to, '"');
}

void markup_add_xml(buffer *to, const char *text) {
    static const char *const ESCAPES[] = {"&quot;", "&amp;", "&lt;", "&gt;"};
    add_escaped(to, text, "\"&<>", ESCAPES);
}

/* Double quotes where they will do, since Windows's cmd knows no others. */
void markup_add_path_argument(buffer *to, const char *path) {
    static const char *const ESCAPES[] = {"'\\''"};
    const char *quote = strpbrk(path, " &()<>[]{};|'*?#\\") ? "\"" : "";
    if (strpbrk(path, "$`\"!")) quote = "'";
    buffer line = {0};
    utf8_add_plain_line(&line, path);
    buffer_format(to, " %s%s", quote, *path == '-' ? "./" : "");
    add_escaped(to, buffer_text(&line), *quote == '\'' ? "'" : "", ESCAPES);
    buffer_add_text(to, quote);
    buffer_free(&line);
}
