// Draws the game, from rectangles and a few small glyphs.
#include "samples/mines/mines.h"

#define SLATE RGB(38, 50, 66)
#define NIGHT RGB(20, 27, 38)
#define TILE RGB(92, 146, 208)
#define TILE_LIGHT RGB(140, 184, 232)
#define TILE_SHADE RGB(58, 102, 160)
#define PAPER RGB(240, 238, 230)
#define PAPER_LINE RGB(210, 207, 196)
#define AMBER RGB(255, 200, 64)
#define SCARLET RGB(226, 56, 48)
#define WHITE RGB(255, 255, 255)

enum { MARGIN = FIELD_LEFT, PANEL_TOP = 16, PANEL_HEIGHT = 24, FIGURE_WIDTH = 46 };

// Eight rows of eight pixels, the highest bit leftmost.
typedef uint8_t Glyph[8];

static const Glyph digits[10] = {
    {0x3c, 0x66, 0x66, 0x66, 0x66, 0x66, 0x66, 0x3c},
    {0x18, 0x38, 0x78, 0x18, 0x18, 0x18, 0x18, 0x7e},
    {0x3c, 0x66, 0x06, 0x0c, 0x18, 0x30, 0x60, 0x7e},
    {0x3c, 0x66, 0x06, 0x1c, 0x06, 0x06, 0x66, 0x3c},
    {0x0e, 0x1e, 0x36, 0x66, 0x66, 0x7e, 0x06, 0x06},
    {0x7e, 0x60, 0x60, 0x7c, 0x06, 0x06, 0x66, 0x3c},
    {0x1c, 0x30, 0x60, 0x7c, 0x66, 0x66, 0x66, 0x3c},
    {0x7e, 0x06, 0x06, 0x0c, 0x0c, 0x18, 0x18, 0x18},
    {0x3c, 0x66, 0x66, 0x3c, 0x66, 0x66, 0x66, 0x3c},
    {0x3c, 0x66, 0x66, 0x66, 0x3e, 0x06, 0x0c, 0x38},
};
static const Glyph minus = {0, 0, 0, 0, 0x7e, 0, 0, 0};
static const Glyph question = {0x3c, 0x66, 0x06, 0x0c, 0x18, 0x18, 0, 0x18};
static const Glyph ball = {0x3c, 0x7e, 0xcf, 0xcf, 0xff, 0xff, 0x7e, 0x3c};
static const Glyph pennant = {0xc0, 0xf0, 0xfc, 0xff, 0xfc, 0xf0, 0xc0, 0};
static const Glyph cross = {0xc3, 0xe7, 0x7e, 0x3c, 0x3c, 0x7e, 0xe7, 0xc3};
static const Glyph faces[] = {
    [FACE_NORMAL] = {0, 0x24, 0x24, 0, 0, 0x42, 0x3c, 0},
    [FACE_WORRIED] = {0, 0x24, 0x24, 0, 0, 0x18, 0x18, 0},
    [FACE_LOST] = {0, 0, 0x66, 0, 0, 0x3c, 0x42, 0},
    [FACE_WON] = {0, 0x42, 0xa5, 0, 0x7e, 0x7e, 0x3c, 0},
    [FACE_PRESSED] = {0, 0, 0x66, 0, 0, 0x42, 0x3c, 0},
};

static const COLORREF number_colours[9] = {
    PAPER,
    RGB(32, 96, 200),
    RGB(24, 136, 72),
    RGB(212, 60, 44),
    RGB(112, 60, 176),
    RGB(176, 100, 8),
    RGB(0, 136, 148),
    NIGHT,
    RGB(112, 120, 132),
};

static void fill(HDC dc, int x, int y, int across, int down, COLORREF colour) {
    SetBkColor(dc, colour);
    ExtTextOutW(dc, 0, 0, ETO_OPAQUE, &(RECT){x, y, x + across, y + down}, NULL, 0, NULL);
}

static void paint_glyph(HDC dc, int x, int y, const Glyph glyph, int scale, COLORREF colour) {
    for (int row = 0; row < 8; row++) {
        for (int column = 0; column < 8; column++) {
            if (glyph[row] & 0x80 >> column) {
                fill(dc, x + column * scale, y + row * scale, scale, scale, colour);
            }
        }
    }
}

// Tiles

static void paint_raised(HDC dc, int x, int y) {
    fill(dc, x, y, TILE_SIZE, TILE_SIZE, TILE_SHADE);
    fill(dc, x, y, TILE_SIZE - 1, TILE_SIZE - 1, TILE_LIGHT);
    fill(dc, x + 1, y + 1, TILE_SIZE - 2, TILE_SIZE - 2, TILE);
}

static void paint_flat(HDC dc, int x, int y, COLORREF colour) {
    fill(dc, x, y, TILE_SIZE, TILE_SIZE, PAPER_LINE);
    fill(dc, x, y, TILE_SIZE - 1, TILE_SIZE - 1, colour);
}

static void paint_symbol(HDC dc, int x, int y, const Glyph glyph, COLORREF colour) {
    paint_glyph(dc, x + 4, y + 4, glyph, 1, colour);
}

