/* Makes and removes private copies of libraries. */
#include "game/build.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/file.h"
#include "os/system.h"

build *build_new(const buffer *library, uint64_t hash, problem *why) {
    char name[16];
    str_format(name, sizeof name, "mode%s", OS_LIBRARY_SUFFIX);
    build *b = mem_alloc(sizeof *b);
    b->file = os_scratch_path(name);
    b->hash = hash;
    if (os_file_write(b->file.text, library->data, library->size, OS_WRITE_PLAIN, why)) return b;
    problem_set(why, "it cannot be copied to the temporary folder: %s", why->text);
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
