/* The host's hold on one runner: starts it, puts requests to it, and watches for a hang. */
#ifndef GAME_REMOTE_H
#define GAME_REMOTE_H

#include "game/build.h"
#include "game/fault.h"
#include "game/output.h"
#include "os/child.h"

typedef struct remote {
    os_child *child;
    build *build;
    os_path library; /* what it loads */
    bool in_process;
    buffer request, inbox, printed;
    size_t request_start, taken;
    output output;
    unpacker
        conclusion; /* the contents of MESSAGE_DONE or MESSAGE_REFUSED, until the next request */
} remote;

typedef struct remote_plan {
    build *build; /* must outlast the remote */
    const char *home, *data;
    const char *const *environment;
    int memory_limit;
    bool in_process;
} remote_plan;

/* Starts a runner, with MESSAGE_LOAD ready for remote_converse. Unless it is in the host's process,
 * the build may stay empty until then. */
remote *remote_start(const remote_plan *plan, problem *why);

/* Takes NULL. */
void remote_free(remote *r);

/* Begins a request, or an answer to a query; add its contents to the buffer that is returned. */
buffer *remote_begin(remote *r, message_kind kind);

/* Sends what was begun. remote_converse does this for a request. */
void remote_send(remote *r);

typedef struct conversation {
    /* Takes each message that does not end the request. False means that it made no sense. */
    bool (*take)(void *context, uint32_t kind, unpacker *contents);
    void (*flooded)(void *context); /* the mode printed more than it may */
    void *context;
    const game_listener *listener; /* for `output` and `waiting` */
    double hang_seconds;
    int memory_limit;
    bool may_extend; /* it is a command, which may ask for more time again and again */
} conversation;

typedef enum remote_result {
    REMOTE_DONE,
    REMOTE_REFUSED,
    REMOTE_FAULTED,  /* after these two the runner is of no more use */
    REMOTE_ABANDONED /* the listener gave up waiting */
} remote_result;

/* Sends the request and reads until it has ended. `fault` is filled in for REMOTE_FAULTED. */
remote_result remote_converse(remote *r, const conversation *talk, mode_fault *fault);

#endif
