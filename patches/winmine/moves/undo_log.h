// What each move has changed, so that it can be taken back.
#ifndef PATCHES_WINMINE_MOVES_UNDO_LOG_H
#define PATCHES_WINMINE_MOVES_UNDO_LOG_H

#include "patches/winmine/moves/recording.h"

enum { MOST_CHANGES = 16384 };

// A step begins with a change to cell 0, which is off the field. Its `former` is how many moves had
// been recorded before the step.
struct change {
    uint16_t cell, former; // without the bit for a mine, since the mines stay
};

struct undo_log {
    int32_t count;
    struct change changes[MOST_CHANGES];
};

// Adds a step, unless no cell looks different. A log that is full forgets its oldest steps.
void undo_log_add(struct undo_log *log, const struct position *before, const struct position *after,
                  int moves_before);

// Takes back the last step, of which there must be one. Its moves and any later ones stay in the
// recording as idle clicks.
void undo_log_take_back(struct undo_log *log, struct position *position,
                        struct recording *recording);

#endif
