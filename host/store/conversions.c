/* Compares the % conversions of two printf formats. */
#include "store/conversions.h"

#include "base/buffer.h"
#include "base/str.h"

enum { WIDTH_DIGITS = 3 };

static bool is_one_of(char c, const char *letters) { return c != '\0' && strchr(letters, c); }

static const char *skip_width(const char *at, buffer *types) {
    if (*at == '*') {
        buffer_add_char(types, '*');
        return at + 1;
    }
    for (int i = 0; i < WIDTH_DIGITS && str_is_digit(*at); i++) at++;
    return at;
}

/* Adds what decides the types of the values, as "dlld*s" for "%3d %lld %.*s". Returns false at
 * anything but a plain conversion: %n, a numbered value, a huge width or a stray %. */
static bool add_types(const char *format, buffer *types) {
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 1, '%')) {
        if (*++at == '%') continue;
        at = skip_width(at + strspn(at, "-+#0 "), types);
        if (*at == '.') at = skip_width(at + 1, types);
        while (is_one_of(*at, "hlzjtL")) buffer_add_char(types, *at++);
        if (!is_one_of(*at, "diouxXeEfFgGaAcsp")) return false;
        buffer_add_char(types, *at);
    }
    return true;
}

/* Whether no % leads, over any of `skipped`, to something that printf would take a value for. */
static bool has_only_percent_signs(const char *text, const char *skipped) {
    for (const char *at = strchr(text, '%'); at; at = strchr(at + 1, '%')) {
        const char next = str_lower(at[1 + strspn(at + 1, skipped)]);
        if (next == '*' || (next >= 'a' && next <= 'z')) return false;
    }
    return true;
}

bool conversions_agree(const char *english, const char *translation) {
    if (has_only_percent_signs(english, "-+#.0123456789") &&
        has_only_percent_signs(translation, "-+#.0123456789 '$")) {
        return true;
    }
    buffer wanted = {0};
    buffer found = {0};
    const bool agree = add_types(english, &wanted) && add_types(translation, &found) &&
                       buffer_equal(&wanted, &found);
    buffer_free(&wanted);
    buffer_free(&found);
    return agree;
}
