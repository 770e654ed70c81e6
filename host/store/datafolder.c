/* Compares each file three ways: as it is shipped, as it was shipped, and as the mode has it. */
#include "store/datafolder.h"

#include "os/file.h"

enum { DEEPEST_FOLDER = 16 };

/* The three places of one file or folder. */
typedef struct trio {
    os_path shipped, known, working;
} trio;

static bool same_contents(const char *a, const char *b) {
    buffer first = {0};
    buffer second = {0};
    const bool same = os_file_read(a, DATA_FOLDER_LIMIT, &first, NULL) &&
                      os_file_read(b, DATA_FOLDER_LIMIT, &second, NULL) &&
                      buffer_equal(&first, &second);
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

static bool copy(const char *from, const char *to) {
    buffer bytes = {0};
    const bool copied = os_file_read(from, DATA_FOLDER_LIMIT, &bytes, NULL) &&
                        os_file_write(to, buffer_text(&bytes), bytes.size, OS_WRITE_ATOMIC, NULL);
    buffer_free(&bytes);
    return copied;
}

static void update_file(const trio *file) {
    if (same_contents(file->shipped.text, file->known.text)) return;
    const bool untouched = os_file_stat(file->working.text).kind == OS_MISSING ||
                           same_contents(file->working.text, file->known.text);
    if (!untouched || copy(file->shipped.text, file->working.text))
        copy(file->shipped.text, file->known.text);
}

static void update_folder(const trio *folder, int depth, uint64_t *bytes_left) {
    names found = {0};
    if (depth < DEEPEST_FOLDER && os_folder_list(folder->shipped.text, &found, NULL)) {
        os_folder_make(folder->known.text, NULL);
        os_folder_make(folder->working.text, NULL);
    }
    for (size_t i = 0; i < found.count; i++) {
        const trio inside = {os_path_in(folder->shipped.text, "%s", found.items[i]),
                             os_path_in(folder->known.text, "%s", found.items[i]),
                             os_path_in(folder->working.text, "%s", found.items[i])};
        if (os_is_link(inside.shipped.text) || os_is_link(inside.working.text)) continue;
        const os_file_info info = os_file_stat(inside.shipped.text);
        if (info.kind == OS_FOLDER) update_folder(&inside, depth + 1, bytes_left);
        if (info.kind != OS_FILE || info.size > *bytes_left) continue;
        *bytes_left -= info.size;
        update_file(&inside);
    }
    names_free(&found);
}

void datafolder_update(const char *shipped, const char *known, const char *working) {
    uint64_t bytes_left = DATA_FOLDER_LIMIT;
    update_folder(&(trio){os_path_of(shipped), os_path_of(known), os_path_of(working)}, 0,
                  &bytes_left);
}
