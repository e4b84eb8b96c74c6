// The choices that the search makes. A play is one move with the routine moves around it.
//
// A card that goes from a run to a foundation can come straight back, so such moves are not
// choices. Every play ends by sending home all the cards that can return, and begins by fetching
// back those that its move needs. Positions that differ only in such cards thus become one.
//
// No win is lost by this: if a position can be won, it can be won by plays. plays.c says why.
#ifndef KLONDIKE_PLAYS_H
#define KLONDIKE_PLAYS_H

#include "patches/sol/solver/position.h"

typedef struct {
    CardSet fetched; // The cards that are laid in the tableau first, to make room for the move.
    KlondikeMove move;
} KlondikePlay;

// The moves of one play, in order. Each card can come down once and go home once.
typedef struct {
    int count;
    KlondikeMove moves[2 * KLONDIKE_CARDS + 1];
} KlondikeTrail;

typedef void KlondikePlayVisitor(void *context, KlondikePlay play);

// Calls `visit` for each play of the position.
void klondike_visit_plays(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                          KlondikePlayVisitor *visit, void *context);

// Makes one of those plays and sets the trail.
void klondike_make_play(const KlondikePuzzle *puzzle, KlondikePosition *position, KlondikePlay play,
                        KlondikeTrail *trail);

#endif
