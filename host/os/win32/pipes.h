/* The pipes between the host and a child. The host's ends never block, and the child's do. */
#ifndef OS_WIN32_PIPES_H
#define OS_WIN32_PIPES_H

#include "os/link.h"
#include "os/win32/win32.h"

/* The host's end. The system works on it in the background, so it must stay at one address. */
typedef struct win_pipe {
    HANDLE handle;    /* NULL once either end has closed */
    OVERLAPPED work;  /* its event is set when the read or write under way has finished */
    bool busy;        /* one is under way */
    buffer in_flight; /* the bytes that it fills or sends */
    buffer queued;    /* what is to be sent next */
} win_pipe;

typedef enum win_pipe_way { WIN_FROM_CHILD, WIN_TO_CHILD } win_pipe_way;

/* Opens a zeroed `pipe` and returns the child's end, which can be inherited, or NULL. */
HANDLE win_pipe_open(win_pipe *pipe, win_pipe_way way);

/* Takes a pipe that is zeroed or already closed, too. */
void win_pipe_close(win_pipe *pipe);

/* Adds what has arrived to `to`, up to about 1 MiB, and returns how many bytes that was. */
size_t win_pipe_receive(win_pipe *pipe, buffer *to);

/* Sends as much of `queued` as the pipe takes now. */
void win_pipe_send(win_pipe *pipe);

/* The child's ends of a link. A process finds them, as three numbers, in WIN_LINK_VARIABLE. */
struct os_link {
    HANDLE from_host, to_host;
    HANDLE interrupt; /* the event that os_child_interrupt sets */
};

#define WIN_LINK_VARIABLE "PLAYHOST_LINK"

/* This process's interrupt event, or NULL if it has no link. */
HANDLE win_link_interrupt(void);

#endif
