/* Shares the stage between a game and the host's tools, buttons and cards. */
#include "shell/app.h"

#include "media/measure.h"

enum { BUTTON_SIZE = 40, BUTTON_MARGIN = 24 };

static void pause_button(shell *sh) {
    ui *u = &sh->ui;
    const sitting *s = sh->sitting;
    const ph_box canvas = layer_fit(PH_WIDTH, PH_HEIGHT, s->area);
    const float scale = canvas.w / PH_WIDTH;
    const ph_box box = {canvas.x + canvas.w - (BUTTON_SIZE + BUTTON_MARGIN) * scale,
                        canvas.y + BUTTON_MARGIN * scale, BUTTON_SIZE * scale, BUTTON_SIZE * scale};
    const bool hovered = ui_hovered(u, box);
    draw_fill(&u->list, box, WIDGET_RADIUS * scale,
              hovered ? PH_BORDER : ph_fade(PH_RAISED, 0.85F));
    for (int i = 0; i < 2; i++) {
        const ph_box bar = {box.x + box.w * (0.32F + 0.23F * (float)i), box.y + box.h * 0.3F,
                            box.w * 0.13F, box.h * 0.4F};
        draw_fill(&u->list, bar, 2 * scale, hovered ? PH_WHITE : PH_GRAY);
    }
    if (ui_chosen(u, box, false)) action_do(sh, ACTION_MENU);
}

/* Returns the x at which the next goes. */
static float badge(ui *u, float x, ph_color color, const char *text) {
    const ph_box box = {x, UI_GAP, measure_text(text, TOOL_TEXT, PH_BOLD, 0).w + 24, 28};
    draw_fill(&u->list, box, box.h / 2, color);
    draw_text(&u->list, box, TOOL_TEXT, PH_BLACK, PH_BOLD, text);
    return x + box.w + UI_GAP;
}

static void badges(shell *sh) {
    const sitting *s = sh->sitting;
    float x = UI_GAP;
    if (s->compiling) x = badge(&sh->ui, x, PH_CYAN, tr("Compiling…"));
    if (s->notice.kind != NOTICE_NONE && s->notice.hidden) {
        const float next = badge(&sh->ui, x, PH_RED, tr("Old build"));
        if (ui_clicked(&sh->ui, ph_box_at(x, 0, next - x, 40))) sh->sitting->notice.hidden = false;
        x = next;
    }
    if (s->timeline.speed != 0 && !timeline_is_shown(sh))
        badge(&sh->ui, x, PH_YELLOW, timeline_speed_name(&s->timeline));
}

/* A click on a tool is not the game's, even where nothing there wants it. */
static void tool(shell *sh, ph_box box, void (*pass)(shell *sh, ph_box box)) {
    draw_fill(&sh->ui.list, box, UI_RADIUS, PH_PANEL);
    pass(sh, ph_inset(box, 2 * UI_GAP));
    ui_clicked(&sh->ui, box);
}

void sitting_pass(shell *sh) {
    sitting *s = sh->sitting;
    const bool has_timeline = timeline_is_shown(sh);
    ph_box area = ph_inset(UI_STAGE, UI_GAP);
    const ph_box timeline_box = has_timeline ? ui_take_bottom(&area, TIMELINE_HEIGHT) : area;
    const ph_box inspector_box = s->inspector.shown ? ui_take_right(&area, INSPECTOR_WIDTH) : area;
    const ph_box log_box = s->log.shown ? ui_take_bottom(&area, LOG_HEIGHT) : area;
    s->area = has_timeline || s->inspector.shown || s->log.shown ? area : UI_STAGE;

    if (s->inspector.shown) tool(sh, inspector_box, inspector_pass);
    if (s->log.shown) tool(sh, log_box, log_pass);
    if (has_timeline) tool(sh, timeline_box, timeline_bar);

    if (!game_started(s->game) || game_fault(s->game)) {
        trouble_card(sh);
        return;
    }
    if (sitting_shows_card(sh)) {
        ending_card(sh);
    } else {
        pause_button(sh);
    }
    badges(sh);
    if (s->notice.kind != NOTICE_NONE && !s->notice.hidden) trouble_notice(sh);
}
