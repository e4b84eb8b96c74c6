// A game in progress, and its bytes as docs/stored-data.md lays them out.
#ifndef PATCHES_WINMINE_MOVES_SAVED_GAME_H
#define PATCHES_WINMINE_MOVES_SAVED_GAME_H

#include "patches/winmine/moves/undo_log.h"

// Why a game sets no record. These values are stored.
enum help {
    HELP_NONE,
    HELP_OTHER, // a refused mine, or something that a mod did
    HELP_HINT,
    HELP_ODDS,
    HELP_XRAY,
    HELP_FLAG_ALL,
    HELP_UNDO,
    HELP_PRACTICE,
    HELP_SAVED_BOARD
};

// A yes is 1.
struct progress {
    int32_t level, help;
    int32_t is_practice, mines_are_fixed, is_guesswork, is_entered;
    int32_t first_opened; // a cell, or 0
    int32_t seconds, clicks, hits;
};

struct saved_game {
    bool is_there; // or else the rest means nothing
    struct progress progress;
    struct recording recording; // also has the mines, the way of dealing and the time
    struct position position;
    struct undo_log undo;
};

enum { LARGEST_SAVED_GAME = LARGEST_RECORDING + 11 * 4 + 2 * GRID_CELLS + 4 * MOST_CHANGES };

// Returns the size, or 0 if a field is out of range.
size_t saved_game_encode(struct saved_game *saved, uint8_t bytes[LARGEST_SAVED_GAME]);

// Takes any bytes. The game is there only if they are sound.
RecordVerdict saved_game_decode(struct saved_game *saved, const uint8_t *bytes, size_t size);

#endif
