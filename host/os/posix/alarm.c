/* Waits for news of any watch on a thread of its own, with epoll. */
#include "os/posix/alarm.h"

#include "os/posix/descriptor.h"
#include "os/watch.h"

#include <errno.h>
#include <pthread.h>
#include <sys/epoll.h>

static int followed = NO_DESCRIPTOR;
static void (*ring)(void);

static void *wait_for_news(void *unused) {
    for (;;) {
        struct epoll_event news;
        if (epoll_wait(followed, &news, 1, -1) > 0) {
            ring();
        } else if (errno != EINTR) {
            return unused;
        }
    }
}

void os_watch_set_alarm(void (*alarm)(void)) {
    if (ring) return;
    ring = alarm;
    followed = epoll_create1(EPOLL_CLOEXEC);
    pthread_t thread;
    if (followed >= 0 && pthread_create(&thread, NULL, wait_for_news, NULL) == 0)
        pthread_detach(thread);
}

/* EPOLLET tells of each arrival once, where plain epoll would go on until the news was read. */
void alarm_follow(int fd) {
    if (followed >= 0)
        epoll_ctl(followed, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN | EPOLLET});
}
