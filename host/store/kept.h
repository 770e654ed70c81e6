/* The files that a mode keeps beyond a game (the SDK's files.h).
 *
 * Writes are held back until they are committed, so that a tick that faults leaves nothing. */
#ifndef STORE_KEPT_H
#define STORE_KEPT_H

#include "base/buffer.h"
#include "base/names.h"
#include "base/problem.h"

enum { KEPT_FILE_LIMIT = 4 << 20, KEPT_TOTAL_LIMIT = 64 << 20, KEPT_COUNT_LIMIT = 1000 };

typedef struct kept kept;

/* `folder` is made at the first commit. NULL gives a store in memory, which starts empty. */
kept *kept_open(const char *folder);
void kept_free(kept *store);

/* These see the writes that are held back. Reading decodes the text (textfile.h), and returns
 * false for a file that is missing or unreadable, or a path that leaves the folder. */
bool kept_read(const kept *store, const char *path, buffer *text);
void kept_list(const kept *store, const char *folder, names *found);

/* Refuses a path that leaves the folder, and a write past a limit. */
bool kept_write(kept *store, const char *path, const char *text, bool append, problem *why);

/* Both are free when nothing is held back. What could not be written stays readable, and is tried
 * again with the next write's commit. */
bool kept_commit(kept *store, problem *why);
void kept_discard(kept *store);

#endif
