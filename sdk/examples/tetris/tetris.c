/* Tetris: fill rows with falling pieces. The rules are in well.c, and this file joins them to the
 * host. It has a text command too, with which the script in tests/ chooses its pieces. */
#include "well.h"

#include <playhost.h>

enum { LINES_PER_LEVEL = 10 };

static const char LETTERS[KINDS + 1] = "IOTSZJL";
static const ph_color COLORS[KINDS] = {PH_CYAN, PH_YELLOW, PH_PURPLE, PH_GREEN,
                                       PH_RED,  PH_BLUE,   PH_ORANGE};
static const ph_grid WELL = {490, 40, 30, ROWS, COLS};
static const ph_grid NEXT = {774, 104, 30, ROWS, COLS};

struct ph_state {
    struct well well;
    struct piece piece;
    int next;   /* the next piece's kind */
    int waited; /* ticks since the piece last fell */
    int lines, score;
};

static int level(const ph_state *s) { return 1 + s->lines / LINES_PER_LEVEL; }

static void init(ph_state *s) {
    s->piece = piece_new(ph_random(0, KINDS - 1));
    s->next = ph_random(0, KINDS - 1);
}

static void land(ph_state *s) {
    static const int POINTS[BLOCKS + 1] = {0, 100, 300, 500, 800};
    const int rows = well_lock(&s->well, well_landing(&s->well, s->piece));
    s->score += POINTS[ph_clamp_int(rows, 0, BLOCKS)] * level(s);
    s->lines += rows;
    ph_tone(220 + 220 * (float)rows, rows > 0 ? 0.15f : 0.04f);
    s->piece = piece_new(s->next);
    s->next = ph_random(0, KINDS - 1);
    if (!well_fits(&s->well, s->piece)) ph_game_over(s->score);
}

static void update(ph_state *s) {
    if (ph_key_repeated(PH_KEY_LEFT)) well_shift(&s->well, &s->piece, 0, -1);
    if (ph_key_repeated(PH_KEY_RIGHT)) well_shift(&s->well, &s->piece, 0, 1);
    if (ph_key_pressed(PH_KEY_UP)) well_turn(&s->well, &s->piece);
    const int delay = ph_key_down(PH_KEY_DOWN) ? 2 : ph_clamp_int(52 - 4 * level(s), 4, 48);
    const bool dropped = ph_key_pressed(PH_KEY_SPACE);
    s->waited++;
    if (!dropped && s->waited < delay) return;
    s->waited = 0;
    if (dropped) ph_undo_point();
    if (dropped || !well_shift(&s->well, &s->piece, 1, 0)) land(s);
}

static bool command(ph_state *s, const char *text) {
    const char *letter = NULL;
    if (!ph_match(text, "piece %s", &letter)) return ph_refuse("try: piece LETTER");
    for (int kind = 0; kind < KINDS; kind++) {
        if (letter[0] != LETTERS[kind] || letter[1] != '\0') continue;
        if (!well_fits(&s->well, piece_new(kind))) return ph_refuse("there is no room for it");
        s->piece = piece_new(kind);
        return true;
    }
    return ph_refuse("the pieces are %s", LETTERS);
}

static void draw_block(ph_grid grid, struct cell at, int kind, float opacity) {
    const ph_color color = ph_fade(COLORS[kind], opacity);
    const ph_box box = ph_inset(ph_grid_cell(grid, at.row, at.col), 1);
    ph_gradient(box, 5, color, ph_mix(color, ph_fade(PH_BLACK, opacity), 0.25f));
}

static void draw_piece(ph_grid grid, struct piece piece, float opacity) {
    for (int block = 0; block < BLOCKS; block++) {
        draw_block(grid, piece_block(piece, block), piece.kind, opacity);
    }
}

static void draw_number(float y, const char *label, int number) {
    ph_fill(ph_box_at(266, y, 200, 104), 16, PH_PANEL);
    ph_text(290, y + 16, PH_SMALL, PH_GRAY, "%s", label);
    ph_text_in(ph_box_at(290, y + 48, 152, 40), PH_MEDIUM, PH_WHITE, PH_LEFT | PH_BOLD, "%d",
               number);
}

static void render(const ph_state *s) {
    ph_fill(ph_inset(ph_grid_box(WELL), -8), 16, PH_PANEL);
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            const int block = s->well.cells[row][col];
            if (block) draw_block(WELL, (struct cell){row, col}, block - 1, 1);
        }
    }
    draw_piece(WELL, well_landing(&s->well, s->piece), 0.2f);
    draw_piece(WELL, s->piece, 1);

    ph_fill(ph_box_at(814, 32, 200, 168), 16, PH_PANEL);
    ph_text(838, 48, PH_SMALL, PH_GRAY, "Next");
    draw_piece(NEXT, piece_new(s->next), 1);
    draw_number(32, "Score", s->score);
    draw_number(152, "Lines", s->lines);
    draw_number(272, "Level", level(s));
    float x = ph_key_hint(266, 672, "Left / Right", "Move");
    x = ph_key_hint(x, 672, "Up", "Turn");
    x = ph_key_hint(x, 672, "Down", "Hurry");
    ph_key_hint(x, 672, "Space", "Drop");
}

static void save(ph_state *s, ph_archive *ar) {
    PH_GRID(ar, "well", s->well.cells);
    PH_STRUCT(ar, "piece") {
        PH_FIELD(ar, "kind", s->piece.kind);
        PH_FIELD(ar, "turns", s->piece.turns);
        PH_FIELD(ar, "row", s->piece.row);
        PH_FIELD(ar, "col", s->piece.col);
    }
    PH_FIELD(ar, "next", s->next);
    PH_FIELD(ar, "waited", s->waited);
    PH_FIELD(ar, "lines", s->lines);
    PH_FIELD(ar, "score", s->score);
}

PH_MODE(.id = "tetris", .title = "Tetris", .description = "Fill rows with falling pieces.",
        .init = init, .update = update, .render = render, .save = save, .command = command);
