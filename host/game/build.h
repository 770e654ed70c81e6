/* One version of a mode's library, as a private copy that the compiler cannot disturb. */
#ifndef GAME_BUILD_H
#define GAME_BUILD_H

#include "base/table.h"
#include "os/path.h"
#include "wire/description.h"

enum { BUILD_SIZE_LIMIT = 256 << 20 };

typedef struct build {
    os_path file;
    uint64_t hash;     /* of its content */
    description *mode; /* NULL until it has loaded once */
    table warned;
    table globals; /* answers to QUERY_GLOBAL, since finding one runs a program */
} build;

/* Makes an empty file, which a runner can be allowed to read before the library exists. */
build *build_new(problem *why);
bool build_fill(build *b, const buffer *library, uint64_t hash, problem *why);

/* Removes the copy. Takes NULL. */
void build_free(build *b);

#endif
