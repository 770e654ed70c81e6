/* States a limit on a file's size in its roundest unit. */
#include "os/limit.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

bool os_too_large(const char *path, size_t limit, problem *why) {
    const char *start = "it is larger than the limit of";
    if (limit >= MIB && limit % MIB == 0) {
        return problem_set(why, "cannot read %s: %s %zu MiB", path, start, limit / MIB);
    }
    if (limit >= KIB && limit % KIB == 0) {
        return problem_set(why, "cannot read %s: %s %zu KiB", path, start, limit / KIB);
    }
    return problem_set(why, "cannot read %s: %s %zu bytes", path, start, limit);
}
