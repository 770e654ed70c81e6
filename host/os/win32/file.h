/* Steps that the Win32 sources share in their work on files. Each leaves GetLastError set. */
#ifndef OS_WIN32_FILE_H
#define OS_WIN32_FILE_H

#include "os/win32/win32.h"

/* A virus scanner, an indexer or an editor holds a file for a moment, and shuts others out. If the
 * last error may be that, and `*tries`, which starts at 0, is not too many, pauses and says yes. */
bool win_should_retry(int *tries);

/* As much of `size` as one ReadFile or WriteFile takes. */
DWORD win_portion(size_t size);

bool win_write_all(HANDLE file, const void *bytes, size_t size);

/* Replaces a file at `to`. */
bool win_move(const char *from, const char *to);

#endif
