// Cards are painted from the bottom of each pile up.
#include "patches/sol/helpers/painter.h"

typedef struct {
    HDC dc;
    RECT area; // the part of the table that `dc` stands for
    DrawCard *draw;
} Canvas;

static void paint_at(const Canvas *canvas, POINT at, int card, DWORD mode) {
    RECT place = card_area(at), shared;
    if (IntersectRect(&shared, &place, &canvas->area)) {
        canvas->draw(canvas->dc, at.x - canvas->area.left, at.y - canvas->area.top, card_width,
                     card_height, card, mode, felt_colour);
    }
}

static void paint_card(const Canvas *canvas, Card card, POINT at) {
    if (is_face_up(card)) {
        paint_at(canvas, at, value_of(card), DRAW_FACE);
    } else {
        paint_at(canvas, at, card_back, DRAW_BACK);
    }
}

static void paint_pile(const Canvas *canvas, int number, int count) {
    const Pile *pile = table()->piles[number];
    if (count == 0 && number == STOCK) {
        paint_at(canvas, corner_of(pile), 0, may_recycle() ? DRAW_RING : DRAW_CROSS);
    } else if (count == 0 && is_foundation(number)) {
        paint_at(canvas, corner_of(pile), 0, DRAW_OUTLINE);
    }
    for (int i = 0; i < count; i++) {
        paint_card(canvas, pile->cards[i], pile->cards[i].at);
    }
}

static void paint_piles(const Canvas *canvas, const Lifted *lifted) {
    for (int number = 0; number < PILE_COUNT; number++) {
        int away = lifted && lifted->pile == number ? lifted->count : 0;
        paint_pile(canvas, number, table()->piles[number]->count - away);
    }
    for (int i = 0; lifted && i < lifted->count; i++) {
        const Pile *pile = table()->piles[lifted->pile];
        paint_card(canvas, pile->cards[pile->count - lifted->count + i], lifted->at[i]);
    }
}

void paint_table(HDC dc, RECT area, DrawCard *draw, const Lifted *lifted) {
    int width = area.right - area.left, height = area.bottom - area.top;
    Canvas canvas = {CreateCompatibleDC(dc), area, draw};
    HBITMAP bitmap = CreateCompatibleBitmap(dc, width, height);
    SelectObject(canvas.dc, bitmap);
    HBRUSH brush = CreateSolidBrush(felt_colour);
    FillRect(canvas.dc, &(RECT){0, 0, width, height}, brush);
    DeleteObject(brush);
    if (game && table()->dealt) {
        paint_piles(&canvas, lifted);
    }
    BitBlt(dc, area.left, area.top, width, height, canvas.dc, 0, 0, SRCCOPY);
    DeleteDC(canvas.dc);
    DeleteObject(bitmap);
}

RECT lifted_bounds(const Lifted *lifted) {
    RECT bounds = {0};
    for (int i = 0; i < lifted->count; i++) {
        RECT card = card_area(lifted->at[i]);
        UnionRect(&bounds, &bounds, &card);
    }
    return bounds;
}
