/* Copies an example into a new folder, under a name of its own. */
#include "tools/new.h"

#include "base/hash.h"
#include "base/str.h"
#include "base/utf8.h"
#include "os/file.h"
#include "store/places.h"
#include "tools/new_editor.h"
#include "wire/description.h"

enum { EXAMPLE_LIMIT = 16 << 20, ID_STEM_SIZE = 32, ID_HASH_MASK = 0xFFFF };

static bool find_example(const char *name, os_path *found, problem *why) {
    const os_path examples = places_path(PLACE_EXAMPLES);
    names all = {0};
    if (!os_folder_list(examples.text, &all, why)) return false;
    const bool known = *name != '.' && names_contain(&all, name);
    buffer list = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i][0] != '.')
            buffer_format(&list, "%s%s", list.size ? ", " : "", all.items[i]);
    }
    if (!known)
        problem_set(why, "there is no example \"%s\"; there are %s", name, buffer_text(&list));
    *found = os_path_in(examples.text, "%s", name);
    buffer_free(&list);
    names_free(&all);
    return known;
}

/* A folder that git or an editor has only just set up is welcome. */
static bool has_room(const char *folder, problem *why) {
    if (os_file_stat(folder).kind == OS_MISSING) return true;
    names held = {0};
    bool room = os_is_folder(folder) && os_folder_list(folder, &held, NULL);
    for (size_t i = 0; i < held.count; i++) room = room && held.items[i][0] == '.';
    names_free(&held);
    return room ||
           problem_set(why, "%s exists already, and `new` never overwrites: choose another name",
                       folder);
}

static bool is_id_letter(char c) { return (c >= 'a' && c <= 'z') || str_is_digit(c) || c == '-'; }

/* "My Game" gives my_game. A name that loses letters, as a Chinese one does, gets a number so that
 * two such modes keep their saves apart. */
static void choose_id(const char *name, char id[MODE_ID_SIZE]) {
    char stem[ID_STEM_SIZE] = "";
    size_t length = 0;
    bool lost = false;
    for (const char *c = name; *c; c++) {
        const bool fits = length + 1 < sizeof stem;
        lost = lost || !fits || (unsigned char)*c > '~';
        if (fits && is_id_letter(str_lower(*c))) {
            stem[length++] = str_lower(*c);
        } else if (fits && length > 0 && stem[length - 1] != '_') {
            stem[length++] = '_';
        }
    }
    if (length > 0 && stem[length - 1] == '_') stem[--length] = '\0';
    const bool bundled = os_is_folder(os_path_from(places_path(PLACE_PLUGINS).text, stem).text);
    if (lost || length == 0) {
        str_format(id, MODE_ID_SIZE, "%s_%04x", length ? stem : "mode",
                   (unsigned)(hash_text(0, name) & ID_HASH_MASK));
    } else {
        str_format(id, MODE_ID_SIZE, "%s%s", bundled || !description_id_valid(stem) ? "my_" : "",
                   stem);
    }
}

/* Replaces the string literal that follows `member` in `source`. */
static void set_member(buffer *source, const char *member, const char *value) {
    const char *found = strstr(buffer_text(source), member);
    const char *start = found ? strchr(found, '"') : NULL;
    const char *end = start ? strchr(start + 1, '"') : NULL;
    if (!end) return;
    buffer changed = {0};
    buffer_add(&changed, source->data, (size_t)(start + 1 - source->data));
    for (const char *c = value; *c; c++) {
        if (strchr("\"\\?", *c)) buffer_add_char(&changed, '\\');
        buffer_add_char(&changed, *c);
    }
    buffer_add_text(&changed, end);
    buffer_free(source);
    *source = changed;
}

static bool give_name(const char *path, const char *id, const char *name, problem *why) {
    buffer source = {0};
    buffer title = {0};
    utf8_add_plain_line(&title, name);
    if (title.size > 0 && *title.data >= 'a' && *title.data <= 'z') *title.data += 'A' - 'a';
    bool done = os_file_read(path, EXAMPLE_LIMIT, &source, why);
    set_member(&source, ".title =", buffer_text(&title));
    set_member(&source, ".id =", id);
    done = done && os_file_write(path, buffer_text(&source), source.size, OS_WRITE_PLAIN, why);
    buffer_free(&source);
    buffer_free(&title);
    return done;
}

/* Not the example's build/, which is there if someone has played it where it lies. */
static bool copy_example(const char *example, const char *folder, problem *why) {
    const os_path built = os_path_in(folder, "build");
    return os_folder_copy(example, folder, EXAMPLE_LIMIT, why) && os_remove(built.text, why) &&
           os_folder_make(os_path_in(folder, "assets").text, why);
}

static bool write_editor_files(const char *folder, problem *why) {
    bool done = true;
    for (const editor_file *file = EDITOR_FILES; done && file->path; file++) {
        const os_path path = os_path_from(folder, file->path);
        if (os_file_stat(path.text).kind != OS_MISSING) continue;
        buffer text = {0};
        file->write(&text);
        done = os_folder_make(os_path_parent(path.text).text, why) &&
               os_file_write(path.text, text.data, text.size, OS_WRITE_PLAIN, why);
        buffer_free(&text);
    }
    return done;
}

bool new_mode(const char *folder, const char *example, os_path *source, problem *why) {
    if (!example) example = "starter";
    os_path original;
    if (!*folder) return problem_set(why, "the new folder needs a name");
    if (!find_example(example, &original, why) || !has_room(folder, why) ||
        !copy_example(original.text, folder, why)) {
        return false;
    }
    const os_path resolved = os_path_resolve(folder);
    const char *name = os_path_name(resolved.text);
    char id[MODE_ID_SIZE];
    choose_id(name, id);
    const os_path copied = os_path_in(folder, "%s.c", example);
    *source = os_path_in(folder, "%s.c", id);
    if (os_is_file(source->text)) {
        *source = copied;
    } else if (!os_file_rename(copied.text, source->text, why)) {
        return false;
    }
    return give_name(source->text, id, name, why) && write_editor_files(folder, why);
}
