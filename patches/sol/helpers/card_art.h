// Lets a patch that `needs card-art` draw cards in the game's place, on the table and in the Deck
// dialog.
#ifndef PATCHES_SOL_HELPERS_CARD_ART_H
#define PATCHES_SOL_HELPERS_CARD_ART_H

#include "patches/sol/helpers/card_cache.h"

typedef MakePicture *Art;

// A hook. It returns what makes the picture of this card, or NULL for the game's own. `card` and
// `mode` are as for draw_card.
Art GAME_CALL choose_art(int card, DWORD mode);

// Call it when choose_art has changed its mind.
void card_art_changed(void);

#endif
