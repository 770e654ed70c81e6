/* Finds the command that the arguments name, and runs it or explains it. */
#include "base/str.h"
#include "cli/command.h"
#include "os/system.h"

#include <playhost/host.h>

enum { ANY_NUMBER = 100000 };

enum {
    LOOK_OPTIONS = OPTION_BIT(OPTION_CONFIG) | OPTION_BIT(OPTION_LANG),
    RUN_OPTIONS = LOOK_OPTIONS | OPTION_BIT(OPTION_IN_PROCESS) | OPTION_BIT(OPTION_SANITIZE),
    GAME_OPTIONS =
        RUN_OPTIONS | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_DO),
    CHECK_OPTIONS = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_SANITIZE) |
                    OPTION_BIT(OPTION_TESTS) | OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_JUNIT) |
                    OPTION_BIT(OPTION_WORKER)
};

typedef struct command {
    const char *name, *operands, *meaning;
    size_t fewest, most; /* operands */
    unsigned options;
    exit_status (*run)(const arguments *args);
} command;

static const command COMMANDS[] = {
    {"", "", "open the launcher", 0, 0, LOOK_OPTIONS, command_launcher},
    {"play", "MODE", "go straight into a game", 1, 1, GAME_OPTIONS | OPTION_BIT(OPTION_NEW),
     command_play},
    {"dev", "DIR", "build and run a source folder, and rebuild it at each save", 1, 1, GAME_OPTIONS,
     command_dev},
    {"replay", "FILE [MODE]", "watch or verify a recording", 1, 2,
     RUN_OPTIONS | OPTION_BIT(OPTION_VERIFY), command_replay},
    {"new", "DIR", "start a mode of your own", 1, 1, OPTION_BIT(OPTION_FROM), command_new},
    {"build", "DIR", "compile a mode, and print its library's path", 1, 1, 0, command_build},
    {"check", "MODE...", "look for mistakes in modes, and run their script tests", 1, ANY_NUMBER,
     CHECK_OPTIONS, command_check},
    {"install", "MODE", "add a mode to your launcher", 1, 1, 0, command_install},
    {"uninstall", "ID", "take a mode out of your launcher", 1, 1, 0, command_uninstall},
    {"list", "", "list the modes, each with its id first", 0, 0, LOOK_OPTIONS, command_list},
    {"script", "MODE [FILE]", "drive a mode with no window, from FILE or standard input", 1, 2,
     GAME_OPTIONS, command_script},
    {"console", "MODE", "play in the terminal", 1, 1, GAME_OPTIONS, command_console},
    {"doctor", "", "show what was found: compiler, fonts, audio, folders, confinement", 0, 0, 0,
     command_doctor},
};

static void print_row(const char *name, const char *operands, const char *meaning) {
    char left[64];
    str_format(left, sizeof left, "%s %s", name, operands ? operands : "");
    printf("  %-22s %s\n", left, meaning);
}

static void print_options(unsigned options) {
    if (options != 0) puts("\nOptions:");
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (options & OPTION_BIT(i) && OPTIONS[i].meaning)
            print_row(OPTIONS[i].name, OPTIONS[i].value, OPTIONS[i].meaning);
    }
}

static exit_status print_help(const command *topic) {
    if (topic->name[0] != '\0') {
        printf("Usage: playhost %s %s\n\nThis will %s.\n", topic->name, topic->operands,
               topic->meaning);
        print_options(topic->options);
        return EXIT_DONE;
    }
    puts("Usage: playhost [COMMAND] [OPTION...]\n\nCommands:");
    for (const command *c = COMMANDS; c < COMMANDS + PH_COUNT(COMMANDS); c++)
        print_row(c->name[0] ? c->name : "(none)", c->operands, c->meaning);
    print_options(~0U);
    puts("\nMODE is an id, a library's path or a source folder.\n"
         "`playhost COMMAND --help` shows which options a command takes.");
    return EXIT_DONE;
}

static const command *find_command(const char *name, problem *why) {
    str_guess guess = {.typed = name};
    for (const command *c = COMMANDS; c < COMMANDS + PH_COUNT(COMMANDS); c++) {
        if (str_equal(c->name, name)) return c;
        if (c->name[0] != '\0') str_guess_offer(&guess, c->name);
    }
    if (guess.best) {
        problem_set(why, "unknown command \"%s\"; did you mean %s?", name, guess.best);
    } else {
        problem_set(why, "unknown command \"%s\"; `playhost --help` lists them", name);
    }
    return NULL;
}

static bool suits(const command *c, const arguments *args, problem *why) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (!arguments_have(args, (option)i) || c->options & OPTION_BIT(i)) continue;
        return problem_set(why, "%s does not go with %s", OPTIONS[i].name,
                           c->name[0] ? c->name : "the launcher");
    }
    const size_t count = args->operands.count;
    if (count > c->most)
        return problem_set(why, "\"%s\" is one word too many: playhost %s%s%s",
                           args->operands.items[c->most], c->name, c->most > 0 ? " " : "",
                           c->operands);
    return count >= c->fewest ||
           problem_set(why, "something is missing: playhost %s %s", c->name, c->operands);
}

static exit_status run(const arguments *args) {
    if (arguments_have(args, OPTION_VERSION)) {
        printf("playhost %s (SDK version %d)\n", PLAYHOST_VERSION, PH_SDK_VERSION);
        return EXIT_DONE;
    }
    const bool asks_help = args->command && str_equal(args->command, "help");
    const char *name =
        asks_help ? (args->operands.count > 0 ? args->operands.items[0] : NULL) : args->command;
    problem why;
    const command *c = find_command(name ? name : "", &why);
    if (c && (asks_help || arguments_have(args, OPTION_HELP))) return print_help(c);
    return c && suits(c, args, &why) ? c->run(args) : command_fail(EXIT_MISUSED, why.text);
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    arguments args = {0};
    problem why;
    const exit_status status =
        arguments_parse(&args, argv, &why) ? run(&args) : command_fail(EXIT_MISUSED, why.text);
    arguments_free(&args);
    return (int)status;
}
