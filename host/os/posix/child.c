/* The host's side of a child: its pipes, and its end. */
#include "os/child.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/posix/descriptor.h"
#include "os/posix/janitor.h"
#include "os/posix/pipes.h"
#include "os/posix/spawn.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    CHUNK_SIZE = 64 << 10,
    LINK_PIPE_SIZE = 256 << 10, /* a busy frame passes without the child having to wait */
    MOST_PER_POLL = 1 << 20,
    END_CHECK_MILLISECONDS = 5,
    THREAD_PATIENCE_SECONDS = 1
};

struct os_child {
    pid_t pid; /* 0 for a thread, and once the process has been reaped */
    bool is_thread;
    pthread_t thread;
    int requests, messages, output; /* our ends of its pipes */
    int end_notice;                 /* readable once the process has ended; Linux has it from 5.3 */
    buffer unsent;
    size_t unsent_start;
    os_ending ending;
};

static os_child *child_new(void) {
    /* A write to a child that has just died must not end the host. */
    signal(SIGPIPE, SIG_IGN);
    os_child *child = mem_alloc(sizeof *child);
    child->requests = child->messages = child->output = child->end_notice = NO_DESCRIPTOR;
    str_copy(child->ending.words, sizeof child->ending.words, "exit status 0");
    return child;
}

static bool make_pipe(int *reading, int *writing) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return false;
    *reading = ends[0];
    *writing = ends[1];
    return true;
}

static bool never_block(int fd) { return fcntl(fd, F_SETFL, O_NONBLOCK) == 0; }

static bool make_link(os_child *child, os_link *link) {
    if (!make_pipe(&link->from_host, &child->requests)) return false;
    if (!make_pipe(&child->messages, &link->to_host)) return false;
    fcntl(child->messages, F_SETPIPE_SZ, LINK_PIPE_SIZE);
    return never_block(child->requests) && never_block(child->messages);
}

static void close_link(os_link *link) {
    descriptor_close(&link->from_host);
    descriptor_close(&link->to_host);
}

os_child *os_child_start(const os_child_plan *plan, problem *why) {
    os_child *child = child_new();
    os_link link = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    int output = NO_DESCRIPTOR;
    if (make_pipe(&child->output, &output) && never_block(child->output) &&
        (!plan->linked || make_link(child, &link))) {
        child->pid = spawn_program(plan, output, &link, why);
    } else {
        errno_problem(why, "start", plan->argv[0]);
    }
    descriptor_close(&output);
    close_link(&link);
    if (child->pid == 0) {
        os_child_free(child);
        return NULL;
    }
    janitor_add(child->pid);
    child->end_notice = (int)syscall(SYS_pidfd_open, child->pid, 0);
    return child;
}

/* The thread owns this, since it may outlive its os_child. */
typedef struct thread_work {
    void (*serve)(os_link *link);
    os_link link;
} thread_work;

static void *run_thread(void *argument) {
    thread_work *work = argument;
    work->serve(&work->link);
    close_link(&work->link);
    free(work);
    return NULL;
}

os_child *os_child_start_thread(void (*serve)(os_link *link), problem *why) {
    os_child *child = child_new();
    thread_work *work = mem_alloc(sizeof *work);
    *work = (thread_work){serve, {NO_DESCRIPTOR, NO_DESCRIPTOR}};
    if (make_link(child, &work->link)) {
        errno = pthread_create(&child->thread, NULL, run_thread, work);
        child->is_thread = errno == 0;
    }
    if (child->is_thread) return child;
    errno_problem(why, "start", "a thread");
    close_link(&work->link);
    free(work);
    os_child_free(child);
    return NULL;
}

/* Returns how many bytes are dealt with: all of them if the child will never read again. */
static size_t write_some(os_child *child, const char *bytes, size_t size) {
    const ssize_t written = write(child->requests, bytes, size);
    if (written >= 0) return (size_t)written;
    if (errno == EAGAIN || errno == EINTR) return 0;
    descriptor_close(&child->requests);
    return size;
}

static void send_queued(os_child *child) {
    child->unsent_start += write_some(child, child->unsent.data + child->unsent_start,
                                      child->unsent.size - child->unsent_start);
    if (child->unsent_start < child->unsent.size) return;
    buffer_free(&child->unsent);
    child->unsent_start = 0;
}

void os_child_send(os_child *child, const void *bytes, size_t size) {
    if (size == 0) return;
    const size_t sent = child->unsent.size == 0 ? write_some(child, bytes, size) : 0;
    buffer_add(&child->unsent, (const char *)bytes + sent, size - sent);
}