static void paint_mine(HDC dc, int x, int y) {
    fill(dc, x + 2, y + 7, 12, 2, NIGHT);
    fill(dc, x + 7, y + 2, 2, 12, NIGHT);
    paint_symbol(dc, x, y, ball, NIGHT);
    fill(dc, x + 6, y + 6, 2, 2, WHITE);
}

static void paint_flag(HDC dc, int x, int y) {
    fill(dc, x + 3, y + 2, 2, 12, NIGHT);
    paint_glyph(dc, x + 5, y + 2, pennant, 1, AMBER);
}

static void paint_sprite(HDC dc, int x, int y, int sprite) {
    if (sprite >= SPRITE_QUESTION) {
        paint_raised(dc, x, y);
    } else {
        paint_flat(dc, x, y, sprite == SPRITE_EXPLODED ? SCARLET : PAPER);
    }

    if (sprite == SPRITE_FLAG) {
        paint_flag(dc, x, y);
    } else if (sprite == SPRITE_QUESTION || sprite == SPRITE_HELD_QUESTION) {
        paint_symbol(dc, x, y, question, sprite == SPRITE_QUESTION ? WHITE : SLATE);
    } else if (sprite == SPRITE_MINE || sprite == SPRITE_EXPLODED) {
        paint_mine(dc, x, y);
    } else if (sprite == SPRITE_FALSE_FLAG) {
        paint_symbol(dc, x, y, cross, SCARLET);
    } else if (sprite > 0 && sprite < COUNT_OF(number_colours)) {
        paint_symbol(dc, x, y, digits[sprite], number_colours[sprite]);
    }
}

// Every sprite is painted once, into a strip from which tiles are copied.
static HDC sprites_for(HDC dc) {
    static HDC strip;
    if (!strip) {
        strip = CreateCompatibleDC(dc);
        SelectObject(strip, CreateCompatibleBitmap(dc, SPRITE_BORDER * TILE_SIZE, TILE_SIZE));
        for (int sprite = 0; sprite < SPRITE_BORDER; sprite++) {
            paint_sprite(strip, sprite * TILE_SIZE, 0, sprite);
        }
    }
    return strip;
}

static void paint_cell(HDC dc, int x, int y) {
    BitBlt(dc, FIELD_LEFT + (x - 1) * TILE_SIZE, FIELD_TOP + (y - 1) * TILE_SIZE, TILE_SIZE,
           TILE_SIZE, sprites_for(dc), cell_sprite(x, y) * TILE_SIZE, 0, SRCCOPY);
}

static void paint_field(HDC dc) {
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            paint_cell(dc, x, y);
        }
    }
}

// The panel

SIZE client_size(void) {
    return (SIZE){FIELD_LEFT + width * TILE_SIZE + MARGIN, FIELD_TOP + height * TILE_SIZE + MARGIN};
}

RECT face_button(void) {
    int left = (client_size().cx - PANEL_HEIGHT) / 2;
    return (RECT){left, PANEL_TOP, left + PANEL_HEIGHT, PANEL_TOP + PANEL_HEIGHT};
}

static void paint_face(HDC dc, int look) {
    COLORREF skin = look == FACE_LOST ? SCARLET : look == FACE_PRESSED ? TILE_LIGHT : AMBER;
    int x = face_button().left, y = PANEL_TOP;
    for (int inset = 0; inset <= 4; inset++) { // rounds the corners
        fill(dc, x + inset, y + 4 - inset, PANEL_HEIGHT - 2 * inset, PANEL_HEIGHT - 8 + 2 * inset,
             skin);
    }
    paint_glyph(dc, x + 4, y + 4, faces[look], 2, NIGHT);
}

static void paint_figure(HDC dc, int x, int value) {
    int size = value < -99 ? 99 : value < 0 ? -value : value;
    const uint8_t *glyphs[] = {value < 0 ? minus : digits[size / 100 % 10], digits[size / 10 % 10],
                               digits[size % 10]};
    fill(dc, x, PANEL_TOP, FIGURE_WIDTH, PANEL_HEIGHT, NIGHT);
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        paint_glyph(dc, x + 1 + 14 * i, PANEL_TOP + 4, glyphs[i], 2, PAPER);
    }
}

static void paint_figures(HDC dc) {
    paint_figure(dc, MARGIN, mines_left);
    paint_figure(dc, client_size().cx - MARGIN - FIGURE_WIDTH, seconds);
}

void GAME_CALL paint(HDC dc) {
    paint_face(dc, face);
    paint_figures(dc);
    paint_field(dc);
}

// Changes, drawn at once

void draw_cell(int x, int y) {
    HDC dc = GetDC(main_window);
    paint_cell(dc, x, y);
    ReleaseDC(main_window, dc);
}

void GAME_CALL draw_field(void) {
    HDC dc = GetDC(main_window);
    paint_field(dc);
    ReleaseDC(main_window, dc);
}

void draw_face(int look) {
    HDC dc = GetDC(main_window);
    paint_face(dc, look);
    ReleaseDC(main_window, dc);
}

void draw_figures(void) {
    HDC dc = GetDC(main_window);
    paint_figures(dc);
    ReleaseDC(main_window, dc);
}
