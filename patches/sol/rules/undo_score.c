// A Standard score stops at 0; Vegas has no floor, and no charge for undo.
#include "patches/sol/rules/undo_score.h"

enum { UNDO_CHARGE = 2 };

MoveScore score_of_move(int before, int after) {
    return (MoveScore){after > before ? after - before : 0};
}

int score_after_undo(MoveScore *move, int score, bool is_standard) {
    if (!is_standard) {
        return score - move->earned;
    }
    // Time penalties may have eaten the points already.
    if (move->earned > score) {
        move->earned = score;
    }
    score -= move->earned;
    return score > UNDO_CHARGE ? score - UNDO_CHARGE : 0;
}

int score_after_redo(const MoveScore *move, int score) {
    return score + move->earned;
}
