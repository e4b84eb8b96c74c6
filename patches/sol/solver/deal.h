// A model of how Solitaire turns a deal number into a layout.
#ifndef KLONDIKE_DEAL_H
#define KLONDIKE_DEAL_H

#include "patches/sol/solver/game.h"

// The game seeds its generator with the low 15 bits of the time.
enum { KLONDIKE_DEALS = 32768 };

// Lays out the cards as the game does after srand(deal).
void klondike_deal(unsigned deal, KlondikeLayout *layout);

#endif
