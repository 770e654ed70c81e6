/* playhost console MODE */
#include "tools/console.h"
#include "cli/run_plan.h"
#include "shell/words.h"

static exit_status start_and_play(run_plan *plan, const arguments *args) {
    problem why;
    plan->options.live = true;
    plan->options.listener = console_listener();
    words_set_language(plan->prefs.language, command_warner());
    game_status status = run_plan_load(plan, &why);
    if (status == GAME_OK) status = game_start(plan->game, arguments_seed(args), &why);
    if (status == GAME_OK && !console_run(plan->game, &why)) status = GAME_REFUSED;
    return run_plan_report(status, &why);
}

exit_status command_console(const arguments *args) {
    run_plan plan = {0};
    exit_status status = run_plan_open(&plan, args, args->operands.items[0]);
    if (status == EXIT_DONE) status = start_and_play(&plan, args);
    run_plan_close(&plan);
    return status;
}
