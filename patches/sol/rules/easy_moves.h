// The moves that patches make for the player. None depends on a face-down card of the tableau.
#ifndef PATCHES_SOL_RULES_EASY_MOVES_H
#define PATCHES_SOL_RULES_EASY_MOVES_H

#include "patches/sol/solver/game.h"

enum { NOWHERE = -1 };

// Where a click sends the top `count` cards of a pile: to a foundation, or else to the first column
// to the right that takes them. If the last click moved these very cards, `goes_on` tries the other
// columns before the foundation, so that further clicks visit every place in turn.
int place_for_click(const KlondikeGame *game, int from, int count, bool goes_on);

// A pile whose top card can go to a foundation and can never be needed to hold another card.
int pile_with_unneeded_card(const KlondikeGame *game);

// Plain play sends the lowest card that it can to a foundation, and otherwise draws. This returns
// true, and gives the first step, if no tableau card is face down and plain play wins.
bool plain_play_wins(const KlondikeGame *game, KlondikeStep *first);

#endif
