/* playhost new DIR [--from EXAMPLE] */
#include "tools/new.h"
#include "cli/command.h"

#include <stdio.h>
#include <string.h>

exit_status command_new(const arguments *args) {
    const char *folder = args->operands.items[0];
    os_path source;
    problem why;
    if (!new_mode(folder, arguments_value(args, OPTION_FROM), &source, &why)) {
        return command_fail(EXIT_FAILED, why.text);
    }
    const char *quote = strchr(folder, ' ') ? "\"" : "";
    printf("Made %s. Run it with\n\n    playhost dev %s%s%s\n\nand edit it while it plays.\n",
           source.text, quote, folder, quote);
    return EXIT_DONE;
}
