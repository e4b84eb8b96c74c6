// Each build keeps its pictures in its own way. So the game is made to draw every one of them, and
// that drawing is diverted to a strip of ours.
#include "patches/winmine/helpers/sprites.h"

#include "patches/common/contrast.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"

enum { SPRITE_COUNT = SPRITE_BORDER };

static HDC strip;
static bool is_learning;
static COLORREF covered, empty;

WRAPPER_FOR(draw_tile, BOOL, copy_sprite,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    if (!is_learning) {
        return next_copy_sprite(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
    }
    POINT cell = cell_under(left, top);
    return cell.y > 1 || BitBlt(strip, cell_sprite(cell.x, cell.y) * TILE_SIZE, 0, cx, cy, sprite,
                                from_x, from_y, rop);
}

static void make_strip(void) {
    HDC screen = GetDC(NULL);
    strip = CreateCompatibleDC(screen);
    SelectObject(strip, CreateCompatibleBitmap(screen, SPRITE_COUNT * TILE_SIZE, TILE_SIZE));
    ReleaseDC(NULL, screen);
}

// The monochrome game makes its grey of black and white pixels, side by side.
static COLORREF colour_of(int sprite) {
    int x = sprite * TILE_SIZE + TILE_SIZE / 2, y = TILE_SIZE / 2;
    return colour_between(GetPixel(strip, x, y), GetPixel(strip, x + 1, y), 50);
}

// The first row shows as many as it has room for at a time.
void learn_sprites(void) {
    uint8_t row[BOARD_COLUMNS];
    if (!strip) {
        make_strip();
    }
    __builtin_memcpy(row, board[1], sizeof row);
    is_learning = true;
    for (int first = 0; first < SPRITE_COUNT; first += width) {
        for (int x = 1; x <= width; x++) {
            board[1][x] = (uint8_t)((first + x - 1) % SPRITE_COUNT);
        }
        draw_field();
    }
    is_learning = false;
    __builtin_memcpy(board[1], row, sizeof row);
    covered = colour_of(SPRITE_COVERED);
    empty = colour_of(SPRITE_HELD);
}

COLORREF covered_colour(void) {
    return covered;
}

COLORREF visible_on_tiles(COLORREF colour) {
    return colour_is_dark(empty) ? colour_between(colour, ink_on(empty), 45) : colour;
}

void draw_sprite(HDC dc, POINT tile, int sprite) {
    BitBlt(dc, tile.x, tile.y, TILE_SIZE, TILE_SIZE, strip, sprite * TILE_SIZE, 0, SRCCOPY);
}
