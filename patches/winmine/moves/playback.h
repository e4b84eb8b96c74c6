// A recording that is being watched: how far it has got, and the ways to move about in it.
#ifndef PATCHES_WINMINE_MOVES_PLAYBACK_H
#define PATCHES_WINMINE_MOVES_PLAYBACK_H

#include "patches/winmine/moves/judge.h"

struct playback {
    const struct recording *recording;
    const struct judgement *judgements; // one for each move
    struct position position;
    int played; // how many moves
    int32_t milliseconds;
};

void playback_begin(struct playback *playback, const struct recording *recording,
                    const struct judgement *judgements);

// Goes to just after this many moves, or as near as there is. After them all, time is up too.
void playback_seek(struct playback *playback, int played);

// Goes to a time, or as near as there is, and so past every move up to it.
void playback_seek_time(struct playback *playback, double milliseconds);

bool playback_has_ended(const struct playback *playback);

// How many moves are played once the next mistake is, going round from the end to the start; or 0
// if there is none.
int playback_next_mistake(const struct playback *playback);

// The index of the last move played that has a verdict, or -1.
int playback_last_judged(const struct playback *playback);

// Of all the moves.
int playback_count(const struct playback *playback, enum verdict verdict);

#endif
