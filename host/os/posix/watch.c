/* Notices changes in folders, with inotify. */
#include "os/watch.h"

#include "base/mem.h"
#include "os/file.h"
#include "os/posix/alarm.h"
#include "os/posix/descriptor.h"
#include "os/system.h"

#include <errno.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

enum {
    LOOK_UP_MICROSECONDS = 250000,
    POLL_MICROSECONDS = 500000,
    MOST_FOLDERS = 4096,
    DEEPEST_FOLDER = 32
};

/* A write counts when the file is closed, since half a file is of no use. */
enum {
    CONTENT_EVENTS = IN_CLOSE_WRITE | IN_ATTRIB,
    SHAPE_EVENTS = IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF
};

typedef struct root {
    char *folder;
    bool deep;
    ino_t identity; /* 0 while it is missing */
} root;

typedef struct handles {
    int *items;
    size_t count, capacity;
} handles;

struct os_watch {
    int fd;
    struct {
        root *items;
        size_t count, capacity;
    } roots;
    handles watched;
    bool polling; /* some folder cannot be watched */
    int64_t last_poll, last_look_up;
};

os_watch *os_watch_new(void) {
    os_watch *watch = mem_alloc(sizeof *watch);
    watch->fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    alarm_follow(watch->fd);
    watch->last_poll = os_microseconds();
    return watch;
}

void os_watch_free(os_watch *watch) {
    if (!watch) return;
    for (size_t i = 0; i < watch->roots.count; i++) free(watch->roots.items[i].folder);
    free(watch->roots.items);
    free(watch->watched.items);
    descriptor_close(&watch->fd);
    free(watch);
}

static bool has_handle(const handles *list, int handle) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == handle) return true;
    }
    return false;
}

/* inotify accepts these, and then misses what another machine writes. They include a virtual
 * machine's shared folders and WSL's view of a Windows drive. */
static bool is_remote(const char *folder) {
    static const uint32_t kinds[] = {NFS_SUPER_MAGIC,       V9FS_MAGIC,
                                     0xFF534D42 /* CIFS */, 0xFE534D42 /* SMB2 */,
                                     0x65735546 /* FUSE */, 0x786F4256 /* VirtualBox */};
    struct statfs system;
    if (statfs(folder, &system) != 0) return false;
    for (int i = 0; i < PH_COUNT(kinds); i++) {
        if ((uint32_t)system.f_type == kinds[i]) return true;
    }
    return false;
}

/* `seen` stops a link from leading round in a circle. */
static void watch_tree(os_watch *watch, const char *folder, int levels_below, handles *seen) {
    const int handle =
        inotify_add_watch(watch->fd, folder, CONTENT_EVENTS | SHAPE_EVENTS | IN_ONLYDIR);
    if (handle < 0 && errno != ENOENT && errno != ENOTDIR && errno != EACCES) watch->polling = true;
    if (handle < 0 || has_handle(seen, handle)) return;
    *MEM_PUSH(seen) = handle;
    if (!has_handle(&watch->watched, handle)) *MEM_PUSH(&watch->watched) = handle;

    names found = {0};
    if (levels_below > 0) os_folder_list(folder, &found, NULL);
    for (size_t i = 0; i < found.count && seen->count < MOST_FOLDERS; i++) {
        const os_path below = os_path_in(folder, "%s", found.items[i]);
        if (os_is_folder(below.text)) watch_tree(watch, below.text, levels_below - 1, seen);
    }
    names_free(&found);
}

static ino_t identity_of(const char *folder) {
    struct stat s;
    return stat(folder, &s) == 0 ? s.st_ino : 0;
}

static void watch_root(os_watch *watch, root *r) {
    r->identity = identity_of(r->folder);
    handles seen = {0};
    watch_tree(watch, r->folder, r->deep ? DEEPEST_FOLDER : 0, &seen);
    if (seen.count >= MOST_FOLDERS || is_remote(r->folder)) watch->polling = true;
    free(seen.items);
}

void os_watch_add(os_watch *watch, const char *folder, bool deep) {
    root *added = MEM_PUSH(&watch->roots);
    *added = (root){.folder = mem_string(folder), .deep = deep};
    watch_root(watch, added);
}

/* Takes in the folders that have come, and lets go of those that have moved away. */
static void watch_afresh(os_watch *watch) {
    const handles before = watch->watched;
    watch->watched = (handles){0};
    watch->polling = false;
    for (size_t i = 0; i < watch->roots.count; i++) watch_root(watch, &watch->roots.items[i]);
    for (size_t i = 0; i < before.count; i++) {
        const int handle = before.items[i];
        if (!has_handle(&watch->watched, handle)) inotify_rm_watch(watch->fd, handle);
    }
    free(before.items);
}

/* The kinds of all the events that are waiting, together. */
static uint32_t take_events(const os_watch *watch) {
    uint32_t kinds = 0;
    char events[4096];
    for (ssize_t size = 0; (size = read(watch->fd, events, sizeof events)) > 0;) {
        for (size_t at = 0; at < (size_t)size;) {
            struct inotify_event event;
            memcpy(&event, events + at, sizeof event);
            kinds |= event.mask;
            at += sizeof event + event.len;
        }
    }
    return kinds;
}

/* No event tells of a root that appears, or of a link or a folder above it that has changed. One
 * that exists reports its own removal, so it is looked up only now and then. */
static bool a_root_was_replaced(os_watch *watch) {
    const bool due = os_microseconds() - watch->last_look_up >= LOOK_UP_MICROSECONDS;
    if (due) watch->last_look_up = os_microseconds();
    for (size_t i = 0; i < watch->roots.count; i++) {
        const root *r = &watch->roots.items[i];
        if ((due || r->identity == 0) && identity_of(r->folder) != r->identity) return true;
    }
    return false;
}

static bool poll_is_due(os_watch *watch) {
    if (!watch->polling || os_microseconds() - watch->last_poll < POLL_MICROSECONDS) return false;
    watch->last_poll = os_microseconds();
    return true;
}

bool os_watch_changed(os_watch *watch) {
    const uint32_t events = take_events(watch);
    const bool reshaped = (events & (SHAPE_EVENTS | IN_Q_OVERFLOW)) || a_root_was_replaced(watch);
    if (reshaped) watch_afresh(watch);
    return reshaped || (events & CONTENT_EVENTS) || poll_is_due(watch);
}
