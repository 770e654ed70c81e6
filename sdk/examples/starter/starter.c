/* Catch the stars. Run `playhost dev` on this folder, change anything here, and save. */
#include <playhost.h>

enum { RADIUS = 32, SPEED = 8, STAR_SIZE = 64, GOAL = 20 };

/* Everything that the game remembers. It starts as zeroes. */
struct ph_state {
    float x, y; /* the player's centre, on a canvas of 1280 by 720 */
    ph_box star;
    int score;
};

/* Sets up a new game. */
static void init(ph_state *s) {
    s->x = 640;
    s->y = 400;
    s->star = ph_box_at(900, 368, STAR_SIZE, STAR_SIZE);
}

/* Plays one tick. There are 60 in a second. */
static void update(ph_state *s) {
    if (ph_key_down(PH_KEY_LEFT)) s->x -= SPEED;
    if (ph_key_down(PH_KEY_RIGHT)) s->x += SPEED;
    if (ph_key_down(PH_KEY_UP)) s->y -= SPEED;
    if (ph_key_down(PH_KEY_DOWN)) s->y += SPEED;
    s->x = ph_clamp(s->x, 56, 1224);
    s->y = ph_clamp(s->y, 120, 624);
    if (ph_circle_overlap(s->x, s->y, RADIUS, s->star)) {
        s->score++;
        s->star.x = ph_random_float(48, 1168);
        s->star.y = ph_random_float(112, 568);
        ph_tone(880, 0.08f);
    }
    if (s->score >= GOAL) ph_game_end(PH_WON, s->score, "You caught them all!");
}

/* Draws the game, and changes nothing. */
static void render(const ph_state *s) {
    ph_fill(ph_box_at(24, 88, 1232, 568), 16, PH_PANEL);
    ph_image("star.svg", s->star); /* a file in assets/ */
    ph_circle(s->x, s->y, RADIUS, PH_BLUE);
    ph_text(32, 24, PH_MEDIUM, PH_WHITE, "Stars: %d of %d", s->score, GOAL);
    ph_key_hint(24, 672, "Arrows", "Move");
}

/* Names the state. What is named here survives a reload, and goes into saved games. */
static void save(ph_state *s, ph_archive *ar) {
    PH_FIELD(ar, "x", s->x);
    PH_FIELD(ar, "y", s->y);
    PH_BOX(ar, "star", s->star);
    PH_FIELD(ar, "score", s->score);
}

PH_MODE(.id = "starter", .title = "Starter", .description = "Catch the stars.", .init = init,
        .update = update, .render = render, .save = save);
