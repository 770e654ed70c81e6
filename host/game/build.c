/* Makes and removes private copies of libraries. */
#include "game/build.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/file.h"
#include "os/system.h"

bool build_fill(build *b, const buffer *library, uint64_t hash, problem *why) {
    b->hash = hash;
    return os_file_write(b->file.text, buffer_text(library), library->size, OS_WRITE_PLAIN, why) ||
           problem_set(why, "it cannot be copied to the temporary folder: %s", why->text);
}

build *build_new(problem *why) {
    char name[16];
    str_format(name, sizeof name, "mode%s", OS_LIBRARY_SUFFIX);
    build *b = mem_alloc(sizeof *b);
    b->file = os_scratch_path(name);
    if (build_fill(b, &(buffer){0}, 0, why)) return b;
    build_free(b);
    return NULL;
}

void build_free(build *b) {
    if (!b) return;
    os_remove(b->file.text, NULL);
    description_free(b->mode);
    table_free(&b->warned);
    table_free(&b->globals);
    free(b);
}
