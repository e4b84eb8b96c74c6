// The rest of Solitaire as payloads see it: its remaining messages and ways to draw, and questions
// about its piles. These names are apart from view.h, so that they cannot clash with a mod's own.
#ifndef PATCHES_SOL_PILES_H
#define PATCHES_SOL_PILES_H

#include "patches/sol/view.h"

// Further messages to the Game.
enum {
    GAME_KEY = 2,          // a: its VK_ code
    GAME_POINTER_MOVE = 5, // a: the POINT, as for the buttons
};

// Further events for GAME_SCORE.
enum {
    SCORE_RECYCLE = 1,
    SCORE_HOME = 2,
    SCORE_FROM_WASTE = 3,
    SCORE_BACK_FROM_HOME = 5,
    SCORE_DEAL = 6,
};

enum { MENU_DEAL = 1000 };

// The modes of draw_card for an empty foundation, and for an empty stock that is spent or not.
enum { DRAW_OUTLINE = 3, DRAW_CROSS = 6, DRAW_RING = 7 };

// What the game passes to draw_card for a face-down card, from FIRST_BACK on, and for the table.
enum { FIRST_BACK = 54 };
extern int card_back;
extern COLORREF felt_colour;

// A site: where the game, having set felt_colour, makes the brush that it erases the table with.
HBRUSH GAME_CALL make_felt_brush(COLORREF colour);

// A site: the draw_card of the Deck dialog.
__typeof__(draw_card) draw_back_choice;

// Whether a right click, and Ctrl+A, send cards to the foundations.
extern const int has_right_click;

// Whether draw_card makes a good picture at another size than the cards' own.
extern BOOL draws_any_size;

// rank * 4 + suit
static inline int value_of(Card card) {
    return card.face & ~CARD_FACE_UP;
}

static inline bool is_foundation(int pile) {
    return pile >= FIRST_FOUNDATION && pile < FIRST_COLUMN;
}

static inline bool is_face_up(Card card) {
    return (card.face & CARD_FACE_UP) != 0;
}

// Vegas allows as many passes through the stock as there are cards in a draw.
static inline bool may_recycle(void) {
    return chosen_scoring() != VEGAS || table()->recycles < table()->draw_count - 1;
}

// Where a pile's first card lies.
static inline POINT corner_of(const Pile *pile) {
    return (POINT){pile->area.left, pile->area.top};
}

// The corner of the card that lies `depth` from the top, or of the pile if that is empty. No other
// card covers that point.
static inline POINT point_on_pile(const Pile *pile, int depth) {
    return pile->count ? pile->cards[pile->count - depth].at : corner_of(pile);
}

static inline void click_pile(const Pile *pile) {
    POINT point = point_on_pile(pile, 1);
    tell_game(GAME_BUTTON_DOWN, (INT_PTR)&point, 0);
    tell_game(GAME_BUTTON_UP, (INT_PTR)&point, FALSE);
}

static inline RECT card_area(POINT at) {
    return (RECT){at.x, at.y, at.x + card_width, at.y + card_height};
}

// How many cards lie from the top of the pile down to the one at `point`, or 0 if none is there.
static inline int cards_down_to(const Pile *pile, POINT point) {
    for (int i = pile->count - 1; i >= 0; i--) {
        POINT at = pile->cards[i].at;
        if (point.x >= at.x && point.x < at.x + card_width && point.y >= at.y &&
            point.y < at.y + card_height) {
            return pile->count - i;
        }
    }
    return 0;
}

#endif
