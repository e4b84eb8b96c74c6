// score-dump: copies the game's figures, which live on the heap, to fixed addresses.
#include "patches/sol/sites.h"
#include "patches/sol/view.h"

extern int score, seconds, scoring, deal, won, draw, moves;

// Every change to the figures is made inside some message. The win bonus has a message of its
// own, so it shows before the cascade starts.
WRAPPER_FOR(game_proc, INT_PTR, dump_score, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message == GAME_RESET) {
        won = moves = 0;
    }
    won |= message == GAME_WIN;
    // The game prepares to undo a drag even as it cancels it.
    moves += message == GAME_SAVE_UNDO || (message == GAME_SCORE && a == SCORE_TURN);
    int moves_before = moves;
    INT_PTR result = next_dump_score(self, message, a, b);
    if (message == GAME_BUTTON_UP && b) {
        moves = moves_before;
    }
    if (game) {
        score = table()->score;
        seconds = table()->ticks / TICKS_PER_SECOND;
        scoring = (int)chosen_scoring();
        deal = deal_seed;
        draw = draw_count;
    }
    return result;
}
