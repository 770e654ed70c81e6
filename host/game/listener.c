/* The listener that every command without a window starts from. */
#include "game/listener.h"

#include <stdio.h>

static void print_warning(void *context, warning_kind kind, const char *text) {
    (void)context;
    (void)kind;
    fprintf(stderr, "warning: %s\n", text);
}

static void print_output(void *context, const char *line) {
    (void)context;
    fprintf(stderr, "%s\n", line);
}

game_listener listener_for_terminal(void) {
    return (game_listener){.warning = print_warning, .output = print_output};
}
