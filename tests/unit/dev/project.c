/* A source folder in scratch space. */
#include "project.h"

#include "dev/compiler.h"
#include "os/system.h"

enum { LIBRARY_LIMIT = 64 << 20 };

project project_new(void) {
    compiler c;
    if (!compiler_find(CODE_C, &c, NULL)) skip();
    compiler_free(&c);
    const os_path folder = os_path_in(os_scratch_path("work").text, "我的 game");
    assert_true(os_folder_make(folder.text, NULL));
    return (project){.folder = os_path_resolve(folder.text)};
}

void project_free(project *p) {
    builder_free(p->builder);
    assert_true(os_remove(os_path_parent(p->folder.text).text, NULL));
}

void project_write(const project *p, const char *file, const char *text) {
    project_write_bytes(p, file, text, strlen(text));
}

void project_write_bytes(const project *p, const char *file, const char *bytes, size_t size) {
    const os_path path = os_path_from(p->folder.text, file);
    assert_true(os_folder_make(os_path_parent(path.text).text, NULL));
    assert_true(os_file_write(path.text, bytes, size, OS_WRITE_PLAIN, NULL));
}

void project_remove(const project *p, const char *file) {
    assert_true(os_remove(os_path_from(p->folder.text, file).text, NULL));
}

void project_open(project *p, build_plan plan) {
    problem why;
    builder_free(p->builder);
    plan.folder = p->folder.text;
    p->builder = builder_new(&plan, &why);
    if (!p->builder) fail_msg("%s", why.text);
}

bool project_build(project *p) {
    if (!p->builder) project_open(p, (build_plan){0});
    return builder_finish(p->builder);
}

void project_must_build(project *p) {
    if (!project_build(p)) fail_msg("%s", builder_text(p->builder));
}

bool project_library_holds(const project *p, const char *text) {
    buffer bytes = {0};
    assert_true(os_file_read(builder_library(p->builder), LIBRARY_LIMIT, &bytes, NULL));
    bool found = false;
    for (size_t at = 0; !found && at + strlen(text) <= bytes.size; at++) {
        found = memcmp(bytes.data + at, text, strlen(text)) == 0;
    }
    buffer_free(&bytes);
    return found;
}
