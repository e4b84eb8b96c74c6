// More of Solitaire as payloads see it: how it lays out and draws its cards and its status bar.
#ifndef PATCHES_SOL_VIEW_H
#define PATCHES_SOL_VIEW_H

#include "patches/sol/sol.h"

enum { FIRST_FOUNDATION = 2, FIRST_COLUMN = 6, CARD_FACE_UP = 0x8000 };

// Further messages to the Game.
enum {
    GAME_PAINT = 7,        // a: the PAINTSTRUCT, whose DC the game releases halfway
    GAME_IS_WON = 12,      // follows every drop, and each card that goes home by itself
    GAME_DRAW_STATUS = 16, // a: the RECT for the score and time, on game_dc
    GAME_TICK = 17,
};

enum { SCORE_TURN = 4 };

typedef INT_PTR(GAME_CALL *PileProcedure)(Pile *pile, int message, INT_PTR a, INT_PTR b);

// To the stock, at each tick. Before XP, some card backs move.
enum { PILE_ANIMATE = 27 };

// What Pile.kind points to. The foundations share one, and so do the columns.
typedef struct {
    int number;
    PileProcedure procedure;
    int users;
    POINT face_up_step, face_down_step; // from a card to the next
    int face_up_group, face_down_group; // a step is taken after this many cards
} PileKind;

extern int card_width, card_height;

// What the game is drawing on, or null.
extern HDC game_dc;

// The status bar is made two pixels higher than its text.
extern int status_text_height, status_bar_height;

// Turning it off makes the bitmaps for dragging, of card_width by Table.drag_height.
extern BOOL outline_dragging;
BOOL GAME_CALL set_outline_dragging(BOOL on);

// Sites, for WRAPPER_FOR. The first two are cdtInit and cdtDrawExt of cards.dll.
BOOL GAME_CALL load_cards(int *width, int *height);
BOOL GAME_CALL draw_card(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                         COLORREF felt);
BOOL GAME_CALL show_main_window(HWND window, int how);
ATOM GAME_CALL register_status_class(WNDCLASSW *kind);

// The PeekMessage that follows each step of the cascade, and whether the build waits before it.
BOOL GAME_CALL poll_in_cascade(MSG *message, HWND window, UINT first, UINT last, UINT flags);
extern const int cascade_waits;

// The low bits of draw_card's `mode`. The others draw an empty pile.
enum { DRAW_FACE, DRAW_BACK, DRAW_MODE = 0xff };

// Null while it is switched off.
static inline HWND status_bar(void) {
    return GetWindow(main_window, GW_CHILD);
}

// XP writes the score in this font, at 9 points.
static inline HFONT create_status_font(int pixels) {
    return CreateFontW(-pixels, 0, 0, 0, FW_BOLD, 0, 0, 0, DEFAULT_CHARSET, 0, 0, 0, 0,
                       L"MS Shell Dlg");
}

static inline int status_font_pixels(HDC dc) {
    return MulDiv(9, GetDeviceCaps(dc, LOGPIXELSY), 72);
}

// The pile must not be empty.
static inline Card *top_card(Pile *pile) {
    return &pile->cards[pile->count - 1];
}

#endif
