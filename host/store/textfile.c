/* Works out how a text file was saved, and turns it into plain UTF-8. */
#include "store/textfile.h"

#include "base/str.h"
#include "base/utf8.h"
#include "os/file.h"
#include "os/system.h"

#define UTF8_BOM "\xEF\xBB\xBF"

enum {
    BOM_SIZE = sizeof UTF8_BOM - 1,
    DOS_END_OF_FILE = 0x1A,
    FIRST_GB2312_BYTE = 0xA1,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED = 0x10000
};

typedef enum encoding { SINGLE_BYTES, UTF16_LITTLE, UTF16_BIG } encoding;

/* Without a BOM, UTF-16 shows itself by the zero half of each ASCII character. */
static encoding detect(const unsigned char *bytes, size_t size) {
    if (size < 2) return SINGLE_BYTES;
    if (bytes[0] == 0xFF && bytes[1] == 0xFE) return UTF16_LITTLE;
    if (bytes[0] == 0xFE && bytes[1] == 0xFF) return UTF16_BIG;
    if (!memchr(bytes, 0, size)) return SINGLE_BYTES;
    size_t zeroes[2] = {0, 0};
    for (size_t i = 0; i < size; i++) zeroes[i % 2] += bytes[i] == 0;
    if (zeroes[0] + zeroes[1] < size / 16) return SINGLE_BYTES;
    return zeroes[1] > zeroes[0] ? UTF16_LITTLE : UTF16_BIG;
}

static uint32_t unit_at(const unsigned char *bytes, encoding order) {
    return order == UTF16_BIG ? bytes[0] * 256U + bytes[1] : bytes[1] * 256U + bytes[0];
}

static bool is_surrogate(uint32_t unit, uint32_t kind) {
    return unit >> SURROGATE_BITS == kind >> SURROGATE_BITS;
}

static bool not_text(const char *name, problem *why) {
    return problem_set(why, "%s is not a text file, or is damaged", name);
}

static bool cut_short(const char *name, problem *why) {
    return problem_set(why, "%s is cut short in the middle of a character", name);
}

static bool decode_utf16(const char *name, const unsigned char *bytes, size_t size, encoding order,
                         buffer *text, problem *why) {
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t c = unit_at(bytes + at, order);
        if (c == 0 || is_surrogate(c, LOW_SURROGATE)) return not_text(name, why);
        if (is_surrogate(c, HIGH_SURROGATE)) {
            at += 2;
            if (at + 2 > size) return cut_short(name, why);
            const uint32_t low = unit_at(bytes + at, order);
            if (!is_surrogate(low, LOW_SURROGATE)) return not_text(name, why);
            c = FIRST_PAIRED + ((c - HIGH_SURROGATE) << SURROGATE_BITS) + (low - LOW_SURROGATE);
        }
        utf8_add(text, c);
    }
    return size % 2 == 0 || cut_short(name, why);
}

/* The line of the first byte that is not UTF-8, or 0 if there is none. */
static int first_bad_line(const char *text) {
    int line = 1;
    while (*text) {
        const char *start = text;
        const uint32_t c = utf8_next(&text);
        if (c == UTF8_REPLACEMENT && text == start + 1) return line;
        line += c == '\n' || (c == '\r' && *text != '\n');
    }
    return 0;
}

/* Phonetic and modifier letters, historic Cyrillic, and Syriac to N'Ko. */
bool textfile_hints_at_gbk(uint32_t character) {
    return (character >= 0x1C0 && character <= 0x37F) ||
           (character >= 0x460 && character <= 0x52F) || (character >= 0x700 && character <= 0x7FF);
}

static bool reads_as_utf8(const char *text) {
    if (!utf8_valid(text)) return false;
    bool hinted = false;
    for (const char *start = text; *text; start = text) {
        hinted |= textfile_hints_at_gbk(utf8_next(&text));
        const bool could_be_chinese =
            text == start + 2 && (unsigned char)start[1] >= FIRST_GB2312_BYTE;
        if (text != start + 1 && !could_be_chinese) return true;
    }
    return !hinted;
}

static bool decode_bytes(const char *name, const char *bytes, size_t size, buffer *text,
                         problem *why) {
    buffer_set(text, bytes, size);
    if (strlen(buffer_text(text)) != size) return not_text(name, why);
    if (reads_as_utf8(buffer_text(text))) return true;

    const bool marked = str_starts_with(text->data, UTF8_BOM);
    buffer_truncate(text, utf8_whole_part(text->data, size));
    const int line = first_bad_line(text->data);
    buffer_clear(text);
    if (!marked && os_decode_gbk(bytes, size, text)) return true;
    if (line == 0) return cut_short(name, why);
    return problem_set(why, "%s:%d: this is not UTF-8, UTF-16 or GBK text; save the file as UTF-8",
                       name, line);
}

/* CR CR LF is what comes of converting a file to CRLF twice. */
static size_t line_end_size(const char *at) {
    if (at[0] != '\r') return at[0] == '\n';
    if (at[1] == '\n') return 2;
    return at[1] == '\r' && at[2] == '\n' ? 3 : 1;
}

/* Files that were joined end to end have a BOM at the start of a later line too. */
static void add_lines(buffer *text, const char *at) {
    for (;;) {
        while (str_starts_with(at, UTF8_BOM)) at += BOM_SIZE;
        if (at[0] == '\0' || (at[0] == DOS_END_OF_FILE && at[1] == '\0')) return;
        const size_t length = strcspn(at, "\r\n");
        buffer_add(text, at, length);
        buffer_add_char(text, '\n');
        at += length + line_end_size(at + length);
    }
}

bool textfile_decode(const char *name, const void *bytes, size_t size, buffer *text, problem *why) {
    buffer utf8 = {0};
    const encoding found = detect(bytes, size);
    const bool decoded = found == SINGLE_BYTES ? decode_bytes(name, bytes, size, &utf8, why)
                                               : decode_utf16(name, bytes, size, found, &utf8, why);
    buffer_clear(text);
    buffer_reserve(text, 0);
    if (decoded) add_lines(text, buffer_text(&utf8));
    buffer_free(&utf8);
    return decoded;
}

bool textfile_read(const char *path, size_t limit, buffer *text, problem *why) {
    return os_file_read(path, limit, text, why) &&
           textfile_decode(path, text->data, text->size, text, why);
}

void textfile_encode_like(const buffer *original, const char *text, buffer *bytes) {
    const char *old = buffer_text(original);
    const bool plain = strlen(old) == original->size && reads_as_utf8(old) && reads_as_utf8(text);
    const bool crlf = memchr(old, '\r', original->size) != NULL;
    if (!plain || str_starts_with(old, UTF8_BOM)) buffer_add_text(bytes, UTF8_BOM);
    for (; *text; text++) {
        if (*text == '\n' && crlf) buffer_add_char(bytes, '\r');
        buffer_add_char(bytes, *text);
    }
}
