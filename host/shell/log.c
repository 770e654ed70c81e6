/* The log panel: what the mode and the compiler printed, and how long the mode takes. */
#include "shell/app.h"

#include "base/mem.h"
#include "base/str.h"

static const float SMOOTHING = 0.05F;

static void add_line(log_panel *log, ph_color color, const char *text, size_t length) {
    log_line *last = &log->lines[(log->total + LOG_LINES - 1) % LOG_LINES];
    if (last->text && strlen(last->text) == length && strncmp(last->text, text, length) == 0) {
        last->repeats += last->repeats < INT32_MAX;
        return;
    }
    log_line *line = &log->lines[log->total++ % LOG_LINES];
    free(line->text);
    *line = (log_line){mem_substring(text, length), color, 1};
}

void log_add(log_panel *log, ph_color color, const char *text) {
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        add_line(log, color, text, length);
        text += length + (text[length] == '\n');
    }
}

void log_free(log_panel *log) {
    for (int i = 0; i < LOG_LINES; i++) free(log->lines[i].text);
}

static void heading(shell *sh, ph_box row) {
    ui *u = &sh->ui;
    log_panel *log = &sh->sitting->log;
    const game_pace pace = game_get_pace(sh->sitting->game);
    log->update_time += ((float)pace.update_time - log->update_time) * SMOOTHING;
    log->render_time += ((float)pace.render_time - log->render_time) * SMOOTHING;
    log->shown &= !ui_button(u, ui_take_right(&row, 40), "×", "", PH_PLAIN);
    ui_text(u, row, PH_SMALL, PH_WHITE, PH_LEFT | PH_BOLD, "%s", tr("Log"));
    ui_text(u, row, TOOL_TEXT,
            log->update_time + log->render_time > TICK_MICROSECONDS ? PH_RED : PH_GRAY, PH_RIGHT,
            tr("update %.2f ms    render %.2f ms    %d draw calls"), log->update_time / 1000,
            log->render_time / 1000, (int)drawlist_count(game_frame(sh->sitting->game)));
}

static void draw_line_of(ui *u, const log_line *line, ph_box row) {
    if (line->repeats > 1)
        ui_text(u, ui_take_right(&row, 64), TOOL_TEXT, PH_GRAY, PH_RIGHT, "× %d", line->repeats);
    ui_line(u, row, TOOL_TEXT, line->color, line->text);
}

void log_pass(shell *sh, ph_box box) {
    ui *u = &sh->ui;
    log_panel *log = &sh->sitting->log;
    heading(sh, ui_take_top(&box, 32));
    const size_t count = log->total < LOG_LINES ? log->total : LOG_LINES;
    const float height = (float)count * TOOL_LINE;
    if (count == 0)
        ui_text(u, box, TOOL_TEXT, PH_GRAY, PH_CENTER, "%s",
                tr("What the mode writes with printf or ph_log shows here"));
    if (!log->scrolled_back) log->view.scroll = log->view.scroll_goal = height;

    const bool withheld =
        u->has_event && u->event.kind == EVENT_DOWN && sitting_is_running(sh); /* the game's keys */
    u->has_event &= !withheld;
    ui_open_view(u, &log->view);
    box.w -= UI_GAP;
    const float top = ui_open_scroll(u, box, height, false);
    for (size_t i = 0; i < count; i++) {
        const ph_box row = {box.x, top + (float)i * TOOL_LINE, box.w, TOOL_LINE};
        if (ui_visible(u, row))
            draw_line_of(u, &log->lines[(log->total - count + i) % LOG_LINES], row);
    }
    ui_close_scroll(u);
    ui_close_view(u);
    u->has_event |= withheld;
    log->scrolled_back = log->view.scroll_goal < height - box.h;
}
