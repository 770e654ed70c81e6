/* The runner as a program: the process in which a mode's code runs. */
#include "os/system.h"
#include "runner/serve.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    os_start(&argc, argv);
    os_link *link = os_link_open();
    if (!link) {
        fputs("playhost starts this program itself; run playhost.\n", stderr);
        return 2;
    }
    runner_serve(link);
    _Exit(0); /* the mode's destructors and atexit handlers have no business running now */
}

#ifdef __SANITIZE_ADDRESS__
/* In a sanitizer build of the host, a mode's crash is still the runner's to report. */
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
    return "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:detect_leaks=0:abort_on_error=1:"
           "allocator_may_return_null=1";
}
#endif
