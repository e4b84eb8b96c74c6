// The game's own undo brings two piles back whole, even to where they stood before a resize.
#include "patches/sol/helpers/cards.h"
#include "patches/sol/sites.h"

#include <string.h>

WRAPPER_FOR(game_proc, INT_PTR, keep_piles_in_place,
            (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message != GAME_UNDO) {
        return next_keep_piles_in_place(self, message, a, b);
    }
    RECT areas[PILE_COUNT];
    for (int i = 0; i < PILE_COUNT; i++) {
        areas[i] = table()->piles[i]->area;
    }
    INT_PTR result = next_keep_piles_in_place(self, message, a, b);
    bool strayed = false;
    for (int i = 0; i < PILE_COUNT; i++) {
        RECT *area = &table()->piles[i]->area;
        strayed = strayed || memcmp(area, &areas[i], sizeof *area) != 0;
        *area = areas[i];
    }
    if (strayed) {
        Snapshot cards = cards_read();
        cards_write(&cards);
        InvalidateRect(main_window, NULL, TRUE);
    }
    return result;
}
