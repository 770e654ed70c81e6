/* Keeps what a runner prints in buffers of our own, from which a crash cannot take it. */
#include "os/win32/output.h"

#include "os/win32/file.h"
#include "os/win32/runtime.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

static FILE *stream_of(HMODULE runtime, int number) {
    enum { MSVCRT_FILE_SIZE = 48 };
    FILE *(*numbered)(int) = (FILE * (*)(int)) win_image_export(runtime, "__acrt_iob_func");
    if (numbered) return numbered(number);
    char *(*all)(void) = (char *(*)(void))win_image_export(runtime, "__iob_func");
    return (FILE *)(all() + (ptrdiff_t)number * MSVCRT_FILE_SIZE);
}

/* Neither runtime can buffer by line, and with no buffer MinGW's printf writes a byte at a time. */
typedef struct held_stream {
    FILE *file;
    int (*flush)(FILE *file);
    char buffer[BUFSIZ * 8];
} held_stream;

static struct {
    held_stream streams[2 * WIN_RUNTIME_COUNT];
    size_t count;
} output;

static void hold(HMODULE runtime, int number, int mode) {
    held_stream *stream = &output.streams[output.count++];
    stream->file = stream_of(runtime, number);
    stream->flush = WIN_FUNCTION_OF(runtime, fflush);
    WIN_FUNCTION_OF(runtime, setvbuf)(stream->file, stream->buffer, _IOFBF, sizeof stream->buffer);
    WIN_FUNCTION_OF(runtime, _setmode)(number, mode);
}

/* Standard error is left to translate, or assert's wide characters would arrive as UTF-16. */
static void hold_both(HMODULE runtime) {
    hold(runtime, 1, _O_BINARY);
    hold(runtime, 2, _O_TEXT);
}

void win_output_hold(void) { win_runtimes_each(hold_both); }

/* In both runtimes a FILE starts with a pointer to the next free byte of its buffer. */
static size_t unsent(const held_stream *stream) {
    uintptr_t next;
    memcpy(&next, stream->file, sizeof next);
    const size_t count = next - (uintptr_t)stream->buffer;
    return count <= sizeof stream->buffer ? count : 0;
}

void win_output_flush(void) {
    for (held_stream *stream = output.streams; stream < output.streams + output.count; stream++)
        if (unsent(stream)) stream->flush(stream->file);
}

void win_output_salvage(void) {
    for (held_stream *stream = output.streams; stream < output.streams + output.count; stream++)
        win_write_all(GetStdHandle(STD_OUTPUT_HANDLE), stream->buffer, unsent(stream));
    output.count = 0;
}
