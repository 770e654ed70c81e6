/* Draws the card that says what an attack would do, before it is made. */
#include "view.h"

#include "art.h"

/* One line of the forecast: the damage that `victim` may take, and whether that is its end, in the
 * colour `fatal`. */
static void draw_prospect(ph_box line, const char *label, ph_color fatal, const unit *victim,
                          int least, int most) {
    const ph_box text = {line.x + 40, line.y, line.w - 40, line.h};
    const ph_box figure = {text.x + 88, text.y, 88, text.h};
    const ph_box result = {text.x + 176, text.y, text.w - 176, text.h};
    art_unit(ph_box_at(line.x, line.y, line.h, line.h), victim);
    if (most == 0) {
        ph_text_in(text, PH_SMALL, PH_GRAY, PH_LEFT, "No counter");
        return;
    }
    ph_text_in(text, PH_SMALL, PH_GRAY, PH_LEFT, "%s", ph_translate(label));
    ph_text_in(figure, PH_SMALL, PH_WHITE, PH_LEFT | PH_BOLD, "%d-%d", least, most);
    if (least >= victim->hp) {
        ph_text_in(result, PH_SMALL, fatal, PH_RIGHT | PH_BOLD, "Destroys");
    } else if (most >= victim->hp) {
        ph_text_in(result, PH_SMALL, fatal, PH_RIGHT, "May destroy");
    } else {
        ph_text_in(result, PH_SMALL, PH_GRAY, PH_RIGHT, "of %d hp", victim->hp);
    }
}

/* The card stands at the edge farther from the target, so that it hides none of the fight. */
static ph_box forecast_box(ph_box target) {
    enum { WIDTH = 360, HEIGHT = 92 };
    const ph_box room = ph_inset(camera_window(), 8);
    const bool low = target.y > room.y + room.h / 2;
    return ph_box_at(ph_clamp(target.x + (target.w - WIDTH) / 2, room.x, room.x + room.w - WIDTH),
                     low ? room.y : room.y + room.h - HEIGHT, WIDTH, HEIGHT);
}

void view_forecast(const battle *b, order o, ph_grid grid) {
    const forecast f = battle_forecast(b, o.who, o.to, o.target);
    const ph_box card = forecast_box(cell_box(grid, b->units[o.target].at));
    ph_fill(card, 12, ph_fade(PH_BACKGROUND, 0.94F));
    ph_outline(card, 12, 2, PH_BORDER);
    ph_box line = {card.x + 12, card.y + 10, card.w - 28, 32};
    draw_prospect(line, PH_PHRASE("Damage"), PH_GREEN, &b->units[o.target], f.least.damage,
                  f.most.damage);
    line.y += 40;
    draw_prospect(line, PH_PHRASE("Counter"), PH_RED, &b->units[o.who], f.least.counter,
                  f.most.counter);
}
