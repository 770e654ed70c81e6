/* Resolves paths, including those that lead to no file yet. */
#include "os/path.h"

#include "base/str.h"
#include "os/platform.h"

#include <unistd.h>

/* As many as the kernel follows. */
enum { MOST_LINKS = 40 };

/* Moves `at`, which is resolved, on to its `part`. If that is a link, returns true and leaves
 * `at` alone. */
static bool step_meets_link(os_path *at, const char *part, os_path *link) {
    if (part[0] == '\0' || str_equal(part, ".")) return false;
    const os_path next =
        str_equal(part, "..") ? os_path_parent(at->text) : os_path_in(at->text, "%s", part);
    const ssize_t length = readlink(next.text, link->text, sizeof link->text - 1);
    if (length > 0) link->text[length] = '\0';
    if (length <= 0) *at = next;
    return length > 0;
}

/* realpath would give up at a link to a missing file, through which a write still goes. */
static os_path resolve_from(os_path at, const char *path, int links_left) {
    os_path parts = os_path_of(path);
    if (os_path_is_absolute(parts.text)) at = os_path_of("/");
    char *rest = parts.text;
    for (const char *part = str_split(&rest, '/'); part; part = str_split(&rest, '/')) {
        os_path link;
        if (step_meets_link(&at, part, &link)) {
            if (links_left == 0) return os_path_of(OS_PATH_TOO_LONG);
            return resolve_from(at, os_path_in(link.text, "%s", rest).text, links_left - 1);
        }
        if (str_equal(at.text, OS_PATH_TOO_LONG)) break;
    }
    return at;
}

os_path os_path_resolve(const char *path) {
    os_path here = {"/"};
    if (!os_path_is_absolute(path) && !getcwd(here.text, sizeof here.text)) return os_path_of(path);
    return resolve_from(here, path, MOST_LINKS);
}

os_path os_path_alias(const char *path) { return os_path_of(path); }
