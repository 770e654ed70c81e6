/* `playhost new`: a source folder of one's own, copied from an example. */
#ifndef TOOLS_NEW_H
#define TOOLS_NEW_H

#include "base/problem.h"
#include "os/path.h"

/* Fills `folder`, which may exist if all that it holds is hidden, and never overwrites a file.
 * `example` is NULL for the starter. The id and title come from the folder's name. Sets `source` to
 * the file to open first. */
bool new_mode(const char *folder, const char *example, os_path *source, problem *why);

#endif
