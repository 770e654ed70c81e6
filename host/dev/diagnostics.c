/* Rewrites what a compiler printed. */
#include "dev/diagnostics.h"

#include "base/str.h"
#include "base/utf8.h"
#include "os/file.h"
#include "store/textfile.h"

static const char *after(const char *text, const char *start) {
    return str_starts_with(text, start) ? text + strlen(start) : NULL;
}

/* Skips a first word such as "/usr/bin/ld:" or "build/objects/12ab.o:". */
static const char *skip_tool_name(const char *text) {
    static const char *const ENDINGS[] = {"/ld:", "-ld:", "ld.exe:", "/ld.bfd:", ".o:"};
    for (int i = 0; i < PH_COUNT(ENDINGS); i++) {
        const char *found = strstr(text, ENDINGS[i]);
        const char *message = strstr(text, ": ");
        if (!found || (message && message < found)) continue;
        text = found + strlen(ENDINGS[i]);
        text += *text == ' ';
    }
    return text;
}

/* Adds `text`, which may start with a source's path and a colon. */
static void add_located(buffer *line, const char *text, diagnostics_paths paths) {
    const char *inside = after(text, paths.folder);
    if (inside && *inside == '/') text = inside + 1;
    if (after(text, "./")) text += 2;
    os_path file = os_path_of(text);
    file.text[strcspn(file.text, ":")] = '\0';
    const bool is_source = !os_path_is_absolute(text) && strchr(text, ':') &&
                           os_is_file(os_path_from(paths.folder, file.text).text);
    if (is_source && !str_equal(paths.shown, ".")) {
        buffer_add_text(line, os_path_in(paths.shown, "%s", file.text).text);
        text += strlen(file.text);
    }
    buffer_add_text(line, text);
}

static void add_line(buffer *line, char *text, diagnostics_paths paths) {
    const char *path = after(text, "In file included from ");
    if (!path) path = after(text + strspn(text, " "), "from ");
    if (path) {
        buffer_add(line, text, (size_t)(path - text));
        add_located(line, path, paths);
        return;
    }
    char *first_place = str_ends_with(text, ": first defined here") ? strstr(text, "; ") : NULL;
    if (first_place) *first_place = '\0';
    add_located(line, *text == ' ' ? text : skip_tool_name(text), paths);
    if (first_place) {
        buffer_add_char(line, '\n');
        add_located(line, skip_tool_name(first_place + 2), paths);
    }
}

static bool only_sums_up(const char *line) {
    return after(line, "collect2") || strstr(line, "error: linker command failed");
}

/* gcc's curly quotes are as wide as a Chinese character in many fonts. Quoted source keeps its
 * own. */
static void straighten_quotes(char *line) {
    if (*line == ' ' || !strstr(line, ": ")) return;
    char *to = line;
    for (const char *from = line; *from;) {
        const char *rest = after(from, "‘") ? after(from, "‘") : after(from, "’");
        *to++ = (char)(rest ? '\'' : *from);
        from = rest ? rest : from + 1;
    }
    *to = '\0';
}

void diagnostics_add(buffer *text, const buffer *output, diagnostics_paths paths) {
    buffer decoded = {0};
    buffer line = {0};
    /* A compiler on a Chinese Windows answers in GBK. */
    if (!textfile_decode("", buffer_text(output), output->size, &decoded, NULL)) {
        buffer_set(&decoded, buffer_text(output), output->size);
    }
    char *rest = decoded.data;
    for (char *next = str_split(&rest, '\n'); next; next = str_split(&rest, '\n')) {
        if (!*next || only_sums_up(next)) continue;
        straighten_quotes(next);
        buffer_clear(&line);
        add_line(&line, next, paths);
        utf8_add_plain(text, buffer_text(&line));
        buffer_add_char(text, '\n');
    }
    buffer_free(&decoded);
    buffer_free(&line);
}
