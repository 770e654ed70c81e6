/* A mode that reaches every entry of SDK version 1's table. It must never be changed. */
#include <playhost.h>

#include <stdio.h>

struct node {
    int value;
    struct node *next;
};

struct ph_state {
    int presses, wheel, dice, speed, kept, restored, count;
    float x, y;
    char typed[16], level[16];
    struct {
        short hp;
    } units[2], boss;
    struct node *list;
    int glow, scratch;
};

static const ph_setting SETTINGS[] = {
    PH_INT_SETTING("speed", "Speed", 2, 1, 9, PH_LIVE),
    PH_FILE_SETTING("level", "Level", "one", "levels", NULL, 0),
};

static void init(ph_state *s) {
    if (!ph_restoring()) s->dice = ph_random(1, 1000) + (int)ph_seed();
    snprintf(s->level, sizeof s->level, "%s %.5s", ph_setting_text("level"),
             ph_setting_file("level").text);
    ph_take_text(true);
    ph_music(NULL);
}

static void add_node(ph_state *s) {
    struct node *added = calloc(1, sizeof *added);
    if (added) *added = (struct node){ph_ticks(), s->list};
    if (added) s->list = added;
}

static void update(ph_state *s) {
    s->scratch = s->glow++;
    s->speed += ph_setting_int("speed");
    s->wheel += ph_mouse_wheel();
    if (ph_mouse_moved()) s->x = ph_mouse_x(), s->y = ph_mouse_y();
    if (*ph_typed()) snprintf(s->typed, sizeof s->typed, "%s", ph_typed());
    if (ph_key_pressed(PH_KEY_U) && ph_can_undo()) ph_undo();
    if (!ph_key_pressed(PH_KEY_SPACE)) return;
    ph_undo_point();
    s->presses++;
    s->count = 1;
    s->units[0].hp = s->boss.hp = 70;
    add_node(s);
    ph_sound("blip.wav");
    ph_tone(440, 0.1F);
    ph_banner("%d", s->presses);
    ph_log("pressed %d", s->presses);
    ph_mark_busy();
}

static void render(const ph_state *s) {
    const ph_box box = {8, 8, ph_text_width(PH_SMALL, 0, "%s", ph_translate("Score")), 32};
    ph_clip(ph_box_at(0, 0, 640, 360));
    ph_fill(box, ph_reduced_motion() ? 0 : 4, PH_BLUE);
    ph_outline(box, 4, 2, PH_RED);
    ph_line(0, 0, 9, 9, 2, PH_RED);
    ph_triangle(0, 0, 9, 0, 0, 9, PH_RED);
    ph_image("dot.svg", box);
    ph_text(ph_key_hint(8, 48, "U", "Undo"), 48, PH_SMALL, PH_WHITE, "%d", s->presses);
    ph_button_draw((ph_button){{8, 96, 160, 48}, "Go", PH_KEY_G}, PH_PRIMARY);
    ph_unclip();
}

static void save(ph_state *s, ph_archive *ar) {
    PH_FIELD(ar, "presses", s->presses);
    PH_FIELD(ar, "wheel", s->wheel);
    PH_FIELD(ar, "dice", s->dice);
    PH_FIELD(ar, "speed", s->speed);
    PH_FIELD(ar, "kept", s->kept);
    PH_FIELD(ar, "restored", s->restored);
    PH_FIELD(ar, "x", s->x);
    PH_FIELD(ar, "y", s->y);
    PH_STRING(ar, "typed", s->typed);
    PH_STRING(ar, "level", s->level);
    PH_STRUCT(ar, "boss") {
        PH_FIELD(ar, "hp", s->boss.hp);
    }
    PH_ITEMS(ar, "units", s->units, s->count, i) {
        PH_FIELD(ar, "hp", s->units[i].hp);
    }
    PH_LIST(ar, "list", struct node, s->list, next, n) {
        PH_FIELD(ar, "value", n->value);
    }
    PH_TRANSIENT(ar, s->glow);
    PH_DERIVED(ar, s->scratch);
    if (ph_loading(ar)) s->restored = ph_saved_version(ar);
}

static bool check(ph_state *s) { return s->presses >= 0 || ph_refuse("presses is negative"); }

static bool keep(ph_state *s, int number) {
    ph_keep_int("number", number);
    ph_keep_file("notes/a.txt", "kept");
    s->kept = ph_kept_int("number", 0);
    return ph_reply("%s%s%s%s", ph_kept_list("notes"), ph_kept_file("notes/a.txt"),
                    ph_asset_list("levels"), ph_asset_text("levels/one.txt"));
}

static bool command(ph_state *s, const char *text) {
    int number = 0;
    ph_still_working();
    if (ph_match(text, "keep %d", &number)) return keep(s, number);
    if (ph_match(text, "win")) {
        ph_mark_assisted();
        ph_clear_undo();
        ph_game_end(PH_WON, s->presses, "Well done");
    } else if (ph_match(text, "resume")) {
        ph_game_resume();
    } else if (ph_match(text, "next")) {
        ph_next_setting("speed", "%d", 5);
        ph_new_game();
    } else {
        return ph_refuse("no such command");
    }
    return true;
}

static void print(const ph_state *s) { ph_print(PH_WHITE, "presses: %d\n", s->presses); }

PH_MODE(.id = "frozen", .title = "Frozen", .version = 3, .init = init, .update = update,
        .render = render, .save = save, .check = check, .command = command, .print = print,
        .settings = SETTINGS, .setting_count = PH_COUNT(SETTINGS));
