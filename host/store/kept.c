/* The files that a mode keeps. A file's text is what is on disk, with two changes laid over it:
 * the one that is committed but not written, and the one that is held back. */
#include "store/kept.h"

#include "base/mem.h"
#include "base/str.h"
#include "os/file.h"
#include "store/textfile.h"

enum { PATH_LIMIT = 200, DEPTH_LIMIT = 8 };

typedef enum change_kind { UNCHANGED, APPENDED, REPLACED } change_kind;

typedef struct change {
    change_kind kind;
    buffer text;
} change;

typedef struct entry {
    char *path;
    bool on_disk;
    size_t disk_size;
    change unwritten, held;
} entry;

struct kept {
    char *folder; /* NULL for a store in memory */
    struct {
        entry *items;
        size_t count, capacity;
    } files;
    bool counted; /* whether `files` has those on disk too, which only the limits need */
    bool holding;
};

kept *kept_open(const char *folder) {
    kept *store = mem_alloc(sizeof *store);
    if (folder) store->folder = mem_string(folder);
    return store;
}

static void forget(change *c) {
    buffer_free(&c->text);
    c->kind = UNCHANGED;
}

static void free_entry(entry *e) {
    free(e->path);
    forget(&e->unwritten);
    forget(&e->held);
}

void kept_free(kept *store) {
    if (!store) return;
    for (size_t i = 0; i < store->files.count; i++) free_entry(&store->files.items[i]);
    free(store->files.items);
    free(store->folder);
    free(store);
}

static entry *find(const kept *store, const char *path) {
    for (size_t i = 0; i < store->files.count; i++) {
        if (str_equal(store->files.items[i].path, path)) return &store->files.items[i];
    }
    return NULL;
}

static bool is_changed(const entry *e) {
    return e->unwritten.kind != UNCHANGED || e->held.kind != UNCHANGED;
}

/* Gives each file one spelling, without "./" or a spare "/". "" is the store's own folder. */
static bool tidy_path(const char *path, os_path *tidy) {
    *tidy = os_path_of("");
    if (*path && !str_equal(path, ".") && !os_path_is_contained(path)) return false;
    os_path copy = os_path_of(path);
    char *rest = copy.text;
    int depth = 0;
    for (const char *part = str_split(&rest, '/'); part; part = str_split(&rest, '/')) {
        if (!*part || str_equal(part, ".")) continue;
        const size_t used = strlen(tidy->text);
        str_format(tidy->text + used, sizeof tidy->text - used, "%s%s", depth++ ? "/" : "", part);
    }
    return depth <= DEPTH_LIMIT && strlen(path) <= PATH_LIMIT;
}

static os_path disk_path(const kept *store, const char *path) {
    return os_path_in(store->folder, "%s", path);
}

static void apply(const change *c, buffer *bytes) {
    if (c->kind == REPLACED) buffer_clear(bytes);
    buffer_add(bytes, c->text.data, c->text.size);
}

bool kept_read(const kept *store, const char *path, buffer *text) {
    os_path tidy;
    if (!tidy_path(path, &tidy)) return false;
    const entry *e = find(store, tidy.text);
    buffer bytes = {0};
    bool found = store->folder &&
                 os_file_read(disk_path(store, tidy.text).text, KEPT_FILE_LIMIT, &bytes, NULL);
    if (e && is_changed(e)) {
        apply(&e->unwritten, &bytes);
        apply(&e->held, &bytes);
        found = true;
    }
    found = found && textfile_decode(path, bytes.data, bytes.size, text, NULL);
    buffer_free(&bytes);
    return found;
}

/* What `path` is called in `folder`, or NULL if it lies elsewhere. */
static const char *name_within(const char *folder, const char *path) {
    if (!*folder) return path;
    const size_t length = strlen(folder);
    return str_starts_with(path, folder) && path[length] == '/' ? path + length + 1 : NULL;
}

static void list_disk(const kept *store, const char *folder, names *found) {
    const os_path path = disk_path(store, folder);
    names all = {0};
    os_folder_list(path.text, &all, NULL);
    for (size_t i = 0; i < all.count; i++) {
        if (os_is_file(os_path_in(path.text, "%s", all.items[i]).text))
            names_add(found, all.items[i]);
    }
    names_free(&all);
}

void kept_list(const kept *store, const char *folder, names *found) {
    os_path tidy;
    if (!tidy_path(folder, &tidy)) return;
    if (store->folder) list_disk(store, tidy.text, found);
    for (size_t i = 0; i < store->files.count; i++) {
        const entry *e = &store->files.items[i];
        const char *name = is_changed(e) ? name_within(tidy.text, e->path) : NULL;
        if (name && !strchr(name, '/') && !names_contain(found, name)) names_add(found, name);
    }
    names_sort(found);
}

