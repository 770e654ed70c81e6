/* The game in text: the mode's `command`. */
#ifndef BATTLE_COMMANDS_H
#define BATTLE_COMMANDS_H

#include "state.h"

bool commands_run(ph_state *s, const char *text);

#endif
