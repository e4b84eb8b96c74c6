// Makes the pictures of our own deck for the card cache. A patch table that uses this says
// `needs own-cards`.
#ifndef PATCHES_SOL_HELPERS_OWN_CARDS_H
#define PATCHES_SOL_HELPERS_OWN_CARDS_H

#include "patches/sol/helpers/card_cache.h"

MakePicture make_own_card, make_four_colour_card;

// Paints a card with nothing on it. Within its edge it is PAPER.
void make_blank_card(Picture picture, CardLook look);

#endif