/* Adds the folder's files to the store, and its folders to `folders`. */
static void count_folder(kept *store, const char *folder, names *folders) {
    names all = {0};
    os_folder_list(disk_path(store, folder).text, &all, NULL);
    for (size_t i = 0; i < all.count; i++) {
        const os_path path = os_path_in(*folder ? folder : ".", "%s", all.items[i]);
        os_path tidy;
        if (!tidy_path(path.text, &tidy)) continue;
        const os_file_info info = os_file_stat(disk_path(store, tidy.text).text);
        if (info.kind == OS_FOLDER) names_add(folders, tidy.text);
        if (info.kind != OS_FILE) continue;
        *MEM_PUSH(&store->files) =
            (entry){.path = mem_string(tidy.text), .on_disk = true, .disk_size = (size_t)info.size};
    }
    names_free(&all);
}

static void count_disk(kept *store) {
    names folders = {0};
    names_add(&folders, "");
    for (size_t i = 0; i < folders.count && i < KEPT_COUNT_LIMIT; i++) {
        count_folder(store, folders.items[i], &folders);
    }
    names_free(&folders);
    store->counted = true;
}

static size_t size_after(const change *c, size_t size) {
    return (c->kind == REPLACED ? 0 : size) + c->text.size;
}

static size_t size_of(const entry *e) {
    return size_after(&e->held, size_after(&e->unwritten, e->disk_size));
}

/* Whether the file at `path` may become `size` bytes long. */
static bool has_room(const kept *store, const char *path, size_t size, problem *why) {
    size_t total = size;
    size_t count = 1;
    for (size_t i = 0; i < store->files.count; i++) {
        const entry *e = &store->files.items[i];
        if (str_equal(e->path, path)) continue;
        if (name_within(path, e->path) || name_within(e->path, path)) {
            return problem_set(why,
                               "cannot keep %s beside %s: one name would be a file and a folder",
                               path, e->path);
        }
        total += size_of(e);
        count++;
    }
    if (size > KEPT_FILE_LIMIT) {
        return problem_set(why, "cannot keep %s: a file holds at most %d MiB", path,
                           KEPT_FILE_LIMIT >> 20);
    }
    if (total <= KEPT_TOTAL_LIMIT && count <= KEPT_COUNT_LIMIT) return true;
    return problem_set(why, "cannot keep %s: a mode keeps at most %d files, of %d MiB in all", path,
                       KEPT_COUNT_LIMIT, KEPT_TOTAL_LIMIT >> 20);
}

static void extend(change *c, change_kind kind, const char *text) {
    if (kind == REPLACED) buffer_clear(&c->text);
    if (kind > c->kind) c->kind = kind;
    buffer_add_text(&c->text, text);
}

bool kept_write(kept *store, const char *path, const char *text, bool append, problem *why) {
    os_path tidy;
    if (!tidy_path(path, &tidy) || !tidy.text[0]) {
        return problem_set(
            why,
            "cannot keep \"%.200s\": a path must stay inside its folder, and have at most "
            "%d bytes and %d parts",
            path, PATH_LIMIT, DEPTH_LIMIT);
    }
    if (store->folder && !store->counted) count_disk(store);
    entry *e = find(store, tidy.text);
    if (!has_room(store, tidy.text, (e && append ? size_of(e) : 0) + strlen(text), why))
        return false;
    if (!e) {
        e = MEM_PUSH(&store->files);
        e->path = mem_string(tidy.text);
    }
    extend(&e->held, append ? APPENDED : REPLACED, text);
    store->holding = true;
    return true;
}

static bool write_entry(const kept *store, entry *e, problem *why) {
    const os_path path = disk_path(store, e->path);
    buffer *text = &e->unwritten.text;
    const bool append = e->unwritten.kind == APPENDED;
    const uint64_t size_before = os_file_stat(path.text).size;
    const bool written = os_folder_make(os_path_parent(path.text).text, why) &&
                         os_file_write(path.text, buffer_text(text), text->size,
                                       append ? OS_WRITE_APPEND : OS_WRITE_ATOMIC, why);
    const os_file_info info = os_file_stat(path.text);
    e->on_disk = info.kind == OS_FILE;
    e->disk_size = e->on_disk ? (size_t)info.size : 0;
    if (written) {
        forget(&e->unwritten);
    } else if (append && e->disk_size > size_before) {
        buffer_drop(text, (size_t)(e->disk_size - size_before)); /* a full disk took this much */
    }
    return written;
}

bool kept_commit(kept *store, problem *why) {
    if (!store->holding) return true;
    store->holding = false;
    bool all_written = true;
    for (size_t i = 0; i < store->files.count; i++) {
        entry *e = &store->files.items[i];
        extend(&e->unwritten, e->held.kind, buffer_text(&e->held.text));
        forget(&e->held);
        if (store->folder && is_changed(e) && !write_entry(store, e, why)) all_written = false;
    }
    return all_written;
}

void kept_discard(kept *store) {
    if (!store->holding) return;
    store->holding = false;
    size_t left = 0;
    for (size_t i = 0; i < store->files.count; i++) {
        entry *e = &store->files.items[i];
        forget(&e->held);
        if (e->on_disk || is_changed(e)) {
            store->files.items[left++] = *e;
        } else {
            free_entry(e);
        }
    }
    store->files.count = left;
}
