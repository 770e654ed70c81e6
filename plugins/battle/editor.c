/* Changes the editor's draft, and keeps it as a map file. */
#include "editor.h"

#include "mapfile.h"
#include "setup.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

enum { PATH_SIZE = NAME_SIZE + 16, LAST_NUMBER = 999 };

static const char *path_of(const editor *e, char path[PATH_SIZE]) {
    (void)snprintf(path, PATH_SIZE, MAP_FOLDER "/%s.txt", e->name);
    return path;
}

bool editor_would_replace(const editor *e) {
    char path[PATH_SIZE];
    return strcmp(e->name, e->replaceable) != 0 && ph_kept_file(path_of(e, path)) != NULL;
}

static void choose_free_name(editor *e) {
    const char *taken = ph_kept_list(MAP_FOLDER);
    for (int number = 1; number <= LAST_NUMBER; number++) {
        char path[PATH_SIZE];
        (void)snprintf(e->name, sizeof e->name, "my-map-%d", number);
        if (!strstr(taken, path_of(e, path) + strlen(MAP_FOLDER "/"))) return;
    }
}

/* Brings the cursor and the camera on to the map that is now shown. */
static void refocus(ph_state *s) {
    const terrain *t = shown_terrain(s);
    s->cursor = (coord){lesser(s->cursor.row, t->rows - 1), lesser(s->cursor.col, t->cols - 1)};
    camera_show(&s->camera, t, s->cursor);
    s->show = (show){0};
}

void editor_open(ph_state *s) {
    editor *e = &s->editor;
    if (e->draft.terrain.rows == 0) {
        setup_map(&e->draft);
        choose_free_name(e);
        e->brush = 1;
    }
    e->open = true;
    refocus(s);
}

void editor_close(ph_state *s) {
    s->editor.open = s->editor.naming = s->editor.stroke = false;
    ph_take_text(false);
    refocus(s);
}

static char for_other_side(char brush) {
    static const char brushes[] = BRUSHES;
    const int kind = (int)(strchr(brushes, brush) - brushes) - GROUND_BRUSHES;
    if (kind < 0) return brush;
    return UNIT_LETTERS[(kind + TYPES) % (SIDES * TYPES)];
}

bool editor_paint(editor *e, coord at, char brush) {
    const coord twin = terrain_opposite(&e->draft.terrain, at);
    map painted = e->draft;
    if (!map_paint(&painted, at, brush)) return false;
    if (e->mirror && !cell_same(at, twin) && !map_paint(&painted, twin, for_other_side(brush))) {
        return false;
    }
    e->draft = painted;
    return true;
}

void editor_resize(ph_state *s, int rows, int cols) {
    map_resize(&s->editor.draft, ph_clamp_int(rows, 1, MAX_SIZE), ph_clamp_int(cols, 1, MAX_SIZE));
    refocus(s);
}

bool editor_name_text(const char *name) {
    for (; *name; name++) {
        if ((unsigned char)*name < 0x80 && !strchr(NAME_LETTERS, *name)) return false;
    }
    return true;
}

bool editor_name_valid(const char *name) {
    return name[0] != '\0' && strlen(name) < NAME_SIZE && editor_name_text(name) &&
           !ph_match(name, RANDOM_MAP);
}

void editor_save(editor *e) {
    char path[PATH_SIZE];
    char text[MAPFILE_SIZE];
    ph_keep_file(path_of(e, path), "%s", mapfile_write(&e->draft, text));
    memcpy(e->replaceable, e->name, NAME_SIZE);
}

void editor_play(editor *e) {
    editor_save(e);
    ph_next_setting("map", "%s", e->name);
    ph_next_setting("units", "%s", "");
    ph_new_game();
}

bool editor_valid(const editor *e) {
    if (e->brush < 0 || e->brush >= BRUSH_COUNT || !editor_name_text(e->name)) return false;
    if (!e->open && (e->naming || e->stroke)) return false;
    if (e->draft.terrain.rows > 0) return map_valid(&e->draft);
    return !e->open && e->draft.unit_count == 0;
}
