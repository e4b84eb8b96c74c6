// score-dump: copies the game's figures, which live on the heap, to fixed addresses.
#include "patches/sol/sites.h"

extern int score, seconds, scoring, deal;

// Every change to the figures is made inside some message. The win bonus has a message of its
// own, so it shows before the cascade starts.
WRAPPER_FOR(game_proc, INT_PTR, dump_score, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    INT_PTR result = next_dump_score(self, message, a, b);
    if (game) {
        score = table()->score;
        seconds = table()->ticks / TICKS_PER_SECOND;
        scoring = (int)chosen_scoring();
        deal = deal_seed;
    }
    return result;
}
