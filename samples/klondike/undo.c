// One move can be undone, by bringing back copies of its two piles.
#include "samples/klondike/klondike.h"

#include <string.h>

static struct {
    bool is_kept;
    int score, recycles;
    int numbers[2];
    BYTE piles[2][sizeof(Pile) + CARDS_IN_PACK * sizeof(Card)];
} before;

void save_undo(int to, int from) {
    before.is_kept = true;
    before.score = table()->score;
    before.recycles = table()->recycles;
    before.numbers[0] = to;
    before.numbers[1] = from;
    for (int i = 0; i < 2; i++) {
        memcpy(before.piles[i], table()->piles[before.numbers[i]], sizeof before.piles[i]);
    }
}

void drop_undo(void) {
    before.is_kept = false;
}

bool can_undo(void) {
    return before.is_kept && table()->dealt && !is_dragging();
}

// A fault: the copies hold the piles' places too, which a resize may have changed since.
bool undo(void) {
    if (!can_undo()) {
        return false;
    }
    before.is_kept = false;
    for (int i = 0; i < 2; i++) {
        memcpy(table()->piles[before.numbers[i]], before.piles[i], sizeof before.piles[i]);
    }
    table()->score = before.score;
    table()->recycles = before.recycles;
    InvalidateRect(main_window, NULL, FALSE);
    tell_game(GAME_SCORE, SCORE_PENALTY, 0);
    return true;
}
