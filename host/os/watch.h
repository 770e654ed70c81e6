/* Noticing changes in folders. It says only that something may have changed: compare content. */
#ifndef OS_WATCH_H
#define OS_WATCH_H

#include <stdbool.h>

typedef struct os_watch os_watch;

/* Never NULL. Where the system will not notify, it reports a change twice a second. */
os_watch *os_watch_new(void);
void os_watch_free(os_watch *watch);

/* Watches what is in `folder`, and if `deep` in all folders below it, present or to come. The
 * folder need not exist yet, and may be removed and made again. */
void os_watch_add(os_watch *watch, const char *folder, bool deep);

/* Whether a file was written, made, renamed or removed since the last call. Never blocks, and is
 * cheap enough for every frame. */
bool os_watch_changed(os_watch *watch);

/* From now on each new watch calls `alarm`, on another thread, when the system notifies it. So a
 * program can sleep and still hear of a change at once; it must also ask now and then, for what the
 * system does not notify. A process has one alarm, and later calls change nothing. */
void os_watch_set_alarm(void (*alarm)(void));

#endif
