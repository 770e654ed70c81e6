/* Tells a mode's folder from a class's, which holds a folder for each student. */
#ifndef TOOLS_CHECK_CLASS_H
#define TOOLS_CHECK_CLASS_H

#include "base/names.h"

/* Adds `path` or, if it has no sources of its own and PH_MODE stands in more than one of its
 * folders, each of its folders. */
void check_class_expand(const char *path, names *modes);

#endif
