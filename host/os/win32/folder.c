/* Makes, lists and removes folders. */
#include "os/file.h"

#include "base/str.h"
#include "os/win32/win32.h"

#include <wchar.h>

bool os_folder_make_one(const char *path, problem *why) {
    if (CreateDirectoryW(win_path_of(path).text, NULL)) return true;
    if (GetLastError() != ERROR_ALREADY_EXISTS) return win_problem(why, "make the folder", path);
    return os_is_folder(path) ||
           problem_set(why, "cannot make the folder %s: a file has that name", path);
}

bool os_folder_list(const char *path, names *found, problem *why) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(win_path_of(os_path_in(path, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) return win_problem(why, "read the folder", path);
    do {
        const os_path name = win_narrow(entry.cFileName);
        if (!str_equal(name.text, ".") && !str_equal(name.text, "..")) names_add(found, name.text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    names_sort(found);
    return true;
}

/* Goes on after a failure, so that as little as possible stays. */
static bool empty_folder(const char *path, problem *why) {
    names found = {0};
    bool ok = os_folder_list(path, &found, why);
    for (size_t i = 0; i < found.count; i++)
        ok &= os_remove(os_path_in(path, "%s", found.items[i]).text, ok ? why : NULL);
    names_free(&found);
    return ok;
}

static bool nothing_is_there(void) {
    const DWORD error = GetLastError();
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

bool os_remove(const char *path, problem *why) {
    const win_path wide = win_path_of(path);
    const DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return nothing_is_there() || win_problem(why, "remove", path);
    if (attributes & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL);

    const bool folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    if (folder && !os_is_link(path) && !empty_folder(path, why)) return false;
    const bool removed = folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text);
    return removed || nothing_is_there() || win_problem(why, "remove", path);
}
