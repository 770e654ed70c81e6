/* Matches a message against printf formats, and fills its values into the best one's translation.
 */
#include "store/retell.h"

#include "base/mem.h"
#include "base/str.h"

enum { VALUE_LIMIT = 12 };

static const char JOINT[] = ": ";

typedef struct value {
    const char *start;
    size_t length;
} value;

/* How a message comes apart under one format. */
typedef struct reading {
    const char *translation;
    value values[VALUE_LIMIT];
    size_t count;
    size_t explained; /* bytes of the message */
} reading;

/* The letter that ends the conversion at `at`, or NULL if none starts there. */
static const char *conversion_at(const char *at) {
    if (*at != '%') return NULL;
    at += 1 + strspn(at + 1, "-+#.*0123456789hlzjtL");
    return *at != '\0' && strchr("diouxXeEfFgGcs", *at) ? at : NULL;
}

/* The character that a format's plain text stands for at `*at`, which moves past it. */
static char take_plain(const char **at) {
    *at += str_starts_with(*at, "%%");
    return *(*at)++;
}

/* A string starts out empty, and grows when what follows it does not fit. */
static size_t value_length(char conversion, const char *text) {
    if (conversion == 's') return 0;
    if (conversion == 'c') return *text != '\0';
    return strspn(text, strchr("diu", conversion) ? "-0123456789" : "+-.0123456789abcdefABCDEF");
}

/* Only the latest string ever needs to grow, so no format can make this slow. */
static bool fits(const char *format, const char *text, reading *r) {
    const char *after_string = NULL;
    size_t string = 0;
    while (*format != '\0' || *text != '\0') {
        const char *letter = conversion_at(format);
        bool good = false;
        if (letter && r->count < VALUE_LIMIT) {
            const value taken = r->values[r->count++] = (value){text, value_length(*letter, text)};
            format = letter + 1;
            text += taken.length;
            if (*letter == 's') after_string = format, string = r->count - 1;
            good = *letter == 's' || taken.length > 0;
        } else if (!letter && *format != '\0') {
            good = str_lower(take_plain(&format)) == str_lower(*text++);
        }
        if (good) continue;
        value *growing = &r->values[string];
        if (!after_string || growing->start[growing->length] == '\0') return false;
        text = growing->start + ++growing->length;
        format = after_string;
        r->count = string + 1;
    }
    return true;
}

static bool is_phrase(const table *book, value v) {
    char *text = mem_substring(v.start, v.length);
    const bool known = strchr(text, ' ') && table_get(book, text);
    free(text);
    return known;
}

/* "%s is missing" must not take "a.save:3: " for a part of its subject. "%s; try again" may. */
static bool swallows_a_place(const table *book, const char *format, const char *message,
                             const reading *r) {
    const char *letter = conversion_at(format);
    const char *joint = strstr(message, JOINT);
    return letter && letter[1] != ';' && joint && joint < message + r->values[0].length &&
           !is_phrase(book, r->values[0]);
}

/* The format's own words, and a first value that is a phrase too. Nothing for a bare "%s". */
static size_t explained(const table *book, const char *message, const reading *r) {
    size_t own = strlen(message);
    for (size_t i = 0; i < r->count; i++) own -= r->values[i].length;
    return own > 0 && r->count > 0 && is_phrase(book, r->values[0]) ? own + r->values[0].length
                                                                    : own;
}

/* `best` is replaced only by a reading that explains more of the message. */
static void search(const table *book, const char *message, reading *best) {
    for (size_t i = 0; book && i < book->capacity; i++) {
        const char *format = book->slots[i].key;
        reading r = {.translation = book->slots[i].value};
        if (!format || !fits(format, message, &r) || swallows_a_place(book, format, message, &r))
            continue;
        r.explained = explained(book, message, &r);
        if (r.explained > best->explained) *best = r;
    }
}

/* A single word is a name, a path or a number, and words in quotes are someone else's. */
static void add_value(phrasebooks books, const char *message, value v, buffer *told) {
    const bool quoted = v.start > message && v.start[-1] == '"' && v.start[v.length] == '"';
    char *text = mem_substring(v.start, v.length);
    if (strchr(text, ' ') && !quoted) {
        retell(books, text, told);
    } else {
        buffer_add_text(told, text);
    }
    free(text);
}

static void fill_in(phrasebooks books, const char *message, const reading *r, buffer *told) {
    size_t used = 0;
    for (const char *at = r->translation; *at != '\0';) {
        const char *letter = used < r->count ? conversion_at(at) : NULL;
        if (letter) {
            add_value(books, message, r->values[used++], told);
            at = letter + 1;
        } else {
            buffer_add_char(told, take_plain(&at));
        }
    }
}

void retell(phrasebooks books, const char *message, buffer *told) {
    reading best = {0};
    search(books.mode, message, &best);
    search(books.host, message, &best);
    const char *joint = strstr(message, JOINT);
    if (best.translation) {
        fill_in(books, message, &best, told);
    } else if (joint) {
        add_value(books, message, (value){message, (size_t)(joint - message)}, told);
        buffer_add_text(told, JOINT);
        retell(books, joint + strlen(JOINT), told);
    } else {
        buffer_add_text(told, message);
    }
}
