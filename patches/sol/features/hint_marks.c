// Draws over the table whenever the game has painted it, in yellow edged with black, which stands
// out on felt, faces and every back.
#include "patches/sol/features/hint_marks.h"

#include "patches/sol/deck/picture.h"
#include "patches/sol/piles.h"
#include "patches/sol/sites.h"
#include "patches/sol/view.h"

static Mark shown = {NO_PILE, NO_PILE, 0};
static RECT painted; // holds all of it

// A pixel of the card's own picture.
static int unit(void) {
    return max(1, (card_width + CLASSIC_WIDTH / 2) / CLASSIC_WIDTH);
}

// Around the top cards of a pile, or where the first would lie.
static RECT around(int number, int cards) {
    Pile *pile = table()->piles[number];
    POINT first = corner_of(pile);
    POINT last = first;
    if (pile->count >= cards) {
        first = pile->cards[pile->count - cards].at;
        last = top_card(pile)->at;
    }
    return (RECT){first.x, first.y, last.x + card_width, last.y + card_height};
}

static bool is_click(void) {
    return shown.from == STOCK || shown.from == shown.to;
}

static RECT source(void) {
    return around(shown.from, is_click() ? 1 : shown.cards);
}

static RECT extent(void) {
    RECT from = source();
    RECT to = is_click() ? from : around(shown.to, 1);
    RECT both;
    UnionRect(&both, &from, &to);
    InflateRect(&both, 4 * unit(), 4 * unit());
    return both;
}

static void draw_line(HDC dc, POINT from, POINT to) {
    MoveToEx(dc, from.x, from.y, NULL);
    LineTo(dc, to.x, to.y);
}

static int length_of(POINT way) {
    int length = 1;
    while (length * length < way.x * way.x + way.y * way.y) {
        length++;
    }
    return length;
}

// It runs between the middles of the two cards, which leaves their corners to be read.
static void draw_arrow(HDC dc, RECT from, RECT to) {
    POINT tail = {from.left + card_width / 2, from.bottom - card_height / 2};
    POINT tip = {to.left + card_width / 2, to.top + card_height / 2};
    POINT way = {tail.x - tip.x, tail.y - tip.y};
    int length = length_of(way);
    POINT back = {MulDiv(way.x, 14 * unit(), length), MulDiv(way.y, 14 * unit(), length)};
    draw_line(dc, tail, tip);
    draw_line(dc, tip, (POINT){tip.x + back.x - back.y / 2, tip.y + back.y + back.x / 2});
    draw_line(dc, tip, (POINT){tip.x + back.x + back.y / 2, tip.y + back.y - back.x / 2});
}

static void draw_in(HDC dc, COLORREF colour, int thickness) {
    HPEN pen = CreatePen(PS_SOLID, thickness * unit(), colour);
    int state = SaveDC(dc);
    SelectObject(dc, pen);
    SelectObject(dc, GetStockObject(NULL_BRUSH));
    RECT from = source();
    Rectangle(dc, from.left - unit(), from.top - unit(), from.right + unit(), from.bottom + unit());
    if (!is_click()) {
        draw_arrow(dc, from, around(shown.to, 1));
    }
    RestoreDC(dc, state);
    DeleteObject(pen);
}

void marks_show(Mark mark) {
    if (shown.from != NO_PILE) {
        InvalidateRect(main_window, &painted, TRUE);
    }
    shown = mark;
    if (shown.from != NO_PILE) {
        painted = extent();
        InvalidateRect(main_window, &painted, FALSE);
    }
}

WRAPPER_FOR(game_proc, INT_PTR, paint_marks, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    // A drag copies the card from the screen, and would carry the marks along.
    bool is_press = message == GAME_BUTTON_DOWN || message == GAME_DOUBLE_CLICK;
    if (is_press && shown.from != NO_PILE) {
        marks_show((Mark){NO_PILE, NO_PILE, 0});
        UpdateWindow(main_window);
    }
    INT_PTR result = next_paint_marks(self, message, a, b);
    if (message == GAME_PAINT && shown.from != NO_PILE) {
        HDC dc = GetDC(main_window);
        painted = extent();
        draw_in(dc, RGB(0, 0, 0), 5);
        draw_in(dc, RGB(255, 255, 0), 3);
        ReleaseDC(main_window, dc);
    }
    return result;
}
