/* The timeline as it is shown: a track to drag along, and the buttons for time. */
#include "shell/app.h"

#include <math.h>
#include <playhost/game.h>

enum { TRACK = 6, KNOB = 10, BUTTON_HEIGHT = 40, REPLAY_JUMP = 5 * PH_TICKS_PER_SECOND };

static game_timeline span_of(const sitting *s) {
    const playback *p = &s->timeline.playback;
    if (s->purpose == SHELL_REPLAY) return (game_timeline){0, playback_length(p), p->tick};
    game_timeline time = game_time(s->game);
    if (s->timeline.looping) time.last = p->loop_start + playback_length(p);
    return time;
}

static float x_of(ph_box track, game_timeline time, int64_t tick) {
    const float part =
        time.last > time.first ? (float)(tick - time.first) / (float)(time.last - time.first) : 1;
    return track.x + track.w * ph_clamp(part, 0, 1);
}

static void clock_text(ui *u, ph_box box, int style, ph_color color, int64_t ticks) {
    const int64_t seconds = ticks / PH_TICKS_PER_SECOND;
    ui_text(u, box, TOOL_TEXT, color, style, "%d:%02d.%02d", (int)(seconds / 60),
            (int)(seconds % 60), (int)(ticks % PH_TICKS_PER_SECOND * 100 / PH_TICKS_PER_SECOND));
}

static void track(shell *sh, ph_box row) {
    ui *u = &sh->ui;
    const timeline *t = &sh->sitting->timeline;
    const game_timeline time = span_of(sh->sitting);
    clock_text(u, ui_take_left(&row, 72), PH_LEFT, PH_WHITE, time.now);
    clock_text(u, ui_take_right(&row, 72), PH_RIGHT, PH_GRAY, time.last);
    const ph_box line = {row.x + KNOB, row.y + (row.h - TRACK) / 2, row.w - 2 * KNOB, TRACK};
    const float now = x_of(line, time, time.now);
    draw_fill(&u->list, line, TRACK, PH_RAISED);
    draw_fill(&u->list, ph_box_at(line.x, line.y, now - line.x, TRACK), TRACK, PH_BLUE);
    if (t->marked || t->looping) {
        const float from = x_of(line, time, t->looping ? t->playback.loop_start : t->mark);
        const float to = t->looping ? line.x + line.w : now;
        draw_fill(&u->list,
                  ph_box_at(fminf(from, to) - 1, line.y - 4, fabsf(to - from) + 2, TRACK + 8), 3,
                  ph_fade(PH_ORANGE, 0.8F));
    }
    draw_fill(&u->list, ph_inset(ph_box_at(now, line.y + TRACK / 2.0F, 0, 0), -KNOB), KNOB,
              PH_WHITE);

    /* Once a frame, however many moves the mouse reports. */
    const ph_box reach = ph_inset(row, -UI_GAP);
    if (!ui_clicked(u, reach) && (u->has_event || !ui_dragging(u, reach))) return;
    const float part = ph_clamp((u->mouse_x - line.x) / line.w, 0, 1);
    timeline_seek(sh, time.first + llroundf(part * (float)(time.last - time.first)));
}

/* While the game is frozen the arrows move through time; a live game keeps its own. */
static void take_keys(shell *sh) {
    ui *u = &sh->ui;
    const sitting *s = sh->sitting;
    const bool is_replay = s->purpose == SHELL_REPLAY;
    if ((!s->timeline.frozen && !is_replay) || game_fault(s->game)) return;
    const game_timeline time = span_of(s);
    const int far = is_replay ? REPLAY_JUMP : PH_TICKS_PER_SECOND;
    const int jump =
        !(u->event.modifiers & CHORD_SHIFT) == is_replay ? far : (u->event.repeat ? 4 : 1);
    if (ui_pressed(u, PH_KEY_LEFT)) timeline_seek(sh, time.now - jump);
    if (ui_pressed(u, PH_KEY_RIGHT)) timeline_seek(sh, time.now + jump);
    if (ui_pressed(u, PH_KEY_HOME)) timeline_seek(sh, time.first);
    if (ui_pressed(u, PH_KEY_END)) timeline_seek(sh, time.last);
    if ((is_replay || u->event.controller) && !u->event.repeat &&
        (ui_pressed(u, PH_KEY_SPACE) || ui_pressed(u, PH_KEY_ENTER)))
        timeline_toggle(sh);
}

static const char *loop_label(const timeline *t) {
    if (t->looping) return tr("Stop the loop");
    return t->marked ? tr("Loop to here") : tr("Loop from here");
}

void timeline_bar(shell *sh, ph_box box) {
    ui *u = &sh->ui;
    const timeline *t = &sh->sitting->timeline;
    const bool is_replay = sh->sitting->purpose == SHELL_REPLAY;
    ph_box row = ui_take_bottom(&box, BUTTON_HEIGHT);
    track(sh, box);
    take_keys(sh);
    action_button(sh, ui_take_left(&row, 160), t->frozen ? tr("Play on") : tr("Pause"),
                  ACTION_TIMELINE, PH_PRIMARY);
    action_button(sh, ui_take_left(&row, 128), tr("Step"), ACTION_STEP, PH_PLAIN);
    action_button(sh, ui_take_left(&row, 128), timeline_speed_name(t), ACTION_SPEED, PH_PLAIN);
    if (!is_replay)
        action_button(sh, ui_take_left(&row, 232), loop_label(t), ACTION_LOOP, PH_PLAIN);
    if (!t->frozen && !is_replay) return;
    const float y = row.y + (row.h - WIDGET_CAP_HEIGHT) / 2;
    float x =
        ui_hint(u, row.x + 2 * UI_GAP, y, "← →", is_replay ? tr("Five seconds") : tr("One tick"));
    x = ui_hint(u, x, y, "Shift ← →", is_replay ? tr("One tick") : tr("One second"));
    if (is_replay) ui_hint(u, x, y, "Space", tr("Pause"));
}
