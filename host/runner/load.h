/* Bringing a mode's library into the runner. */
#ifndef RUNNER_LOAD_H
#define RUNNER_LOAD_H

#include "runner/runner.h"

/* Carries out MESSAGE_LOAD: confines the process, loads the library and puts its description in
 * the outbox. */
bool load_mode(runner *r, unpacker *request, problem *why);

#endif
