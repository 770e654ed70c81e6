/* Bringing a mode's library into the runner. */
#ifndef RUNNER_LOAD_H
#define RUNNER_LOAD_H

#include "runner/runner.h"

/* Carries out MESSAGE_CONFINE, which only a runner with a process of its own gets. A failure is
 * kept for load_mode to report. */
void load_confine(runner *r, unpacker *request);

/* Carries out MESSAGE_LOAD: loads the library and puts its description in the outbox. */
bool load_mode(runner *r, unpacker *request, problem *why);

#endif
