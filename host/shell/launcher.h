/* The launcher: a card for each mode. */
#ifndef SHELL_LAUNCHER_H
#define SHELL_LAUNCHER_H

#include "game/catalog.h"
#include "os/watch.h"
#include "shell/shell.h"
#include "shell/ui.h"

enum { CARD_PICTURE_WIDTH = 368, CARD_PICTURE_HEIGHT = 207, SEARCH_SIZE = 64 };

/* What a catalog entry's card shows, worked out when it is first needed. */
typedef struct card {
    char *title, *summary; /* translated; NULL until then */
    bool has_autosave;
    bool seen;         /* it was on the screen in the last frame */
    int picture_scale; /* of the picture in the cache; 0 if not looked for, -1 if it has none */
} card;

/* All zeroes is one that has not looked at the folders yet. */
typedef struct launcher {
    catalog modes;
    card *cards; /* one for each of `modes` */
    os_watch *watch;
    os_path spare_folder; /* for the pictures, once the cache has refused one; or "" */
    char search[SEARCH_SIZE];
    ui_view view;
    bool busy;      /* cards are still being worked on */
    bool swept;     /* the cache has been cleared of modes that are gone */
    os_path chosen; /* what to play at the next frame, or "" */
    bool chosen_fresh;
    int chosen_card; /* it has the focus again when its game is left */
} launcher;

void launcher_free(launcher *l);

/* The screen. */
void launcher_pass(shell *sh);

/* Before a frame: notices libraries that came or went, and starts the chosen game; or else examines
 * one mode or draws one picture, those on the screen first. */
void launcher_update(shell *sh);

/* Has each card's words, autosave and picture looked up again. */
void launcher_forget_cards(launcher *l);

/* The card, with its words filled in if its mode has been examined. */
card *launcher_card(shell *sh, size_t index);

/* The card's picture, or "" if it has none yet. */
os_path launcher_picture(shell *sh, size_t index);

#endif
