/* Locks between processes, as files that exist only while they are held. */
#include "os/file.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/posix/descriptor.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_MICROSECONDS = 3000000, RETRY_MILLISECONDS = 2 };

struct os_lock {
    os_path file;
    int fd;
};

typedef enum attempt { LOCK_TAKEN, LOCK_BUSY, LOCK_IMPOSSIBLE } attempt;

static attempt try_to_take(os_lock *lock) {
    lock->fd = open(lock->file.text, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, DEFFILEMODE);
    if (lock->fd < 0) return LOCK_IMPOSSIBLE;
    if (flock(lock->fd, LOCK_EX | LOCK_NB) != 0) {
        return errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_IMPOSSIBLE;
    }

    /* The last holder may have removed the file since it was opened here. */
    struct stat held;
    struct stat named;
    const bool current = fstat(lock->fd, &held) == 0 && stat(lock->file.text, &named) == 0 &&
                         held.st_ino == named.st_ino;
    return current ? LOCK_TAKEN : LOCK_BUSY;
}

os_lock *os_lock_take(const char *path) {
    os_lock *lock = mem_alloc(sizeof *lock);
    const bool named = str_format(lock->file.text, sizeof lock->file.text, "%s.lock", path);
    const int64_t deadline = os_microseconds() + PATIENCE_MICROSECONDS;
    while (named && os_microseconds() < deadline) {
        const attempt result = try_to_take(lock);
        if (result == LOCK_TAKEN) return lock;
        descriptor_close(&lock->fd);
        if (result == LOCK_IMPOSSIBLE) break;
        os_sleep(RETRY_MILLISECONDS);
    }
    free(lock);
    return NULL;
}

void os_lock_release(os_lock *lock) {
    if (!lock) return;
    unlink(lock->file.text);
    close(lock->fd);
    free(lock);
}
