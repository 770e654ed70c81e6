/* Snake: eat, grow, and miss the walls and yourself. An array of structs on a grid. */
#include <playhost.h>

enum { ROWS = 14, COLS = 30, TICKS_PER_STEP = 8 };

static const ph_grid BOARD = {40, 88, 40, ROWS, COLS};

struct cell {
    int row, col;
};

struct ph_state {
    struct cell body[ROWS * COLS]; /* the head comes first */
    int length;
    struct cell heading; /* what a step adds to the head; zeroes until the first key */
    struct cell food;
    int score;
};

static bool same(struct cell a, struct cell b) { return a.row == b.row && a.col == b.col; }

/* Whether `place` is among the snake's first `count` cells. */
static bool on_snake(const ph_state *s, struct cell place, int count) {
    for (int i = 0; i < count; i++) {
        if (same(s->body[i], place)) return true;
    }
    return false;
}

static void init(ph_state *s) {
    s->length = 3;
    for (int i = 0; i < s->length; i++) s->body[i] = (struct cell){7, 8 - i};
    s->food = (struct cell){7, 14};
}

/* The snake cannot turn back into its own neck. */
static void steer(ph_state *s, ph_key key, int down, int right) {
    const struct cell next = {s->body[0].row + down, s->body[0].col + right};
    if (ph_key_pressed(key) && !same(next, s->body[1])) s->heading = (struct cell){down, right};
}

static void eat(ph_state *s) {
    s->score += 10;
    ph_tone(880, 0.06f);
    if (s->length == ROWS * COLS) {
        ph_game_end(PH_WON, s->score, "The board is full!");
        return;
    }
    while (on_snake(s, s->food, s->length)) {
        s->food.row = ph_random(0, ROWS - 1);
        s->food.col = ph_random(0, COLS - 1);
    }
}

static void step(ph_state *s) {
    const struct cell head = {s->body[0].row + s->heading.row, s->body[0].col + s->heading.col};
    const bool outside = head.row < 0 || head.row >= ROWS || head.col < 0 || head.col >= COLS;
    if (outside || on_snake(s, head, s->length - 1)) { /* the tail is about to move away */
        ph_tone(110, 0.3f);
        ph_game_over(s->score);
        return;
    }
    if (same(head, s->food)) s->length++;
    for (int i = s->length - 1; i > 0; i--) s->body[i] = s->body[i - 1];
    s->body[0] = head;
    if (same(head, s->food)) eat(s);
}

static void update(ph_state *s) {
    steer(s, PH_KEY_LEFT, 0, -1);
    steer(s, PH_KEY_RIGHT, 0, 1);
    steer(s, PH_KEY_UP, -1, 0);
    steer(s, PH_KEY_DOWN, 1, 0);
    const bool moving = s->heading.row != 0 || s->heading.col != 0;
    if (moving && ph_every(TICKS_PER_STEP)) step(s);
}

static ph_box box_of(struct cell place) { return ph_grid_cell(BOARD, place.row, place.col); }

static void render(const ph_state *s) {
    ph_fill(ph_inset(ph_grid_box(BOARD), -8), 16, PH_PANEL);
    for (int row = 0; row < ROWS; row++) {
        for (int col = row % 2; col < COLS; col += 2) {
            ph_fill(ph_grid_cell(BOARD, row, col), 6, ph_fade(PH_RAISED, 0.4f));
        }
    }
    ph_fill(ph_inset(box_of(s->food), 6), 14, PH_RED);
    for (int i = 0; i < s->length; i++) {
        const ph_color color = ph_mix(PH_GREEN, PH_BLUE, ph_progress(i, s->length + 4));
        ph_fill(ph_inset(box_of(s->body[i]), 2), 10, color);
    }
    const ph_box head = box_of(s->body[0]);
    ph_circle(head.x + 13, head.y + 16, 4, PH_BACKGROUND);
    ph_circle(head.x + 27, head.y + 16, 4, PH_BACKGROUND);
    ph_text(40, 24, PH_MEDIUM, PH_WHITE, "Score %d", s->score);
    ph_key_hint(32, 672, "Arrows", "Steer");
}

static void save_cell(ph_archive *ar, struct cell *place) {
    PH_FIELD(ar, "row", place->row);
    PH_FIELD(ar, "col", place->col);
}

static void save(ph_state *s, ph_archive *ar) {
    PH_ITEMS(ar, "body", s->body, s->length, i) {
        save_cell(ar, &s->body[i]);
    }
    PH_STRUCT(ar, "heading") {
        save_cell(ar, &s->heading);
    }
    PH_STRUCT(ar, "food") {
        save_cell(ar, &s->food);
    }
    PH_FIELD(ar, "score", s->score);
}

PH_MODE(.id = "snake", .title = "Snake", .description = "Eat, grow, and miss your own tail.",
        .init = init, .update = update, .render = render, .save = save);
