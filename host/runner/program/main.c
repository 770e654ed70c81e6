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
