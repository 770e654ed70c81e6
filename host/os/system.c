/* The part of os/system.h that standard C can do. */
#include "os/system.h"

#include "base/str.h"

#include <time.h>

#ifdef _WIN32
#include "os/win32/console.h"
#define NEXT_INPUT_BYTE win_console_getchar
const char OS_NAME[] = "windows";
#else
#define NEXT_INPUT_BYTE getchar
const char OS_NAME[] = "linux";
#endif

void os_format_time(int64_t seconds, char *text, size_t size) {
    const time_t moment = (time_t)seconds;
    const struct tm *local = localtime(&moment);
    if (!local || strftime(text, size, "%Y-%m-%d %H:%M", local) == 0) str_copy(text, size, "?");
}

bool os_read_line(buffer *line, size_t limit) {
    buffer_clear(line);
    buffer_reserve(line, 1);
    int c = NEXT_INPUT_BYTE();
    if (c == EOF) return false;
    bool cut = false;
    for (; c != EOF && c != '\n'; c = NEXT_INPUT_BYTE()) {
        cut = line->size > limit;
        if (!cut) buffer_add_char(line, (char)c);
    }
    if (!cut && line->size > 0 && line->data[line->size - 1] == '\r') {
        buffer_truncate(line, line->size - 1);
    }
    return true;
}
