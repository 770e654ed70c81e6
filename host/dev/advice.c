/* Recognises a beginner's errors as gcc, clang and their linkers spell them. */
#include "dev/advice.h"

#include "base/mem.h"
#include "base/str.h"

enum { SIGN_LIMIT = 8 };

typedef struct advice {
    const char *marker;            /* on a line of the compiler's own */
    const char *signs[SIGN_LIMIT]; /* one of which follows the marker */
    const char *note;
} advice;

static const char PUNCTUATION[] = "outside strings and comments, C takes only English punctuation: "
                                  "look for ；，（）“” or a wide space";

static const advice ADVICE[] = {
    {": warning: ", {"[-Wunicode-homoglyph]"}, PUNCTUATION},
    {": error: ", {"stray '\\3", "<U+", "\\U0000ff", "；", "，", "（", "）", "："}, PUNCTUATION},
    {": fatal error: ",
     {"conio.h", "graphics.h", "easyx.h", "windows.h", "Windows.h"},
     "a mode needs no such header: <playhost.h> has the keys, drawing, sound and timing"},
    {": error: ",
     {"-std=gnu17", "-std=gnu++17"},
     "this compiler is too old: playhost needs gcc 8 or later, or clang. `playhost doctor` "
     "shows which it has found, and the variable CC names another"},
    {": multiple definition ",
     {"of"},
     "every source in the folder is compiled, so #include only .h files and keep old copies "
     "elsewhere. A variable in a header needs `extern` there, and a definition in one source"},
};

static bool applies_to_line(const advice *a, const char *line) {
    const char *rest = *line == ' ' ? NULL : strstr(line, a->marker);
    for (int i = 0; rest && i < SIGN_LIMIT && a->signs[i]; i++) {
        if (strstr(rest, a->signs[i])) return true;
    }
    return false;
}

static bool applies(const advice *a, const char *diagnostics) {
    char *lines = mem_string(diagnostics);
    char *rest = lines;
    bool found = false;
    for (const char *line; !found && (line = str_split(&rest, '\n'));)
        found = applies_to_line(a, line);
    free(lines);
    return found;
}

void advice_add(buffer *diagnostics) {
    for (const advice *a = ADVICE; a < ADVICE + PH_COUNT(ADVICE); a++) {
        const char *text = buffer_text(diagnostics);
        if (applies(a, text) && !strstr(text, a->note))
            buffer_format(diagnostics, "note: %s\n", a->note);
    }
}
