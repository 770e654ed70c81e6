/* The SDK's sound.h. Sounds are passed on to the host; the music is part of the snapshot. */
#include "runner/api.h"

#include "base/str.h"
#include "runner/runner.h"

enum { LOWEST_HERTZ = 20, HIGHEST_HERTZ = 20000, LONGEST_SECONDS = 5 };

static void sound(const char *path) {
    runner *r = runner_current;
    if (!runner_allows(r, "ph_sound", IN_PLAY) || !runner_has_asset(r, "ph_sound", path)) return;
    runner_effect(r, EFFECT_SOUND, 0, 0, path);
}

static void tone(float hertz, float seconds) {
    runner *r = runner_current;
    if (!runner_allows(r, "ph_tone", IN_PLAY)) return;
    if (hertz >= LOWEST_HERTZ && hertz <= HIGHEST_HERTZ && seconds >= 0 &&
        seconds <= LONGEST_SECONDS) {
        runner_effect(r, EFFECT_TONE, hertz, seconds, "");
    } else {
        runner_warn(r, WARNING_MISUSE, "ph_tone takes %d to %d hertz and up to %d seconds",
                    LOWEST_HERTZ, HIGHEST_HERTZ, LONGEST_SECONDS);
    }
}

static void music(const char *path) {
    runner *r = runner_current;
    if (!runner_allows(r, "ph_music", IN_PLAY)) return;
    memset(r->head.music, 0, sizeof r->head.music);
    if (!path || !runner_has_asset(r, "ph_music", path)) return;
    if (!str_copy(r->head.music, sizeof r->head.music, path)) {
        runner_warn(r, WARNING_LIMIT, "ph_music: a path must be shorter than %zu bytes",
                    sizeof r->head.music);
    }
}

void api_add_sound(ph_host *host) {
    host->sound = sound;
    host->tone = tone;
    host->music = music;
}
