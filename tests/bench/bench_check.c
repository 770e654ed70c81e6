/* `playhost check` on one small mode, and on a class of a hundred, compiling included. */
#include "bench.h"

#include "os/child.h"
#include "os/file.h"
#include "os/system.h"
#include "store/places.h"

#include <stdlib.h>

enum { CLASS_SIZE = 100, FOLDER_LIMIT = 1 << 20, PATIENCE_MILLISECONDS = 900000 };

static void give_up(const char *reason) {
    fprintf(stderr, "bench_check: %s\n", reason);
    exit(EXIT_FAILURE);
}

static void measure(const char *work, const char *folder, double goal) {
    const os_path tree = os_path_parent(os_path_parent(os_program_path().text).text);
    const os_path playhost = os_path_in(tree.text, "bin/playhost%s", OS_PROGRAM_SUFFIX);
    const char *argv[] = {playhost.text, "check", folder, NULL};
    buffer output = {0};
    os_ending ending;
    problem why;
    const double start = bench_wall_clock();
    if (!os_run(&(os_child_plan){.argv = argv}, PATIENCE_MILLISECONDS, &output, &ending, &why)) {
        give_up(why.text);
    }
    if (ending.crashed || ending.code != 0) give_up(buffer_text(&output));
    bench_report((bench_row){.work = work,
                             .unit = BENCH_SECONDS,
                             .figure = bench_wall_clock() - start,
                             .goal = BENCH_AT_MOST,
                             .target = goal});
    buffer_free(&output);
}

int main(void) {
    const os_path snake = os_path_in(places_path(PLACE_EXAMPLES).text, "snake");
    const os_path class = os_scratch_path("class");
    for (int i = 0; i < CLASS_SIZE; i++) {
        problem why;
        const os_path copy = os_path_in(class.text, "%d", i);
        if (!os_folder_copy(snake.text, copy.text, FOLDER_LIMIT, &why)) give_up(why.text);
    }
    bench_begin("check");
    measure("the snake example", snake.text, 3);
    measure("100 copies of it", class.text, 180);
    return EXIT_SUCCESS;
}
