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
    bool is_guesswork;    // No Guessing found no board
    bool is_paused;
    bool is_entered; // in the history, where an end that is taken back stays
    bool is_saved;   // and so comes back after an exit
    int clicks, hits;
    bool refused[BOARD_ROWS][BOARD_COLUMNS]; // the mines that `safe` has kept from exploding
    POINT first_opened; // by the first click, so the player knows that it is safe
    POINT focus;        // the cell that the player is busy with
    const WCHAR *why_no_record;
};

extern struct round this_round;

// How the next board will be dealt, at its first click.
extern enum contest chosen_dealing;

// The cell that the mouse or the keyboard's cursor came to last.
extern POINT pointed_cell;

// Until a cell is open the mines may move, so the first click is safe and tells nothing.
static inline bool mines_may_move(void) {
    return opened == 0 && !this_round.mines_are_fixed;
}

// The way of dealing of the game in progress, even before it is dealt.
static inline enum contest present_dealing(void) {
    return mines_may_move() ? chosen_dealing : this_round.dealing;
}

// A board from a file is a custom one, unless it has the size of the player's level.
static inline int present_level(void) {
    bool is_own = width == chosen_width && height == chosen_height && mines == chosen_mines;
    return is_own || !this_round.is_practice ? level : LEVEL_CUSTOM;
}

// Ask this once a click or chord has been played.
static inline bool move_was_refused(void) {
    return face == FACE_WORRIED;
}

// `reason` is a short sentence, for after the win. A game that is over stays as it ended.
void rule_out_record(const WCHAR *reason);

// Whether a command may look at the board or change it.
static inline bool board_is_at_hand(void) {
    return !button_held && !this_round.is_paused;
}

// Whether a window message ends the program with a game that will not come back.
static inline bool message_gives_up_game(UINT message, WPARAM wparam) {
    bool is_leaving = message == WM_DESTROY || (message == WM_ENDSESSION && wparam);
    return is_leaving && !this_round.is_saved;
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
