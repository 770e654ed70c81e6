/* What the tests of host/os share. */
#include "support.h"

#include <stdlib.h>

enum { MOST_ARGUMENTS = 16, STEP_MILLISECONDS = 20 };

os_path fresh_folder(void) {
    const os_path folder = os_scratch_path("我的 games");
    assert_true(os_folder_make(folder.text, NULL));
    return folder;
}

os_path put(const char *folder, const char *name, const char *text) {
    const os_path path = os_path_in(folder, "%s", name);
    assert_true(os_folder_make(os_path_parent(path.text).text, NULL));
    assert_true(os_file_write(path.text, text, strlen(text), OS_WRITE_PLAIN, NULL));
    return path;
}

void assert_holds(const char *path, const char *text) {
    buffer contents = {0};
    problem why;
    if (!os_file_read(path, SIZE_MAX, &contents, &why)) fail_msg("%s", why.text);
    assert_string_equal(buffer_text(&contents), text);
    buffer_free(&contents);
}

os_path listing(const char *folder) {
    names found = {0};
    buffer all = {0};
    assert_true(os_folder_list(folder, &found, NULL));
    for (size_t i = 0; i < found.count; i++) buffer_format(&all, "%s ", found.items[i]);
    const os_path result = os_path_of(buffer_text(&all));
    buffer_free(&all);
    names_free(&found);
    return result;
}

static os_path beside_test(const char *name, const char *suffix) {
    return os_path_in(os_path_parent(os_program_path().text).text, "%s%s", name, suffix);
}

os_path helper_path(void) { return beside_test("os_helper", OS_PROGRAM_SUFFIX); }

os_path subject_path(const char *name) { return beside_test(name, OS_LIBRARY_SUFFIX); }

os_child *start_helper(os_child_plan plan) {
    const os_path helper = helper_path();
    const char *argv[MOST_ARGUMENTS] = {helper.text};
    for (int i = 0; plan.argv[i]; i++) argv[i + 1] = plan.argv[i];
    plan.argv = argv;
    problem why;
    os_child *child = os_child_start(&plan, &why);
    if (!child) fail_msg("%s", why.text);
    return child;
}

outcome finish(os_child *child) {
    buffer messages = {0};
    buffer output = {0};
    const int64_t deadline = os_microseconds() + PATIENCE * 1000LL;
    for (size_t seen = 0; os_child_poll(child, STEP_MILLISECONDS, &messages, &output);) {
        assert_true(os_microseconds() < deadline);
        const bool quiet = seen == output.size;
        if (quiet && strstr(buffer_text(&output), "hanging")) os_child_interrupt(child);
        seen = output.size;
    }
    outcome result = {.ending = os_child_ending(child),
                      .faulted = messages.size == sizeof(os_fault)};
    if (result.faulted) memcpy(&result.fault, messages.data, sizeof(os_fault));
    str_copy(result.output, sizeof result.output, buffer_text(&output));
    buffer_free(&messages);
    buffer_free(&output);
    os_child_free(child);
    return result;
}

outcome perform(performance p) {
    const os_path library = subject_path(p.subject);
    const os_path folder = p.folder ? os_path_of(p.folder) : fresh_folder();
    const char *const *argv = LIST("run", library.text, p.act, p.argument ? p.argument : "");
    return finish(start_helper((os_child_plan){
        .argv = argv, .folder = folder.text, .environment = p.environment, .linked = true}));
}

static os_path line_of_file(const char *file, long number) {
    buffer source = {0};
    assert_true(os_file_read(file, SIZE_MAX, &source, NULL));
    char *rest = source.data;
    const char *line = NULL;
    while (number-- > 0) line = str_split(&rest, '\n');
    const os_path result = os_path_of(line ? line : "");
    buffer_free(&source);
    return result;
}

/* The text of each line that addr2line names: there are several where calls were inlined. */
static os_path source_at(const char *subject, uint64_t address) {
    const os_path library = subject_path(subject);
    const os_path number = os_path_in("", "%llx", (unsigned long long)address);
    const os_child_plan plan = {.argv = LIST("addr2line", "-i", "-e", library.text, number.text)};
    outcome answer = finish(os_child_start(&plan, NULL));
    os_path lines = {""};
    char *rest = answer.output;
    for (char *place = str_split(&rest, '\n'); place; place = str_split(&rest, '\n')) {
        const char *file = str_split(&place, ':');
        lines =
            os_path_in("", "%s%s", lines.text, line_of_file(file, strtol(place, NULL, 10)).text);
    }
    return lines;
}

void assert_frame(const char *subject, const os_fault *fault, uint32_t index, const char *mark) {
    if (index >= fault->frame_count) fail_msg("%s has no frame %u for %s", subject, index, mark);
    if (!on_linux()) return;
    const os_path comment = os_path_in("", "/* %s */", mark);
    const os_path line = source_at(subject, fault->frames[index]);
    assert_contains(line.text, comment.text);
}
