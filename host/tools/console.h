/* Playing in the terminal, through a mode's text commands. */
#ifndef TOOLS_CONSOLE_H
#define TOOLS_CONSOLE_H

#include "game/game.h"

/* A listener that puts what the mode prints, and its banners, on standard output. */
game_listener console_listener(void);

/* Plays a game that has started until the player quits or the input ends. */
bool console_run(game *g, problem *why);

#endif
