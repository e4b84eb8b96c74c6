// The mines and the moves of one game, and their bytes as docs/stored-data.md lays them out.
#ifndef PATCHES_WINMINE_MOVES_RECORDING_H
#define PATCHES_WINMINE_MOVES_RECORDING_H

#include "patches/common/stored/frame.h"
#include "patches/winmine/moves/position.h"

enum { MOST_MOVES = 20000 };

struct recording {
    struct deal_field field;
    int32_t dealing;      // as in the history
    int32_t is_helped;    // or a practice board
    int32_t milliseconds; // at its end, which for a game that was given up is after the last move
    int32_t count;
    struct move moves[MOST_MOVES]; // in the order of their times
};

// Returns false if there is no room for it.
bool recording_add(struct recording *recording, struct move move);

// Sets `position` to the board after the first `count` moves.
void recording_play(const struct recording *recording, int count, struct position *position);

// For a record that holds a recording among other things.
void walk_recording(Walk *walk, struct recording *recording);

enum { LARGEST_RECORDING = FRAME_SIZE + 7 * 4 + DEAL_MAX_WIDTH * DEAL_MAX_HEIGHT + 7 * MOST_MOVES };

// Returns the size, or 0 if a field is out of range.
size_t recording_encode(struct recording *recording, uint8_t bytes[LARGEST_RECORDING]);

// Takes any bytes. Unless it returns true, the recording is of no use.
bool recording_decode(struct recording *recording, const uint8_t *bytes, size_t size);

#endif
