// What undo and redo do to the score.
//
// Undo never raises the score: it takes back what the move earned, refunds no penalty, and costs
// what the game's own undo costs. Redo returns only what undo took back.
#ifndef PATCHES_SOL_RULES_UNDO_SCORE_H
#define PATCHES_SOL_RULES_UNDO_SCORE_H

#include <stdbool.h>

// What is remembered of one move.
typedef struct {
    int earned;
} MoveScore;

MoveScore score_of_move(int before, int after);

// Each takes the score as it is, and returns it as it is to be.
int score_after_undo(MoveScore *move, int score, bool is_standard);
int score_after_redo(const MoveScore *move, int score);

#endif
