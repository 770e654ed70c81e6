/* Resolves paths, including those that lead to no file yet. */
#include "os/path.h"

#include "base/str.h"
#include "os/platform.h"
#include "os/win32/win32.h"

/* Replaces `path` with the file's true name, if there is such a file. */
static bool follow_links(os_path *path) {
    HANDLE file = win_open(path->text, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!file) return false;
    win_path final;
    const DWORD length = GetFinalPathNameByHandleW(file, final.text, OS_PATH_SIZE, 0);
    if (length > 0 && length < OS_PATH_SIZE) *path = win_path_read(final.text);
    win_close(&file);
    return true;
}

static os_path resolve_full(os_path path) {
    if (follow_links(&path)) return path;
    const os_path parent = os_path_parent(path.text);
    if (strlen(parent.text) >= strlen(path.text)) return path;
    return os_path_in(resolve_full(parent).text, "%s", os_path_name(path.text));
}

static os_path without_last_separator(os_path path) {
    const bool has_one = str_ends_with(path.text, "/") && !str_ends_with(path.text, ":/");
    if (has_one) path.text[strlen(path.text) - 1] = '\0';
    return path;
}

os_path os_path_resolve(const char *path) {
    const win_path full = win_path_of(path[0] ? path : ".");
    if (!full.text[0] || str_starts_with(path, OS_PATH_TOO_LONG))
        return os_path_of(OS_PATH_TOO_LONG);
    return without_last_separator(resolve_full(without_last_separator(win_path_read(full.text))));
}
