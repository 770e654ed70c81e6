/* playhost build DIR */
#include "cli/command.h"
#include "dev/builder.h"

#include <stdio.h>

exit_status command_build(const arguments *args) {
    problem why;
    builder *b = builder_new(&(build_plan){.folder = args->operands.items[0]}, &why);
    if (!b) return command_fail(EXIT_FAILED, why.text);
    const bool built = builder_finish(b);
    fputs(builder_text(b), stderr);
    if (built) puts(builder_library(b));
    builder_free(b);
    return built ? EXIT_DONE : EXIT_FAILED;
}
