/* Each note is a small file that holds "STAMP FACE PATH". */
#include "media/paint/font_notes.h"

#include "base/str.h"
#include "os/file.h"

#include <inttypes.h>
#include <time.h>

enum { TRUSTED_SECONDS = 7 * 24 * 60 * 60, NOTE_LIMIT = 2 * OS_PATH_SIZE };

/* The stamp shows that the font is still the same file, and that the note is whole. */
static bool parse(char *rest, os_font *font) {
    const char *stamp_text = str_word(&rest);
    const char *face_text = str_word(&rest);
    uint64_t stamp = 0;
    int64_t face = 0;
    if (!face_text || !str_to_uint(stamp_text, &stamp) || !str_to_int(face_text, &face))
        return false;
    *font = (os_font){os_path_of(rest), (int)face};
    const os_file_info info = os_file_stat(rest);
    return info.kind == OS_FILE && info.stamp == stamp;
}

static bool recall(const char *note, os_font *font) {
    const int64_t age = (int64_t)time(NULL) - os_file_stat(note).modified;
    buffer text = {0};
    const bool good = age < TRUSTED_SECONDS && os_file_read(note, NOTE_LIMIT, &text, NULL) &&
                      text.size > 0 && parse(text.data, font);
    buffer_free(&text);
    return good;
}

static void remember(const char *note, const os_font *font) {
    char text[NOTE_LIMIT];
    str_format(text, sizeof text, "%" PRIu64 " %d %s", os_file_stat(font->file.text).stamp,
               font->face, font->file.text);
    os_folder_make(os_path_parent(note).text, NULL);
    os_file_write(note, text, strlen(text), OS_WRITE_PLAIN, NULL);
}

bool font_notes_find(const char *folder, uint32_t character, bool bold, os_font *font) {
    if (*folder == '\0') return os_font_find(character, bold, font);
    const os_path note = os_path_in(folder, "%04" PRIX32 "%s", character, bold ? "-bold" : "");
    if (recall(note.text, font)) return true;
    if (!os_font_find(character, bold, font)) return false;
    remember(note.text, font);
    return true;
}
