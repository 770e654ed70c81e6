/* The program's start, and its console: arguments, UTF-8, lines of input and Ctrl+C. */
#include "os/win32/console.h"

#include "base/mem.h"
#include "base/names.h"
#include "base/utf8.h"
#include "os/system.h"
#include "os/win32/runtime.h"
#include "os/win32/scratch.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>

enum {
    END_OF_INPUT_KEY = 0x1A, /* Ctrl+Z */
    LONGEST_TYPED_LINE = 8192,
    CLOSING_GRACE = 4000 /* milliseconds */
};

/* Standard output and error, where they are the console. */
static HANDLE consoles[2];

/* The C library's own splitter of command lines, which no header declares. */
int split_command_line(int *argc, wchar_t ***argv, wchar_t ***environment, int expand_wildcards,
                       int *startup_info) __asm__("__wgetmainargs");

/* Wildcards are expanded, since no shell has done it: playhost check class\* */
static char **wide_arguments(int *argc) {
    static names arguments;
    wchar_t **wide = NULL;
    split_command_line(argc, &wide, &(wchar_t **){NULL}, TRUE, &(int){0});
    for (int i = 0; i < *argc; i++) {
        buffer argument = {0};
        win_add_narrow(&argument, wide[i], wcslen(wide[i]));
        names_add(&arguments, buffer_text(&argument));
        buffer_free(&argument);
    }
    return arguments.items;
}

static HANDLE handle_of(FILE *stream) {
    return LongToHandle((long)_get_osfhandle(_fileno(stream)));
}

bool os_is_terminal(FILE *stream) { return GetConsoleMode(handle_of(stream), &(DWORD){0}); }

/* A console takes Chinese intact only as UTF-16, and printf hands it over a byte at a time. */
static BOOL WINAPI write_as_utf16(HANDLE file, const void *bytes, DWORD size, DWORD *written,
                                  OVERLAPPED *overlapped) {
    static buffer waiting; /* ends with the start of a character, between calls */
    if (file != consoles[0] && file != consoles[1])
        return WriteFile(file, bytes, size, written, overlapped);
    buffer_add(&waiting, bytes, size);
    const size_t whole = utf8_whole_part(buffer_text(&waiting), waiting.size);
    wchar_t *wide = mem_alloc((whole + 1) * sizeof *wide);
    const int length = MultiByteToWideChar(CP_UTF8, 0, waiting.data, (int)whole, wide, (int)whole);
    if (length > 0) WriteConsoleW(file, wide, (DWORD)length, written, NULL);
    free(wide);
    buffer_drop(&waiting, whole);
    *written = size;
    return TRUE;
}

static void prepare_console(FILE *stream, HANDLE *console) {
    DWORD mode;
    if (!GetConsoleMode(handle_of(stream), &mode)) return;
    *console = handle_of(stream);
    SetConsoleMode(*console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    win_runtimes_redirect("WriteFile", (win_function)write_as_utf16);
}

/* A double click gives the launcher a console of its own, which would only be in the way. */
static void leave_unwanted_console(int argc) {
    DWORD users[2];
    if (argc == 1 && os_is_terminal(stderr) && GetConsoleProcessList(users, PH_COUNT(users)) == 1)
        FreeConsole();
}

char **os_start(int *argc, char **argv) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    argv = wide_arguments(argc);
    win_sweep_if_asked(*argc, argv);

    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < PH_COUNT(streams); i++) _setmode(_fileno(streams[i]), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    leave_unwanted_console(*argc);
    prepare_console(stdout, &consoles[0]);
    prepare_console(stderr, &consoles[1]);
    return argv;
}

static bool read_typed_line(buffer *line) {
    wchar_t typed[LONGEST_TYPED_LINE];
    DWORD count = 0;
    buffer_clear(line);
    if (!ReadConsoleW(handle_of(stdin), typed, PH_COUNT(typed), &count, NULL)) return false;
    if (count == 0 || typed[0] == END_OF_INPUT_KEY) return false;
    win_add_narrow(line, typed, count);
    return true;
}

int win_console_getchar(void) {
    static enum { UNKNOWN, TYPED, PIPED } source;
    static buffer line;
    static size_t taken;
    if (source == UNKNOWN) source = os_is_terminal(stdin) ? TYPED : PIPED;
    if (source == PIPED) return getchar();
    if (taken == line.size) {
        taken = 0;
        if (!read_typed_line(&line)) return EOF;
    }
    return (unsigned char)line.data[taken++];
}

static atomic_bool interrupted;

/* Runs on a thread of its own. After the console has closed, returning ends the process. */
static BOOL WINAPI on_interrupt(DWORD event) {
    interrupted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(CLOSING_GRACE);
    return TRUE;
}

void os_catch_interrupt(void) { SetConsoleCtrlHandler(on_interrupt, TRUE); }

bool os_interrupted(void) { return interrupted; }
