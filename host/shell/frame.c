/* Puts a frame together: the game, a curtain, and the host's screens on top. */
#include "shell/app.h"

#include "media/picture.h"
#include "os/system.h"

#include <math.h>

enum { LAYER_LIMIT = 4, SLOW_MICROSECONDS = 400000 };

static const float CURTAIN_MICROSECONDS = 140000;
static const float CURTAIN_DARKNESS = 0.72F;

static ph_box whole_window(const shell *sh) {
    const window_size size = window_pixels(sh->window);
    return ph_box_at(0, 0, (float)size.width, (float)size.height);
}

ph_box frame_stage(const shell *sh) { return layer_fit(PH_WIDTH, PH_HEIGHT, whole_window(sh)); }

ph_box frame_canvas(const shell *sh) {
    const description *mode = game_mode(sh->sitting->game);
    const ph_box stage = frame_stage(sh);
    const ph_box area = sh->sitting->area;
    const float scale = stage.w / PH_WIDTH;
    const bool has_all = area.w == PH_WIDTH && area.h == PH_HEIGHT;
    const ph_box room = {stage.x + area.x * scale, stage.y + area.y * scale, area.w * scale,
                         area.h * scale};
    return layer_fit(mode ? mode->width : PH_WIDTH, mode ? mode->height : PH_HEIGHT,
                     has_all ? whole_window(sh) : room);
}

static bool hides_game(const shell *sh) {
    const description *mode = sh->sitting ? game_mode(sh->sitting->game) : NULL;
    return mode && mode->hide_when_paused && sh->menus.depth > 0 &&
           !game_state(sh->sitting->game)->head.outcome;
}

static void move_curtain(shell *sh) {
    const float goal = sh->menus.depth > 0 || (sh->sitting && sitting_shows_card(sh)) ? 1 : 0;
    const float stride = sh->ui.reduced_motion ? 1 : (float)sh->ui.elapsed / CURTAIN_MICROSECONDS;
    sh->dim = ph_clamp(goal, sh->dim - stride, sh->dim + stride);
    sh->ui.animating |= sh->dim != goal;
    drawlist_clear(&sh->curtain);
    if (sh->dim > 0)
        draw_fill(&sh->curtain, ph_box_at(0, 0, 1, 1), 0,
                  ph_fade(PH_BACKGROUND, sh->dim * CURTAIN_DARKNESS));
}

static bool takes_text(const shell *sh) {
    if (sh->menus.depth > 0) return menus_take_text(&sh->menus);
    return !sh->sitting ||
           (sitting_is_running(sh) && game_state(sh->sitting->game)->head.taking_text);
}

static void finish_frame(shell *sh) {
    move_curtain(sh);
    toasts_draw(&sh->toasts, &sh->ui,
                sh->sitting && sh->menus.depth == 0 ? sh->sitting->area : UI_STAGE);
    const drawlist finished = sh->ui.list;
    sh->ui.list = sh->shown;
    sh->shown = finished;
    window_take_text(sh->window, takes_text(sh));
}

bool frame_pass(shell *sh, const window_event *event) {
    ui *u = &sh->ui;
    window_event on_stage;
    if (event) {
        const ph_box stage = frame_stage(sh);
        on_stage = *event;
        on_stage.x = (event->x - stage.x) * PH_WIDTH / stage.w;
        on_stage.y = (event->y - stage.y) * PH_HEIGHT / stage.h;
    }
    ui_begin(u, event ? &on_stage : NULL);
    const bool had_menu = sh->menus.depth > 0;
    if (had_menu) {
        menus_pass(sh);
    } else if (sh->sitting) {
        sitting_pass(sh);
    } else {
        launcher_pass(sh);
    }
    action_take_key(sh);
    if (u->cue != UI_SILENT) shell_sound(sh, u->cue == UI_MOVED ? "move" : "select");
    if (!event) finish_frame(sh);
    return u->has_event && !had_menu;
}

static size_t gather_layers(const shell *sh, layer *layers) {
    size_t count = 0;
    const game *g = sh->sitting ? sh->sitting->game : NULL;
    if (g && game_mode(g) && !hides_game(sh)) {
        layers[count++] = (layer){game_frame(g),        game_assets(g),   game_mode(g)->width,
                                  game_mode(g)->height, frame_canvas(sh), false};
    }
    layers[count++] = (layer){&sh->curtain, NULL, 1, 1, whole_window(sh), true};
    layers[count++] =
        (layer){&sh->shown, sh->assets.text, PH_WIDTH, PH_HEIGHT, frame_stage(sh), true};
    return count;
}

static void draw_waiting(const shell *sh, drawlist *list) {
    const ph_box box = {440, 640, 400, 48};
    const float turn = fmodf((float)(os_microseconds() - sh->waiting_since) / 1e6F, 1);
    draw_fill(list, box, WIDGET_RADIUS, PH_RAISED);
    draw_text(list, ph_inset(box, UI_GAP), PH_SMALL, PH_WHITE, PH_CENTER,
              tr("Waiting for the game to answer…"));
    draw_fill(list, ph_box_at(box.x + 16 + (box.w - 96) * turn, box.y + box.h - 6, 64, 3), 2,
              PH_YELLOW);
}

bool frame_present(shell *sh) {
    layer layers[LAYER_LIMIT];
    size_t count = gather_layers(sh, layers);
    drawlist waiting = {0};
    if (sh->sitting && sh->waiting_since != 0 &&
        os_microseconds() - sh->waiting_since > SLOW_MICROSECONDS) {
        draw_waiting(sh, &waiting);
        layers[count++] = (layer){&waiting, NULL, PH_WIDTH, PH_HEIGHT, frame_stage(sh), true};
    }
    const bool painted = window_present(sh->window, layers, count);
    drawlist_free(&waiting);
    return painted;
}

bool frame_save_picture(shell *sh, const char *png, problem *why) {
    layer layers[LAYER_LIMIT];
    const size_t count = gather_layers(sh, layers);
    const window_size size = window_pixels(sh->window);
    return picture_save_layers(layers, count, size.width, size.height, png, (warner){0}, why);
}