/* Adds what waits in a pipe to `to`, which may be NULL, and closes the pipe at its end. Returns
 * whether there was anything. */
static bool drain(int *fd, buffer *to) {
    size_t total = 0;
    while (*fd >= 0 && total < MOST_PER_POLL) {
        char chunk[CHUNK_SIZE];
        const ssize_t got = read(*fd, chunk, sizeof chunk);
        if (got == 0) descriptor_close(fd);
        if (got <= 0) break;
        if (to) buffer_add(to, chunk, (size_t)got);
        total += (size_t)got;
        if (got < CHUNK_SIZE) break;
    }
    return total > 0;
}

/* Output is read second, so that it holds all that was printed before the last message. */
static bool drain_both(os_child *child, buffer *messages, buffer *output) {
    const bool told = drain(&child->messages, messages);
    return drain(&child->output, output) || told;
}

static os_ending ending_from(int status) {
    os_ending ending = {.crashed = WIFSIGNALED(status)};
    ending.code = ending.crashed ? WTERMSIG(status) : WEXITSTATUS(status);
    if (!ending.crashed) {
        str_format(ending.words, sizeof ending.words, "exit status %d", ending.code);
    } else if (sigabbrev_np(ending.code)) {
        str_format(ending.words, sizeof ending.words, "SIG%s", sigabbrev_np(ending.code));
    } else {
        str_format(ending.words, sizeof ending.words, "signal %d", ending.code);
    }
    return ending;
}

/* Ends the process and all that it started. */
static void reap(os_child *child) {
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    janitor_drop(child->pid);
    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR) continue;
    child->ending = ending_from(status);
    child->pid = 0;
    descriptor_close(&child->end_notice);
}

static bool has_exited(pid_t pid) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static bool is_running(const os_child *child) {
    return child->is_thread ? child->messages >= 0 : child->pid != 0;
}

/* Waits once, sends what it can and notices the end. Returns whether there is something to read. */
static bool await(os_child *child, int milliseconds) {
    enum { MESSAGES, OUTPUT, REQUESTS, END_NOTICE, WAIT_COUNT };
    struct pollfd waits[WAIT_COUNT] = {
        [MESSAGES] = {child->messages, POLLIN, 0},
        [OUTPUT] = {child->output, POLLIN, 0},
        [REQUESTS] = {child->unsent.size > 0 ? child->requests : NO_DESCRIPTOR, POLLOUT, 0},
        [END_NOTICE] = {child->end_notice, POLLIN, 0}};
    const bool must_ask = child->pid != 0 && child->end_notice < 0;
    if (must_ask && milliseconds > END_CHECK_MILLISECONDS) milliseconds = END_CHECK_MILLISECONDS;

    poll(waits, WAIT_COUNT, milliseconds);
    if (waits[REQUESTS].revents) send_queued(child);
    if (waits[END_NOTICE].revents || (must_ask && has_exited(child->pid))) reap(child);
    return waits[MESSAGES].revents || waits[OUTPUT].revents;
}

bool os_child_poll(os_child *child, int milliseconds, buffer *messages, buffer *output) {
    int left = milliseconds > 0 ? milliseconds : 0;
    const int64_t deadline = os_microseconds() + (int64_t)left * 1000;
    while (is_running(child)) {
        if (await(child, left) && drain_both(child, messages, output)) return true;
        left = (int)((deadline - os_microseconds() + 999) / 1000);
        if (left <= 0 && is_running(child)) return true;
    }
    return drain_both(child, messages, output);
}

void os_child_interrupt(os_child *child) {
    /* To its first thread, whose id is the process's. */
    if (child->pid != 0) tgkill(child->pid, child->pid, HANG_SIGNAL);
}

os_ending os_child_ending(const os_child *child) { return child->ending; }

/* A thread that is stuck in a mode's code cannot be stopped, only left. */
static void join_or_leave(pthread_t thread) {
    const struct timespec deadline = {.tv_sec = time(NULL) + 1 + THREAD_PATIENCE_SECONDS};
    if (pthread_timedjoin_np(thread, NULL, &deadline) != 0) pthread_detach(thread);
}

void os_child_free(os_child *child) {
    if (!child) return;
    if (child->pid != 0) reap(child);
    descriptor_close(&child->requests);
    descriptor_close(&child->messages);
    descriptor_close(&child->output);
    if (child->is_thread) join_or_leave(child->thread);
    buffer_free(&child->unsent);
    free(child);
}
