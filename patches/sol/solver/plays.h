// The choices that the search makes. A play is one move with the routine moves around it.
//
// A card that goes from a run to a foundation can come straight back, so such moves are not
// choices. Every play ends by sending home all the cards that can return, and begins by fetching
// back those that its move needs. Positions that differ only in such cards thus become one.
#ifndef KLONDIKE_PLAYS_H
#define KLONDIKE_PLAYS_H

#include "patches/sol/solver/position.h"

// Every card has at most two destinations.
enum { KLONDIKE_MAX_PLAYS = 2 * KLONDIKE_CARDS };

// The moves of one play, in order. Each card can come down once and go home once.
typedef struct {
    int count;
    KlondikeMove moves[2 * KLONDIKE_CARDS + 1];
} KlondikeTrail;

// Lists the moves that are worth a play and returns their number.
int klondike_list_plays(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                        KlondikeMove moves[KLONDIKE_MAX_PLAYS]);

// Makes the play around a move from that list and sets the trail. Returns false, leaving the
// position as it was, if the cards that the move needs cannot be fetched.
bool klondike_make_play(const KlondikePuzzle *puzzle, KlondikePosition *position, KlondikeMove move,
                        KlondikeTrail *trail);

#endif
