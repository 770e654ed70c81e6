/* The game in a terminal: the mode's `print`. */
#ifndef BATTLE_PRINT_H
#define BATTLE_PRINT_H

#include "state.h"

void print_game(const ph_state *s);

#endif
