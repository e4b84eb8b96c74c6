// Judges each move of a recording by what the player could see at the time.
#ifndef PATCHES_WINMINE_MOVES_JUDGE_H
#define PATCHES_WINMINE_MOVES_JUDGE_H

#include "patches/winmine/moves/recording.h"

enum verdict {
    NOT_JUDGED, // a flag, a click that opened nothing, or the first click
    PROVEN_SAFE,
    FORCED_GUESS,   // no cell was proven safe
    NEEDLESS_GUESS, // another cell was
    PROVEN_MINE,
    VERDICT_COUNT
};

struct judgement {
    int32_t risk;    // in millionths; of a chord, that of its riskiest cell
    uint16_t missed; // the nearest cell that was proven safe, or 0
    uint8_t verdict;
    bool is_exact; // or else the risk is an estimate, and a safe cell may have been overlooked
};

static inline bool is_mistake(struct judgement judgement) {
    return judgement.verdict == NEEDLESS_GUESS || judgement.verdict == PROVEN_MINE;
}

// Writes a judgement for each move. It uses the scratch memory of odds.h.
void judge_moves(const struct recording *recording, struct judgement *judgements);

#endif
