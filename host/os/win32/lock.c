/* Locks between processes, as files that only one can open and that go when it lets go. */
#include "os/file.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/system.h"
#include "os/win32/win32.h"

enum { PATIENCE_MICROSECONDS = 3000000, RETRY_MILLISECONDS = 2 };

struct os_lock {
    HANDLE file;
};

/* Access is denied, too, while the last holder's file is on its way out. */
static bool is_held_elsewhere(void) {
    return GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
}

os_lock *os_lock_take(const char *path) {
    os_path name;
    if (!str_format(name.text, sizeof name.text, "%s.lock", path)) return NULL;
    const int64_t deadline = os_microseconds() + PATIENCE_MICROSECONDS;
    for (;; os_sleep(RETRY_MILLISECONDS)) {
        HANDLE file = CreateFileW(win_path_of(name.text).text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                  FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            os_lock *lock = mem_alloc(sizeof *lock);
            lock->file = file;
            return lock;
        }
        if (!is_held_elsewhere() || os_microseconds() >= deadline) return NULL;
    }
}

void os_lock_release(os_lock *lock) {
    if (lock) win_close(&lock->file);
    free(lock);
}
