/* Watches folders through the system's change notifications. */
#include "os/watch.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/file.h"
#include "os/system.h"
#include "os/win32/win32.h"

enum { POLL_INTERVAL = 500000 /* microseconds */, MOST_FOLDERS = 1024 };

typedef struct watched {
    char *folder;
    bool deep;
    uint64_t identity; /* of the folder that `signal` follows; 0 while there is none */
    HANDLE signal;     /* NULL if there is no folder, or the system will not notify */
    PTP_WAIT wait;     /* on `signal`, for the alarm; may be NULL */
} watched;

struct os_watch {
    watched *items;
    size_t count, capacity;
    int64_t next_poll;
};

os_watch *os_watch_new(void) { return mem_alloc(sizeof(os_watch)); }

static void (*ring)(void);

void os_watch_set_alarm(void (*alarm)(void)) {
    if (!ring) ring = alarm;
}

static void CALLBACK hear_signal(PTP_CALLBACK_INSTANCE call, void *context, PTP_WAIT wait,
                                 TP_WAIT_RESULT result) {
    (void)call, (void)context, (void)wait, (void)result;
    ring();
}

/* A wait is good for one signal. */
static void await_signal(watched *w) {
    if (!ring || !w->signal) return;
    if (!w->wait) w->wait = CreateThreadpoolWait(hear_signal, NULL, NULL);
    if (w->wait) SetThreadpoolWait(w->wait, w->signal, NULL);
}

static void stop(watched *w) {
    if (w->wait) {
        SetThreadpoolWait(w->wait, NULL, NULL);
        WaitForThreadpoolWaitCallbacks(w->wait, TRUE);
        CloseThreadpoolWait(w->wait);
    }
    w->wait = NULL;
    if (w->signal) FindCloseChangeNotification(w->signal);
    w->signal = NULL;
}

void os_watch_free(os_watch *watch) {
    if (!watch) return;
    for (size_t i = 0; i < watch->count; i++) {
        stop(&watch->items[i]);
        free(watch->items[i].folder);
    }
    free(watch->items);
    free(watch);
}

/* Tells a folder from another that took its name. 0 if there is none. */
static uint64_t identity_of(const char *path) {
    HANDLE folder = win_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    BY_HANDLE_FILE_INFORMATION facts;
    bool known = folder && GetFileInformationByHandle(folder, &facts);
    win_close(&folder);
    return known ? ((uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow) + 1 : 0;
}

/* Follows the folder that has the name now, and returns whether that is a different one. */
static bool follow(watched *w) {
    DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                    FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
    uint64_t identity = identity_of(w->folder);
    bool replaced = identity != w->identity;
    w->identity = identity;
    /* Until we let go of a removed folder, nothing else can take its name. */
    if (replaced) stop(w);
    if (identity && !w->signal) {
        HANDLE signal = FindFirstChangeNotificationW(win_path_of(w->folder).text, w->deep, changes);
        if (signal != INVALID_HANDLE_VALUE) w->signal = signal;
        await_signal(w);
    }
    return replaced;
}

/* Wine looks below a folder only into those that are made later. Windows needs no such help, and
 * would not let the user rename a folder that has one of these open inside it. */
static void add_folders_below(os_watch *watch, const char *folder) {
    names found = {0};
    os_folder_list(folder, &found, NULL);
    for (size_t i = 0; i < found.count && watch->count < MOST_FOLDERS; i++) {
        const os_path below = os_path_in(folder, "%s", found.items[i]);
        if (os_is_folder(below.text) && !os_is_link(below.text))
            os_watch_add(watch, below.text, true);
    }
    names_free(&found);
}

void os_watch_add(os_watch *watch, const char *folder, bool deep) {
    for (size_t i = 0; i < watch->count; i++)
        if (str_equal(watch->items[i].folder, folder) && watch->items[i].deep == deep) return;
    watched *added = MEM_PUSH(watch);
    *added = (watched){.folder = mem_string(folder), .deep = deep};
    follow(added);
    if (deep && win_is_wine()) add_folders_below(watch, folder);
}

/* A burst of changes can signal more than once, and all of it is to count as one. */
static bool signalled(watched *w) {
    enum { MOST_SIGNALS = 16 };
    int count = 0;
    for (; count < MOST_SIGNALS && w->signal && WaitForSingleObject(w->signal, 0) == 0; count++)
        if (!FindNextChangeNotification(w->signal)) stop(w);
    if (count > 0) await_signal(w);
    return count > 0;
}

bool os_watch_changed(os_watch *watch) {
    bool due = os_microseconds() >= watch->next_poll;
    bool changed = false;
    if (due) watch->next_poll = os_microseconds() + POLL_INTERVAL;
    for (size_t i = 0; i < watch->count; i++) {
        watched *w = &watch->items[i];
        bool touched = signalled(w);
        if ((touched || due || !w->identity) && follow(w)) touched = true;
        bool unnotified = w->identity && !w->signal;
        if (touched || (unnotified && due)) changed = true;
    }
    return changed;
}
