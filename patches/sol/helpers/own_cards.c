// Turns what the game asks of draw_card into a call of the deck.
#include "patches/sol/helpers/own_cards.h"

#include "patches/sol/deck/blank.h"
#include "patches/sol/deck/deck.h"
#include "patches/sol/piles.h"

static Raster raster;

static void draw(Picture picture, CardLook look, bool in_four_colours) {
    raster.picture = picture;
    Colour felt = colour_of(look.felt);
    switch (look.mode) {
    case DRAW_FACE:
        deck_draw_face(&raster, look.card, in_four_colours, felt);
        break;
    case DRAW_BACK:
        deck_draw_back(&raster, look.card - FIRST_BACK, felt);
        break;
    case DRAW_RING:
        deck_draw_empty_pile(&raster, STOCK_MAY_TURN, felt);
        break;
    case DRAW_CROSS:
        deck_draw_empty_pile(&raster, STOCK_IS_SPENT, felt);
        break;
    default:
        deck_draw_empty_pile(&raster, EMPTY_FOUNDATION, felt);
        break;
    }
}

bool make_own_card(Picture picture, CardLook look) {
    draw(picture, look, false);
    return true;
}

bool make_four_colour_card(Picture picture, CardLook look) {
    draw(picture, look, true);
    return true;
}

void make_blank_card(Picture picture, CardLook look) {
    raster.picture = picture;
    draw_blank(&raster, PAPER, CARD_EDGE, colour_of(look.felt));
}
