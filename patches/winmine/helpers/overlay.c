// Draws badges and rings. They bring their own ground, so they read on dithered tiles too.
#include "patches/winmine/helpers/overlay.h"

#include "patches/winmine/winmine.h"

enum { DIGIT_WIDTH = 5, DIGIT_HEIGHT = 7, DIGIT_TOP = 3 };

static const uint8_t digits[10][DIGIT_HEIGHT] = {
    {14, 17, 17, 17, 17, 17, 14}, {4, 12, 4, 4, 4, 4, 14},  {14, 17, 1, 2, 4, 8, 31},
    {14, 17, 1, 6, 1, 17, 14},    {2, 6, 10, 18, 31, 2, 2}, {31, 16, 30, 1, 1, 17, 14},
    {6, 8, 16, 30, 17, 17, 14},   {31, 1, 2, 4, 4, 8, 8},   {14, 17, 17, 14, 17, 17, 14},
    {14, 17, 17, 15, 1, 2, 12},
};

const Badge tick_badge = {
    {0, 0, 0x0030, 0x0070, 0x00e0, 0x01c0, 0x6380, 0x7700, 0x3e00, 0x1c00, 0x0800}};

static void add_digit(Badge *badge, int digit, int left) {
    for (int y = 0; y < DIGIT_HEIGHT; y++) {
        badge->row[DIGIT_TOP + y] |= (uint16_t)(digits[digit][y] << (16 - DIGIT_WIDTH - left));
    }
}

Badge badge_of_number(int number) {
    Badge badge = {{0}};
    if (number >= 10) {
        add_digit(&badge, number / 10, 1);
    }
    add_digit(&badge, number % 10, number >= 10 ? 7 : 4);
    return badge;
}

static RGBQUAD quad_of(COLORREF colour) {
    return (RGBQUAD){GetBValue(colour), GetGValue(colour), GetRValue(colour), 0};
}

void draw_badge(HDC dc, POINT tile, const Badge *badge, COLORREF ink, COLORREF paper) {
    struct {
        BITMAPINFOHEADER header;
        RGBQUAD colours[2];
    } info = {{sizeof info.header, BADGE_SIZE, BADGE_SIZE, 1, 1, .biCompression = BI_RGB},
              {quad_of(paper), quad_of(ink)}};
    DWORD bits[BADGE_SIZE]; // the bottom row first, and each row's left byte first
    for (int y = 0; y < BADGE_SIZE; y++) {
        bits[BADGE_SIZE - 1 - y] = MAKEWORD(HIBYTE(badge->row[y]), LOBYTE(badge->row[y]));
    }
    SetDIBitsToDevice(dc, tile.x + 1, tile.y + 1, BADGE_SIZE, BADGE_SIZE, 0, 0, 0, BADGE_SIZE, bits,
                      (const BITMAPINFO *)&info, DIB_RGB_COLORS);
}

static void paint_with(HDC dc, RECT area, COLORREF colour, __typeof__(FillRect) *painter) {
    HBRUSH brush = CreateSolidBrush(colour);
    painter(dc, &area, brush);
    DeleteObject(brush);
}

void draw_ring(HDC dc, POINT tile, int inset, COLORREF colour) {
    RECT ring = {tile.x + inset, tile.y + inset, tile.x + TILE_SIZE - inset,
                 tile.y + TILE_SIZE - inset};
    paint_with(dc, ring, colour, FrameRect);
}

void draw_thick_ring(HDC dc, POINT tile, COLORREF colour) {
    draw_ring(dc, tile, 0, colour);
    draw_ring(dc, tile, 1, colour);
}

void draw_block(HDC dc, RECT block, COLORREF colour) {
    paint_with(dc, block, colour, FillRect);
}
