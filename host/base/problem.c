/* Formats errors and warnings. */
#include "base/problem.h"

#include "base/str.h"

bool problem_set(problem *why, const char *format, ...) {
    problem fresh;
    PH_WITH_ARGS_(format, str_vformat(fresh.text, sizeof fresh.text, format, args));
    if (why) *why = fresh;
    return false;
}

void problem_warn(warner to, const char *format, ...) {
    problem warning;
    PH_WITH_ARGS_(format, str_vformat(warning.text, sizeof warning.text, format, args));
    if (to.warn) to.warn(to.context, warning.text);
}
