// Judges routes by replaying them, and shortens them.
#ifndef KLONDIKE_POLISH_H
#define KLONDIKE_POLISH_H

#include "patches/sol/solver/position.h"

// Working memory, which is too large for a payload's stack.
typedef struct {
    KlondikeGame midway, end;
    KlondikeRoute trial;
    KlondikeLine line; // The steps of the moves that were judged last.
} KlondikeBench;

// The greater a route's worth, the further it gets, or else the fewer steps it takes. It rises with
// each step that is taken along the route. Returns 0 if the moves cannot be made.
int klondike_worth(KlondikeBench *bench, const KlondikeGame *game, const KlondikeMove *moves,
                   int count);

bool klondike_worth_is_a_win(int worth);

// Drops and reorders moves for as long as that adds to the route's worth. Where it makes no
// difference, a card that can go home goes first, and a move on the table comes before a draw.
void klondike_polish(KlondikeBench *bench, const KlondikeGame *game, KlondikeRoute *route);

#endif
