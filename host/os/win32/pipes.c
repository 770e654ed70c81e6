/* The host's ends of its pipes. They are named pipes, since anonymous ones can only block. */
#include "os/win32/pipes.h"

#include "base/str.h"
#include "os/system.h"

enum { PIPE_CAPACITY = 64 << 10, RECEIVE_LIMIT = 1 << 20 };

HANDLE win_pipe_open(win_pipe *pipe, win_pipe_way way) {
    char name[64];
    str_format(name, sizeof name, "\\\\.\\pipe\\playhost-%llx", os_entropy());
    DWORD access = way == WIN_FROM_CHILD ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND;
    HANDLE ours =
        CreateNamedPipeA(name, access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_CAPACITY, PIPE_CAPACITY, 0, NULL);
    if (ours == INVALID_HANDLE_VALUE) return NULL;
    pipe->handle = ours;
    pipe->work.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);

    SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, NULL, TRUE};
    access = way == WIN_FROM_CHILD ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ;
    HANDLE theirs = CreateFileA(name, access, 0, &inheritable, OPEN_EXISTING, 0, NULL);
    return theirs == INVALID_HANDLE_VALUE ? NULL : theirs;
}

void win_pipe_close(win_pipe *pipe) {
    if (pipe->busy) {
        DWORD count;
        CancelIoEx(pipe->handle, &pipe->work);
        GetOverlappedResult(pipe->handle, &pipe->work, &count, TRUE);
    }
    win_close(&pipe->handle);
    win_close(&pipe->work.hEvent);
    buffer_free(&pipe->in_flight);
    buffer_free(&pipe->queued);
    pipe->busy = false;
}

/* Takes the answer of ReadFile or WriteFile. */
static void note_start(win_pipe *pipe, BOOL finished) {
    pipe->busy = finished || GetLastError() == ERROR_IO_PENDING;
    if (!pipe->busy) win_pipe_close(pipe);
}

/* Whether the work under way has ended well, having moved `count` bytes. */
static bool collect(win_pipe *pipe, DWORD *count) {
    if (!pipe->busy || !HasOverlappedIoCompleted(&pipe->work)) return false;
    pipe->busy = false;
    if (GetOverlappedResult(pipe->handle, &pipe->work, count, FALSE)) return true;
    win_pipe_close(pipe);
    return false;
}

size_t win_pipe_receive(win_pipe *pipe, buffer *to) {
    size_t total = 0;
    while (pipe->handle && total < RECEIVE_LIMIT) {
        if (!pipe->busy) {
            buffer_reserve(&pipe->in_flight, PIPE_CAPACITY);
            char *space = pipe->in_flight.data;
            note_start(pipe, ReadFile(pipe->handle, space, PIPE_CAPACITY, NULL, &pipe->work));
        }
        DWORD count;
        if (!collect(pipe, &count)) break;
        buffer_add(to, pipe->in_flight.data, count);
        total += count;
    }
    return total;
}

void win_pipe_send(win_pipe *pipe) {
    DWORD count;
    if (collect(pipe, &count)) buffer_clear(&pipe->in_flight);
    if (!pipe->handle) buffer_clear(&pipe->queued);
    if (pipe->busy || pipe->queued.size == 0) return;

    buffer next = pipe->queued;
    pipe->queued = pipe->in_flight;
    pipe->in_flight = next;
    note_start(pipe, WriteFile(pipe->handle, next.data, (DWORD)next.size, NULL, &pipe->work));
}
