// Cards that are not the game's own are made at the size that is asked for, so they never pass
// through the scaling of `zoom`.
#include "patches/sol/helpers/card_art.h"

#include "patches/sol/piles.h"
#include "patches/sol/sites.h"

HOOK_END(choose_art, Art, keep_classic_art, (int card, DWORD mode)) {
    (void)card;
    (void)mode;
    return NULL;
}

void card_art_changed(void) {
    card_cache_empty();
    InvalidateRect(main_window, NULL, TRUE);
}

// Returns false if the card is left to the game.
static bool draw_art(HDC dc, POINT at, CardLook look) {
    Art make = choose_art(look.card, look.mode);
    return make && card_cache_draw(dc, at, look, make);
}

WRAPPER_FOR(draw_card, BOOL, draw_art_on_table,
            (HDC dc, int x, int y, int width, int height, int card, DWORD mode, COLORREF felt)) {
    CardLook look = {width, height, card, mode & DRAW_MODE, felt};
    return draw_art(dc, (POINT){x, y}, look) ||
           next_draw_art_on_table(dc, x, y, width, height, card, mode, felt);
}

WRAPPER_FOR(draw_back_choice, BOOL, draw_art_in_dialog,
            (HDC dc, int x, int y, int width, int height, int card, DWORD mode, COLORREF felt)) {
    CardLook look = {width, height, card, DRAW_BACK, GetSysColor(COLOR_BTNFACE)};
    return draw_art(dc, (POINT){x, y}, look) ||
           next_draw_art_in_dialog(dc, x, y, width, height, card, mode, felt);
}

// Before XP, the game animates some of its backs at each tick. It must not do so on another
// picture, so for that moment it is told of a back that has no moving parts.
WRAPPER_FOR(game_proc, INT_PTR, keep_back_still, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message != GAME_TICK || !choose_art(card_back, DRAW_BACK)) {
        return next_keep_back_still(self, message, a, b);
    }
    int chosen_back = card_back;
    card_back = FIRST_BACK;
    INT_PTR result = next_keep_back_still(self, message, a, b);
    card_back = chosen_back;
    return result;
}
