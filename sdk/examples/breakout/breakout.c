/* Breakout: bounce a ball into a wall of bricks. Smooth movement, collisions and sparks. */
#include <playhost.h>
#include <playhost/effects.h>

enum { ROWS = 6, COLS = 12, RADIUS = 10, PADDLE_WIDTH = 160, PADDLE_SPEED = 12 };

static const ph_box FIELD = {144, 80, 992, 576};
static const ph_color ROW_COLORS[ROWS] = {PH_RED,   PH_ORANGE, PH_YELLOW,
                                          PH_GREEN, PH_CYAN,   PH_PURPLE};

struct ph_state {
    bool broken[ROWS][COLS];
    float paddle; /* the x of its centre */
    struct {
        float x, y, dx, dy;
    } ball;
    bool served;
    int lives, score;
    ph_effects effects;
};

static ph_box brick_box(int row, int col) {
    return ph_box_at(162 + 80 * (float)col, 136 + 32 * (float)row, 76, 28);
}

static ph_box paddle_box(const ph_state *s) {
    return ph_box_at(s->paddle - PADDLE_WIDTH / 2.0f, 616, PADDLE_WIDTH, 16);
}

static void rest_ball_on_paddle(ph_state *s) {
    s->ball.x = s->paddle;
    s->ball.y = paddle_box(s).y - RADIUS;
}

static void init(ph_state *s) {
    s->paddle = 640;
    s->lives = 3;
    rest_ball_on_paddle(s);
}

static void move_paddle(ph_state *s) {
    if (ph_mouse_moved()) s->paddle = ph_mouse_x();
    if (ph_key_down(PH_KEY_LEFT)) s->paddle -= PADDLE_SPEED;
    if (ph_key_down(PH_KEY_RIGHT)) s->paddle += PADDLE_SPEED;
    const ph_box reach = ph_inset(FIELD, PADDLE_WIDTH / 2.0f);
    s->paddle = ph_clamp(s->paddle, reach.x, reach.x + reach.w);
}

/* Breaks a brick that the ball touches, and returns whether there was one. */
static bool break_brick(ph_state *s) {
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            if (s->broken[row][col]) continue;
            if (!ph_circle_overlap(s->ball.x, s->ball.y, RADIUS, brick_box(row, col))) continue;
            s->broken[row][col] = true;
            s->score++;
            ph_effects_sparks(&s->effects, s->ball.x, s->ball.y, 64, ROW_COLORS[row]);
            ph_tone(880 - 80 * (float)row, 0.05f);
            return true;
        }
    }
    return false;
}

/* The ball moves across and then down, so that it is plain which way it must bounce. */
static void move_ball(ph_state *s) {
    const ph_box room = ph_inset(FIELD, RADIUS);
    s->ball.x += s->ball.dx;
    if (s->ball.x < room.x || s->ball.x > room.x + room.w || break_brick(s)) {
        s->ball.x -= s->ball.dx;
        s->ball.dx = -s->ball.dx;
    }
    s->ball.y += s->ball.dy;
    if (s->ball.y < room.y || break_brick(s)) {
        s->ball.y -= s->ball.dy;
        s->ball.dy = -s->ball.dy;
    }
}

/* The further from the paddle's centre, the wider the angle. The ball speeds up with the score. */
static void hit_with_paddle(ph_state *s) {
    s->ball.dx = (s->ball.x - s->paddle) / 10 + ph_random_float(-0.5f, 0.5f);
    s->ball.dy = -6 - (float)s->score / 18;
    ph_tone(330, 0.05f);
}

static void lose_ball(ph_state *s) {
    s->served = false;
    s->lives--;
    ph_tone(110, 0.3f);
    if (s->lives <= 0) ph_game_end(PH_LOST, s->score, NULL);
}

static void update(ph_state *s) {
    ph_effects_tick(&s->effects);
    move_paddle(s);
    if (!s->served) {
        rest_ball_on_paddle(s);
        s->served = ph_confirmed() || ph_key_pressed(PH_MOUSE_LEFT);
        if (s->served) hit_with_paddle(s);
        return;
    }
    move_ball(s);
    if (s->ball.dy > 0 && ph_circle_overlap(s->ball.x, s->ball.y, RADIUS, paddle_box(s))) {
        hit_with_paddle(s);
    }
    if (s->ball.y > FIELD.y + FIELD.h - RADIUS) lose_ball(s);
    if (s->score == ROWS * COLS) ph_game_end(PH_WON, s->score, "Every brick!");
}

static void render(const ph_state *s) {
    ph_fill(FIELD, 16, PH_PANEL);
    for (int row = 0; row < ROWS; row++) {
        const ph_color shade = ph_mix(ROW_COLORS[row], PH_BLACK, 0.2f);
        for (int col = 0; col < COLS; col++) {
            if (!s->broken[row][col]) ph_gradient(brick_box(row, col), 6, ROW_COLORS[row], shade);
        }
    }
    ph_fill(paddle_box(s), 8, PH_BLUE);
    ph_circle(s->ball.x, s->ball.y, RADIUS, PH_WHITE);
    ph_effects_draw(&s->effects);
    ph_text(152, 24, PH_MEDIUM, PH_WHITE, "Score %d", s->score);
    for (int i = 0; i < s->lives; i++) ph_circle(1116 - 32 * (float)i, 44, RADIUS, PH_WHITE);
    const float x = ph_key_hint(144, 672, "Arrows", "Move (or the mouse)");
    if (!s->served) ph_key_hint(x, 672, "Space", "Serve");
}

static void save(ph_state *s, ph_archive *ar) {
    PH_GRID(ar, "broken", s->broken);
    PH_FIELD(ar, "paddle", s->paddle);
    PH_STRUCT(ar, "ball") {
        PH_FIELD(ar, "x", s->ball.x);
        PH_FIELD(ar, "y", s->ball.y);
        PH_FIELD(ar, "dx", s->ball.dx);
        PH_FIELD(ar, "dy", s->ball.dy);
    }
    PH_FIELD(ar, "served", s->served);
    PH_FIELD(ar, "lives", s->lives);
    PH_FIELD(ar, "score", s->score);
    PH_TRANSIENT(ar, s->effects);
}

PH_MODE(.id = "breakout", .title = "Breakout", .description = "Bounce the ball into the bricks.",
        .init = init, .update = update, .render = render, .save = save);
