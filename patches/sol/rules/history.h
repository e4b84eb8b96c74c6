// The positions of a round, and what going back and forth among them does to the score.
//
// Penalties, for time and for undo, are added up apart from the moves. A position is worth the
// score that it had, less all penalties since. So undo gives back what a move cost and takes back
// what it earned, and no position is ever worth more than it was.
#ifndef PATCHES_SOL_RULES_HISTORY_H
#define PATCHES_SOL_RULES_HISTORY_H

#include "patches/sol/rules/snapshot.h"

// Past this many positions, the oldest is forgotten.
enum { LONGEST_HISTORY = 10000 };

typedef struct {
    Snapshot cards;
    int32_t standing; // its score, plus the penalties up to then
    bool turned_card; // the move that led here did, which the original cannot undo
} Moment;

typedef struct {
    int32_t count;
    int32_t current;   // those after it can be redone
    int32_t penalties; // in full, even where the score had reached 0
    int32_t original_could_undo;
    Moment moments[LONGEST_HISTORY];
} History;

// Scores are those of this round alone, without money from earlier ones.
void history_start(History *history, const Snapshot *cards, int score);

// Before a move, in case something else has changed the score.
void history_note_score(History *history, int score);

// Of Standard scoring: for ten seconds, or an undo.
void history_note_penalty(History *history);

// Adds the position after a move, and ends the way forward. If the move `follows` from the last,
// the two become one.
void history_note_move(History *history, const Snapshot *cards, int score, bool turned_card,
                       bool follows);

// There must be a position to go to. Each returns the score that it now has.
int history_undo(History *history, bool is_standard);
int history_redo(History *history, bool is_standard);

// Copies only the positions in use.
void history_copy(History *to, const History *from);

#endif
