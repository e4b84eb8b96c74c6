// Judges routes by replaying them, and shortens them.
#ifndef KLONDIKE_POLISH_H
#define KLONDIKE_POLISH_H

#include "patches/sol/solver/position.h"

// Working memory, which is too large for a payload's stack.
typedef struct {
    KlondikeGame midway;
    KlondikeGame end; // Where the moves that were judged last lead.
    KlondikeRoute trial;
    KlondikeLine line;
} KlondikeBench;

// The greater a route's worth, the further it gets, or else the fewer clicks it takes. Returns 0 if
// the moves cannot be made.
int klondike_worth(KlondikeBench *bench, const KlondikeGame *game, const KlondikeMove *moves,
                   int count);

bool klondike_worth_is_a_win(int worth);

// Drops and reorders moves for as long as that adds to the route's worth. Where it makes no
// difference, a card that can go home goes first, and a move on the table comes before a draw.
// If `stop` is given and another thread sets it, this returns early.
void klondike_polish(KlondikeBench *bench, const KlondikeGame *game, KlondikeRoute *route,
                     const volatile bool *stop);

#endif
