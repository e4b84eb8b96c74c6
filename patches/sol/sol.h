// Solitaire as payloads see it: its objects, messages and variables. Build tables give the
// addresses.
#ifndef PATCHES_SOL_SOL_H
#define PATCHES_SOL_SOL_H

#include "patches/common/payload.h"

enum { CARDS_IN_PACK = 52, VEGAS_STAKE = 52, DEAL_COUNT = 32768, TICKS_PER_SECOND = 4 };

// Piles 2 to 5 are the foundations and 6 to 12 the tableau.
enum { STOCK, WASTE, PILE_COUNT = 13, NO_PILE = -1 };

typedef struct {
    uint16_t face; // rank * 4 + suit, with bit 15 set when it lies face up
    POINT at;
} Card;

typedef struct {
    void *kind;
    void *procedure;
    RECT area;
    void *selection;
    int count;
    int capacity;
    Card cards[]; // from the bottom up
} Pile;

// The part of the game object that follows its undo record.
typedef struct {
    BOOL dealt; // cleared by a win
    BOOL clock_started;
    BOOL cascading;
    int score;
    int ticks;
    int ticks_per_penalty;
    int draw_count;
    int recycles;
    POINT drag_point;
    BOOL button_down;
    int keyboard_pile;
    int keyboard_card;
    int dragged_pile;
    int hovered_pile;
    int drag_height;
    int pile_count;
    int pile_capacity;
    Pile *piles[PILE_COUNT];
} Table;

// Everything that happens in a game is a message to this procedure, and most send further ones.
typedef struct Game {
    INT_PTR(GAME_CALL *procedure)(struct Game *game, int message, INT_PTR a, INT_PTR b);
} Game;

enum {
    GAME_RESET = 0, // to a new object, and during a deal
    GAME_FREE = 1,
    GAME_BUTTON_DOWN = 3,
    GAME_BUTTON_UP = 4,
    GAME_DOUBLE_CLICK = 6,
    GAME_DEAL = 8, // a: start from 0 even in cumulative Vegas, as after a change of options
    GAME_UNDO = 9,
    GAME_SAVE_UNDO = 10, // precedes every move but the turning of a card
    GAME_DROP_UNDO = 11, // precedes the turning of a card
    GAME_WIN = 13,       // returns only after the cascade and "Deal Again?"
    GAME_SCORE = 15,     // a: one of the following
    GAME_FORCE_WIN = 18,
    GAME_AUTOPLAY = 19,
};

enum { SCORE_ADD = -3 /* b points */, SCORE_PENALTY = 0, SCORE_WIN_BONUS = 7 };

enum { MENU_UNDO = 1001, MENU_OPTIONS = 1003 };

typedef enum { STANDARD, VEGAS, UNSCORED } Scoring;

// Null before the window opens and after it closes. A change of draw count replaces the object,
// so never keep this pointer.
extern Game *game;
extern const int table_offset;

extern HWND main_window;
extern int deal_seed;

// The options. They change before the game that was played under the old ones ends.
extern int scoring_button;
extern int draw_count;
extern BOOL timed;
extern BOOL cumulative;

// Takes WCHARs if `wide_text`, else chars.
void GAME_CALL show_status_text(const void *text);
extern const int wide_text;

// The C library's, which the shuffle draws on.
void srand(unsigned seed);

static inline Table *table(void) {
    return (Table *)((char *)game + table_offset);
}

static inline void tell_game(int message, INT_PTR a, INT_PTR b) {
    game->procedure(game, message, a, b);
}

// The game keeps the mode as the id of its radio button in Options.
static inline Scoring chosen_scoring(void) {
    enum { STANDARD_BUTTON = 302 };
    return (Scoring)(scoring_button - STANDARD_BUTTON);
}

static inline bool is_dragging(void) {
    return table()->dragged_pile != NO_PILE;
}

#endif
