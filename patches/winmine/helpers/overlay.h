// Draws over a tile, for a wrapper of draw_tile. A patch table that uses this says `needs overlay`.
#ifndef PATCHES_WINMINE_HELPERS_OVERLAY_H
#define PATCHES_WINMINE_HELPERS_OVERLAY_H

#include "patches/common/payload.h"

// A picture in two colours, which hides all of a tile but its edge. Bit 15 of a row is leftmost.
enum { BADGE_SIZE = 13 };
typedef struct {
    uint16_t row[BADGE_SIZE];
} Badge;

extern const Badge tick_badge;

#define BLACK RGB(0, 0, 0)
#define WHITE RGB(255, 255, 255)
#define RED RGB(208, 0, 0)
#define GREEN RGB(0, 136, 48)
#define BLUE RGB(0, 80, 255)
#define VIOLET RGB(96, 16, 160)

// Of one or two digits.
Badge badge_of_number(int number);

void draw_badge(HDC dc, POINT tile, const Badge *badge, COLORREF ink, COLORREF paper);

// A square line, `inset` pixels within the tile's edge.
void draw_ring(HDC dc, POINT tile, int inset, COLORREF colour);

// Two such lines, at the very edge.
void draw_thick_ring(HDC dc, POINT tile, COLORREF colour);

void draw_block(HDC dc, RECT block, COLORREF colour);

#endif
