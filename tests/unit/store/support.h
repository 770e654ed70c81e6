/* What the store's tests share: a home folder of their own, files, and a list of warnings. */
#ifndef STORE_SUPPORT_H
#define STORE_SUPPORT_H

#include "unit.h"

#include "base/buffer.h"
#include "base/problem.h"
#include "os/path.h"

/* Makes an empty folder, sets PLAYHOST_HOME to it and forgets the warnings so far. */
os_path fresh_home(void);

/* Writes `text` to a file in `folder`, making the folders on the way, and returns its path. */
os_path put_file(const char *folder, const char *name, const char *text);

/* These two last until their next call. The second needs `old` to be in `text`. */
const char *file_bytes(const char *path);
const char *replaced(const char *text, const char *old, const char *replacement);

/* Forgets the warnings so far, and collects new ones, each with "\n" after it. */
warner collect_warnings(void);
const char *warnings(void);

#endif
