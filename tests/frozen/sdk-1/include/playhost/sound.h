/* Sounds and music: WAV, OGG or MP3 files, named by their path inside the mode's assets/.
 * Play only. Without an audio device these calls do nothing. */
#ifndef PLAYHOST_SOUND_H
#define PLAYHOST_SOUND_H

#include "host.h"

/* Plays a sound once, over any that are playing. */
static inline void ph_sound(const char *path) { ph_host_->sound(path); }

/* Plays a plain note, with no file: 20 to 20,000 hertz, for up to 5 seconds. */
static inline void ph_tone(float hertz, float seconds) { ph_host_->tone(hertz, seconds); }

/* Loops a piece in place of the last; NULL is silence. Naming the piece that is playing changes
 * nothing. The choice is part of the game, so a loaded game has its music. */
static inline void ph_music(const char *path) { ph_host_->music(path); }

#endif
