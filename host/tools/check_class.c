/* Finds the modes in a class's folder. */
#include "tools/check_class.h"

#include "dev/inventory.h"
#include "os/file.h"

#include <string.h>

static bool declares_mode(const char *folder) {
    inventory files = {0};
    buffer text = {0};
    bool found = false;
    inventory_take(&files, folder, true);
    for (size_t i = 0; i < files.sources.count && !found; i++) {
        const os_path source = os_path_from(folder, files.sources.items[i]);
        found = os_file_read(source.text, INVENTORY_FILE_LIMIT, &text, NULL) &&
                strstr(buffer_text(&text), "PH_MODE");
    }
    buffer_free(&text);
    inventory_free(&files);
    return found;
}

/* Lists the folders in `path`, and returns false if it holds a source too. */
static bool list_students(const char *path, names *folders) {
    names found = {0};
    bool only_folders = true;
    os_folder_list(path, &found, NULL);
    for (size_t i = 0; i < found.count; i++) {
        const os_path inside = os_path_in(path, "%s", found.items[i]);
        if (found.items[i][0] == '.') continue;
        if (os_is_folder(inside.text)) names_add(folders, inside.text);
        if (os_is_file(inside.text) && inventory_is_source(inside.text)) only_folders = false;
    }
    names_free(&found);
    return only_folders;
}

void check_class_expand(const char *path, names *modes) {
    names folders = {0};
    int declared = 0;
    if (list_students(path, &folders)) {
        for (size_t i = 0; i < folders.count && declared < 2; i++) {
            declared += declares_mode(folders.items[i]);
        }
    }
    if (declared < 2) names_add(modes, path);
    for (size_t i = 0; declared >= 2 && i < folders.count; i++) names_add(modes, folders.items[i]);
    names_free(&folders);
}
