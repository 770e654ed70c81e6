/* The passing of time in a sitting: speed, freezing, stepping, seeking, loops and replays. */
#include "shell/app.h"

enum { QUARTERS = 4 };

static const struct {
    int quarters; /* of a tick, in each sixtieth of a second */
    const char *name;
} SPEEDS[] = {{4, "1×"}, {8, "2×"}, {16, "4×"}, {1, "¼×"}, {2, "½×"}};

const char *timeline_speed_name(const timeline *t) { return SPEEDS[t->speed].name; }

void timeline_next_speed(timeline *t) { t->speed = (t->speed + 1) % PH_COUNT(SPEEDS); }

static bool is_replay(const sitting *s) { return s->purpose == SHELL_REPLAY; }

bool timeline_is_shown(const shell *sh) {
    const sitting *s = sh->sitting;
    return game_started(s->game) &&
           (is_replay(s) || s->timeline.frozen || s->timeline.marked || s->timeline.looping);
}

void timeline_end_loop(timeline *t) { t->marked = t->looping = false; }

game_status timeline_restart(shell *sh, problem *why) {
    sitting *s = sh->sitting;
    const game_status status = playback_rewind(&s->timeline.playback, s->game, why);
    return status == GAME_OK ? playback_advance(&s->timeline.playback, s->game, 0, why) : status;
}

static void play_back(shell *sh, int64_t ticks) {
    sitting *s = sh->sitting;
    timeline *t = &s->timeline;
    const int64_t known_difference = t->playback.first_difference;
    problem why;
    game_status status =
        t->looping && playback_finished(&t->playback) ? timeline_restart(sh, &why) : GAME_OK;
    if (status == GAME_OK) status = playback_advance(&t->playback, s->game, ticks, &why);
    if (status == GAME_REFUSED) {
        shell_succeeded(sh, status, &why);
        timeline_end_loop(t);
    }
    t->frozen |= is_replay(s) && (status == GAME_REFUSED || playback_finished(&t->playback));
    if (t->playback.first_difference != known_difference) {
        shell_say(sh, TOAST_WARNING,
                  tr("From tick %d on, this differs from the game that was recorded"),
                  (int)t->playback.first_difference);
    }
}

static void play(shell *sh, int64_t ticks) {
    sitting *s = sh->sitting;
    problem why;
    if (is_replay(s) || s->timeline.looping) {
        play_back(sh, ticks);
    } else {
        game_tick(s->game, ticks, true, &why); /* its failure is the game's fault */
    }
}

void timeline_advance(shell *sh, int periods) {
    timeline *t = &sh->sitting->timeline;
    t->quarters += periods * SPEEDS[t->speed].quarters;
    if (t->speed != 0) game_mark_assisted(sh->sitting->game);
    if (t->quarters >= QUARTERS) play(sh, t->quarters / QUARTERS);
    t->quarters %= QUARTERS;
}

/* A replay goes back by starting again, which is quick, and needs no history. */
static void seek_replay(shell *sh, int64_t tick) {
    sitting *s = sh->sitting;
    timeline *t = &s->timeline;
    const bool was_frozen = t->frozen;
    problem why;
    t->seeking = true;
    const bool ready = (tick >= t->playback.tick && !game_fault(s->game)) ||
                       shell_succeeded(sh, timeline_restart(sh, &why), &why);
    if (ready && tick > t->playback.tick) play_back(sh, tick - t->playback.tick);
    t->seeking = false;
    t->frozen = was_frozen || playback_finished(&t->playback);
}

void timeline_seek(shell *sh, int64_t tick) {
    sitting *s = sh->sitting;
    if (is_replay(s)) {
        seek_replay(sh, tick);
        return;
    }
    const game_timeline time = game_time(s->game);
    tick = tick < time.first ? time.first : (tick > time.last ? time.last : tick);
    s->timeline.frozen = true;
    s->timeline.looping = false;
    problem why;
    if (tick == time.now && !game_fault(s->game)) return;
    if (shell_succeeded(sh, game_seek(s->game, tick, &why), &why)) game_release_keys(s->game);
}

void timeline_toggle(shell *sh) {
    sitting *s = sh->sitting;
    timeline *t = &s->timeline;
    if (!game_started(s->game)) return;
    t->frozen = !t->frozen || sh->menus.depth > 0;
    menus_close_all(&sh->menus);
    game_mark_assisted(s->game);
    if (is_replay(s) && !t->frozen && playback_finished(&t->playback)) seek_replay(sh, 0);
}

/* A step goes along what has been played, where there is any, and so loses none of it. */
void timeline_step(shell *sh) {
    sitting *s = sh->sitting;
    if (!game_started(s->game) || game_fault(s->game)) return;
    const game_timeline time = game_time(s->game);
    if (!s->timeline.frozen || sh->menus.depth > 0) {
        timeline_toggle(sh);
    } else if (time.now < time.last && !s->timeline.looping && !game_has_input(s->game)) {
        timeline_seek(sh, time.now + 1);
    } else {
        play(sh, 1);
    }
}

static void start_loop(shell *sh) {
    sitting *s = sh->sitting;
    timeline *t = &s->timeline;
    const game_timeline time = game_time(s->game);
    const int64_t mark =
        t->mark < time.first ? time.first : (t->mark > time.last ? time.last : t->mark);
    t->marked = false;
    if (mark == time.now) return;
    playback_take_loop(&t->playback, s->game, mark < time.now ? mark : time.now,
                       mark < time.now ? time.now : mark);
    problem why;
    t->looping = shell_succeeded(sh, timeline_restart(sh, &why), &why);
    t->frozen = false;
}

void timeline_mark(shell *sh) {
    sitting *s = sh->sitting;
    timeline *t = &s->timeline;
    menus_close_all(&sh->menus);
    if (t->looping) {
        timeline_end_loop(t);
        game_release_keys(s->game);
    } else if (t->marked) {
        start_loop(sh);
    } else {
        t->marked = true;
        t->mark = game_time(s->game).now;
    }
}
