/* Children of the host: processes, each in a job object of its own, or threads. */
#include "os/child.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/system.h"
#include "os/win32/job.h"
#include "os/win32/pipes.h"
#include "os/win32/spawn.h"

enum {
    KILLED_STATUS = 1,
    ENDING_WAIT = 2000 /* milliseconds */
};

struct os_child {
    HANDLE running; /* the process or the thread */
    HANDLE job;     /* NULL for a thread */
    HANDLE interrupt;
    win_pipe requests, messages, output;
    bool ended;
};

static bool open_link(os_child *child, os_link *theirs) {
    theirs->from_host = win_pipe_open(&child->requests, WIN_TO_CHILD);
    theirs->to_host = win_pipe_open(&child->messages, WIN_FROM_CHILD);
    SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, NULL, TRUE};
    theirs->interrupt = child->interrupt = CreateEventW(&inheritable, TRUE, FALSE, NULL);
    return theirs->from_host && theirs->to_host && theirs->interrupt;
}

static void close_link(os_link *theirs) {
    win_close(&theirs->from_host);
    win_close(&theirs->to_host);
}

/* A runner needs no console, and starts sooner without. A compiler must have one, or each of its
 * parts would open a window; where it shares the host's, Ctrl+C is for the host alone. */
static DWORD console_flags(const os_child_plan *plan) {
    if (plan->linked) return DETACHED_PROCESS;
    return GetConsoleCP() ? CREATE_NEW_PROCESS_GROUP : CREATE_NO_WINDOW;
}

static os_child *if_running(os_child *child) {
    if (child->running) return child;
    os_child_free(child);
    return NULL;
}

os_child *os_child_start(const os_child_plan *plan, problem *why) {
    os_child *child = mem_alloc(sizeof *child);
    os_link link = {0};
    child->job = win_job_new(plan->confined);
    win_spawn_setup setup = {.output = win_pipe_open(&child->output, WIN_FROM_CHILD),
                             .link = plan->linked ? &link : NULL,
                             .job = child->job,
                             .flags = console_flags(plan)};
    if (setup.job && setup.output && (!plan->linked || open_link(child, &link)))
        child->running = win_spawn(plan, &setup, why);
    else
        win_problem(why, "start", plan->argv[0]);
    win_close(&setup.output);
    close_link(&link);
    return if_running(child);
}

typedef struct thread_work {
    void (*serve)(os_link *link);
    os_link link;
} thread_work;

static void free_work(thread_work *work) {
    close_link(&work->link);
    free(work);
}

static DWORD WINAPI run_thread(void *argument) {
    thread_work *work = argument;
    work->serve(&work->link);
    free_work(work);
    return 0;
}

os_child *os_child_start_thread(void (*serve)(os_link *link), problem *why) {
    os_child *child = mem_alloc(sizeof *child);
    thread_work *work = mem_alloc(sizeof *work);
    work->serve = serve;
    if (open_link(child, &work->link))
        child->running = CreateThread(NULL, 0, run_thread, work, 0, NULL);
    if (!child->running) {
        win_problem(why, "start", "a thread");
        free_work(work);
    }
    return if_running(child);
}

void os_child_send(os_child *child, const void *bytes, size_t size) {
    buffer_add(&child->requests.queued, bytes, size);
    win_pipe_send(&child->requests);
}

/* Messages are read first, so that what was printed before one is not left behind. */
static bool exchange(os_child *child, buffer *messages, buffer *output) {
    win_pipe_send(&child->requests);
    size_t count = messages ? win_pipe_receive(&child->messages, messages) : 0;
    return count + win_pipe_receive(&child->output, output) > 0;
}

/* Returns false if the time passed with nothing happening. */
static bool await_event(os_child *child, const buffer *messages, int64_t milliseconds) {
    const win_pipe *pipes[] = {&child->requests, &child->output,
                               messages ? &child->messages : NULL};
    HANDLE events[PH_COUNT(pipes) + 1] = {child->running};
    DWORD count = 1;
    for (int i = 0; i < PH_COUNT(pipes); i++)
        if (pipes[i] && pipes[i]->busy) events[count++] = pipes[i]->work.hEvent;
    DWORD woken = WaitForMultipleObjects(count, events, FALSE, (DWORD)max(milliseconds, 0));
    child->ended = woken == WAIT_OBJECT_0;
    /* Whatever it started goes with it. */
    if (child->ended && child->job) TerminateJobObject(child->job, KILLED_STATUS);
    return woken < WAIT_OBJECT_0 + count;
}

static int64_t now_in_milliseconds(void) { return os_microseconds() / 1000; }

bool os_child_poll(os_child *child, int milliseconds, buffer *messages, buffer *output) {
    int64_t deadline = now_in_milliseconds() + milliseconds;
    while (!exchange(child, messages, output)) {
        if (child->ended) return false;
        if (!await_event(child, messages, deadline - now_in_milliseconds())) break;
    }
    return true;
}

void os_child_interrupt(os_child *child) {
    if (child->interrupt) SetEvent(child->interrupt);
}

os_ending os_child_ending(const os_child *child) {
    DWORD status = 0;
    if (child->job) GetExitCodeProcess(child->running, &status);
    /* An exception ends a process with its own code, whose top bits say "warning" or "error". */
    DWORD severity = status >> 28;
    os_ending ending = {.crashed = severity == 0x8 || severity == 0xC, .code = (int)status};
    if (ending.crashed)
        str_format(ending.words, sizeof ending.words, "exception 0x%08lX", status);
    else
        str_format(ending.words, sizeof ending.words, "exit status %d", ending.code);
    return ending;
}

void os_child_free(os_child *child) {
    if (!child) return;
    if (child->job) TerminateJobObject(child->job, KILLED_STATUS);
    win_pipe_close(&child->requests);
    win_pipe_close(&child->messages);
    win_pipe_close(&child->output);
    /* Until it has gone, the library that it loaded cannot be removed. */
    if (child->running) WaitForSingleObject(child->running, ENDING_WAIT);
    win_close(&child->running);
    win_close(&child->interrupt);
    win_close(&child->job);
    free(child);
}
