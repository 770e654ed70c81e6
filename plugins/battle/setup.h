/* The settings, and the game that they describe. */
#ifndef BATTLE_SETUP_H
#define BATTLE_SETUP_H

#include "rules.h"

#include <playhost.h>

#define MAP_FOLDER "maps"
#define RANDOM_MAP "random"

enum { SETTING_COUNT = 48 };
enum { FOR_MAP = 1, FOR_PLANS };

extern const ph_setting SETTINGS[SETTING_COUNT];

/* How settings, commands and the log file name the types and the sides. */
extern const char *const TYPE_WORDS[TYPES];
extern const char *const SIDE_WORDS[SIDES];

/* Each returns ph_refuse(...) if the settings or their files are wrong, and gives the same result
 * whenever it is called in a game. */
bool setup_rules(rules *r);
bool setup_map(map *m);

/* A generator that follows the game's seed but not its dice, FOR_MAP or FOR_PLANS. */
ph_rng setup_generator(int purpose);

#endif
