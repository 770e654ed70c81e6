/* Minesweeper: open every safe cell. Grids, the mouse, recursion and a setting. */
#include <playhost.h>

enum { ROWS = 10, COLS = 16 };

enum cover { CLOSED, FLAGGED, OPEN };

static const ph_grid BOARD = {192, 88, 56, ROWS, COLS};

/* The host makes an options screen from these. Try also: --set mines=40 */
static const ph_setting SETTINGS[] = {PH_INT_SETTING("mines", "Mines", 22, 1, 80, 0)};

struct ph_state {
    bool mine[ROWS][COLS];
    enum cover cover[ROWS][COLS];
    int row, col; /* the cursor */
    int opened, flags;
    bool exploded;
};

static bool on_board(int row, int col) { return row >= 0 && row < ROWS && col >= 0 && col < COLS; }

static int mines_around(const ph_state *s, int row, int col) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) count += on_board(r, c) && s->mine[r][c];
    }
    return count;
}

/* Mines are laid at the first move and away from it, so that it always opens some room. */
static void lay_mines(ph_state *s) {
    for (int left = ph_setting_int("mines"); left > 0;) {
        const int row = ph_random(0, ROWS - 1);
        const int col = ph_random(0, COLS - 1);
        if (s->mine[row][col] || (abs(row - s->row) <= 1 && abs(col - s->col) <= 1)) continue;
        s->mine[row][col] = true;
        left--;
    }
}

/* Opens a safe cell and, if no mine is beside it, its neighbours in the same way. */
static void open_from(ph_state *s, int row, int col) {
    if (!on_board(row, col) || s->cover[row][col] != CLOSED) return;
    s->cover[row][col] = OPEN;
    s->opened++;
    if (mines_around(s, row, col) > 0) return;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) open_from(s, r, c);
    }
}

static void dig(ph_state *s) {
    if (s->cover[s->row][s->col] != CLOSED) return;
    ph_undo_point();
    if (s->opened == 0) lay_mines(s);
    s->exploded = s->mine[s->row][s->col];
    ph_tone(s->exploded ? 90 : 520, s->exploded ? 0.4f : 0.04f);
    if (s->exploded) {
        ph_game_end(PH_LOST, s->opened, "That was a mine");
        return;
    }
    open_from(s, s->row, s->col);
    if (s->opened == ROWS * COLS - ph_setting_int("mines")) {
        ph_game_end(PH_WON, s->opened, "All clear!");
    }
}

static void flag(ph_state *s) {
    enum cover *cover = &s->cover[s->row][s->col];
    if (*cover == OPEN) return;
    ph_undo_point();
    *cover = *cover == CLOSED ? FLAGGED : CLOSED;
    s->flags += *cover == FLAGGED ? 1 : -1;
}

static void update(ph_state *s) {
    const bool left = ph_key_pressed(PH_MOUSE_LEFT);
    const bool right = ph_key_pressed(PH_MOUSE_RIGHT);
    const bool pointing =
        (left || right || ph_mouse_moved()) && ph_mouse_cell(BOARD, &s->row, &s->col);
    ph_move_cursor(ROWS, COLS, &s->row, &s->col);
    if ((pointing && left) || ph_key_pressed(PH_KEY_ENTER)) dig(s);
    if ((pointing && right) || ph_key_pressed(PH_KEY_SPACE)) flag(s);
}

static void draw_cell(const ph_state *s, int row, int col) {
    static const ph_color COLORS[] = {PH_CYAN, PH_GREEN, PH_ORANGE, PH_PURPLE, PH_PINK};
    const ph_box box = ph_inset(ph_grid_cell(BOARD, row, col), 2);
    const float x = box.x + box.w / 2;
    const float y = box.y + box.h / 2;
    const int count = mines_around(s, row, col);
    if (s->exploded && s->mine[row][col]) {
        ph_fill(box, 8, PH_RED);
        ph_circle(x, y, 13, PH_BACKGROUND);
    } else if (s->cover[row][col] != OPEN) {
        ph_gradient(box, 8, PH_BORDER, PH_RAISED);
    } else if (count > 0) {
        ph_text_in(box, PH_MEDIUM, COLORS[(count - 1) % PH_COUNT(COLORS)], PH_BOLD, "%d", count);
    }
    if (s->cover[row][col] == FLAGGED) {
        ph_triangle(x - 8, y - 15, x + 14, y - 6, x - 8, y + 3, PH_YELLOW);
        ph_line(x - 8, y - 14, x - 8, y + 14, 3, PH_WHITE);
    }
}

static void render(const ph_state *s) {
    ph_fill(ph_inset(ph_grid_box(BOARD), -8), 16, PH_PANEL);
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) draw_cell(s, row, col);
    }
    ph_outline(ph_grid_cell(BOARD, s->row, s->col), 10, 3, PH_WHITE);
    ph_text(BOARD.x, 24, PH_MEDIUM, PH_WHITE, "Mines %d", ph_setting_int("mines") - s->flags);
    const float x = ph_key_hint(184, 672, "Enter", "Dig (or click)");
    ph_key_hint(x, 672, "Space", "Flag (or right-click)");
}

static void save(ph_state *s, ph_archive *ar) {
    PH_GRID(ar, "mine", s->mine);
    PH_GRID(ar, "cover", s->cover);
    PH_FIELD(ar, "row", s->row);
    PH_FIELD(ar, "col", s->col);
    PH_FIELD(ar, "opened", s->opened);
    PH_FIELD(ar, "flags", s->flags);
    PH_FIELD(ar, "exploded", s->exploded);
}

/* A saved game is text that anyone can edit, and the cursor is used as an index. */
static bool check(ph_state *s) {
    return on_board(s->row, s->col) || ph_refuse("the cursor is off the board");
}

PH_MODE(.id = "minesweeper", .title = "Minesweeper",
        .description = "Each number counts the mines beside it.", .update = update,
        .render = render, .save = save, .check = check, .settings = SETTINGS,
        .setting_count = PH_COUNT(SETTINGS));
