// Gives the table the colour that a patch has set.
#include "patches/common/contrast.h"
#include "patches/sol/helpers/card_art.h"
#include "patches/sol/helpers/own_cards.h"
#include "patches/sol/piles.h"

extern const int table_colour; // 0xRRGGBB

WRAPPER_FOR(make_felt_brush, HBRUSH, make_coloured_brush, (COLORREF green)) {
    (void)green;
    felt_colour = colour_of_table(table_colour);
    return next_make_coloured_brush(felt_colour);
}

// The classic marks of empty piles are made for a green table.
WRAPPER_FOR(choose_art, Art, choose_marks_to_match, (int card, DWORD mode)) {
    if (mode != DRAW_FACE && mode != DRAW_BACK && felt_colour != RGB(0, 128, 0)) {
        return make_own_card;
    }
    return next_choose_marks_to_match(card, mode);
}
