/* Resolves paths, including those that lead to no file yet. */
#include "os/path.h"

#include "base/str.h"
#include "os/platform.h"
#include "os/win32/win32.h"

#include <wchar.h>

/* Replaces `path` with the file's true name, if there is such a file. */
static bool follow_links(os_path *path) {
    HANDLE file = win_open(path->text, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!file) return false;
    win_path final;
    const DWORD length = GetFinalPathNameByHandleW(file, final.text, OS_PATH_SIZE, 0);
    if (length > 0 && length < OS_PATH_SIZE) {
        if (wcschr(final.text, L'~')) GetLongPathNameW(final.text, final.text, OS_PATH_SIZE);
        *path = win_path_read(final.text);
    }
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

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text <= SCHAR_MAX) text++;
    return *text == '\0';
}

/* Only the parts that need it take their 8.3 names, so that the rest can still be read. */
os_path os_path_alias(const char *path) {
    const os_path parent = os_path_parent(path);
    if (is_ascii(path) || strlen(parent.text) >= strlen(path)) return os_path_of(path);
    os_path name = os_path_of(os_path_name(path));
    win_path alias;
    if (!is_ascii(name.text) && GetShortPathNameW(win_path_of(path).text, alias.text, OS_PATH_SIZE))
        name = os_path_of(os_path_name(win_path_read(alias.text).text));
    return os_path_in(os_path_alias(parent.text).text, "%s", name.text);
}
