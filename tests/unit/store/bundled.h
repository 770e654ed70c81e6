/* What a bundled mode says of itself, read straight from its library in the build tree. */
#ifndef STORE_BUNDLED_H
#define STORE_BUNDLED_H

#include "wire/description.h"

description *bundled_describe(const char *id, problem *why);

#endif
