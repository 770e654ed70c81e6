/* A source folder in scratch space, with a space and Chinese in its path, and its builder. */
#ifndef PROJECT_H
#define PROJECT_H

#include "dev/builder.h"
#include "os/file.h"

#include "unit.h"

typedef struct project {
    os_path folder;
    builder *builder;
} project;

/* Makes the empty folder. Skips the test on a machine with no compiler. */
project project_new(void);
void project_free(project *p);

void project_write(const project *p, const char *file, const char *text);
void project_write_bytes(const project *p, const char *file, const char *bytes, size_t size);
void project_remove(const project *p, const char *file);

/* Replaces the builder. The plan's folder is filled in. */
void project_open(project *p, build_plan plan);

/* builder_finish, with a plain builder if there is none yet. */
bool project_build(project *p);

/* Fails the test, with the compiler's text, unless it builds. */
void project_must_build(project *p);

/* Whether the library's bytes include `text`. */
bool project_library_holds(const project *p, const char *text);

#endif
