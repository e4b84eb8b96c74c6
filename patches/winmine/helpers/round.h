// What patches share about the game in progress, and hooks around its moves. A patch table that
// uses this says `needs round`.
#ifndef PATCHES_WINMINE_HELPERS_ROUND_H
#define PATCHES_WINMINE_HELPERS_ROUND_H

#include "patches/winmine/helpers/referee.h"
#include "patches/winmine/internals.h"

// A new game starts with all of it zero.
struct round {
    enum contest dealing; // what the game would count for without help
    bool is_practice;     // the board is one to try again, or came from outside
    bool mines_are_fixed; // even a first click may not move them
    bool is_paused;
    POINT first_opened; // by the first click, so the player knows that it is safe
    POINT focus;        // the cell that the player is busy with
    const WCHAR *why_no_record;
};

extern struct round this_round;

// `reason` is a short sentence, for after the win. A game that is over stays as it ended.
void rule_out_record(const WCHAR *reason);

// Whether a command may look at the board or change it.
static inline bool board_is_at_hand(void) {
    return !button_held && !this_round.is_paused;
}

// Hooks around each click, chord and right click, even one that does nothing.
void GAME_CALL before_move(void);
void GAME_CALL after_move(void);

// A hook, which follows each move and new game. Call it after any other change to the board.
void GAME_CALL board_changed(void);

// The moves between these two count as one.
void begin_move(void);
void end_move(void);

#endif
