// Draws the game. Its pictures are bitmaps with the ids and the order of the classic game's, so
// that one skin fits both.
#include "samples/mines/mines.h"
#include "samples/mines/resource.h"

#define SHADE RGB(140, 156, 180)

enum { MARGIN = FIELD_LEFT, PANEL_TOP = 16, BEVEL_WIDTH = 2 };
enum { DIGIT_WIDTH = 13, DIGIT_HEIGHT = 23, DIGITS_IN_FIGURE = 3, FACE_SIZE = 24 };
enum { DIGIT_MINUS = 11, DIGIT_COUNT };

// A column of pictures, with the first at the bottom.
typedef struct {
    int id, count;
    SIZE size; // of one picture
    HDC *dc;   // loaded when it is first needed
} Strip;

// The strips are constant, since a section of initialised data would move the released globals.
static HDC tiles_dc, digits_dc, faces_dc;
static const Strip tiles = {TILES_BITMAP, SPRITE_BORDER, {TILE_SIZE, TILE_SIZE}, &tiles_dc};
static const Strip digits = {DIGITS_BITMAP, DIGIT_COUNT, {DIGIT_WIDTH, DIGIT_HEIGHT}, &digits_dc};
static const Strip faces = {FACES_BITMAP, FACE_PRESSED + 1, {FACE_SIZE, FACE_SIZE}, &faces_dc};

static HDC dc_of(const Strip *strip) {
    if (!*strip->dc) {
        *strip->dc = CreateCompatibleDC(NULL);
        SelectObject(*strip->dc, LoadBitmapW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(strip->id)));
    }
    return *strip->dc;
}

static int top_of(const Strip *strip, int picture) {
    return (strip->count - 1 - picture) * strip->size.cy;
}

// The field

static void paint_cell(HDC dc, int x, int y) {
    BitBlt(dc, FIELD_LEFT + (x - 1) * TILE_SIZE, FIELD_TOP + (y - 1) * TILE_SIZE, TILE_SIZE,
           TILE_SIZE, dc_of(&tiles), 0, top_of(&tiles, cell_sprite(x, y)), SRCCOPY);
}

static void paint_field(HDC dc) {
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            paint_cell(dc, x, y);
        }
    }
}

// As in the classic game, the light edges are drawn in the mode R2_WHITE and the dark with a pen.
static void paint_bevel(HDC dc) {
    HGDIOBJ former = SelectObject(dc, CreatePen(PS_SOLID, 1, SHADE));
    for (int out = 1; out <= BEVEL_WIDTH; out++) {
        int left = FIELD_LEFT - out, right = FIELD_LEFT + width * TILE_SIZE - 1 + out;
        int top = FIELD_TOP - out, bottom = FIELD_TOP + height * TILE_SIZE - 1 + out;
        MoveToEx(dc, right, top, NULL);
        SetROP2(dc, R2_WHITE);
        LineTo(dc, right, bottom);
        LineTo(dc, left, bottom);
        SetROP2(dc, R2_COPYPEN);
        LineTo(dc, left, top);
        LineTo(dc, right, top);
    }
    DeleteObject(SelectObject(dc, former));
}

// The panel

SIZE client_size(void) {
    return (SIZE){FIELD_LEFT + width * TILE_SIZE + MARGIN, FIELD_TOP + height * TILE_SIZE + MARGIN};
}

RECT face_button(void) {
    int left = (client_size().cx - FACE_SIZE) / 2;
    return (RECT){left, PANEL_TOP, left + FACE_SIZE, PANEL_TOP + FACE_SIZE};
}

// Not by BitBlt, since patches take every call of that for a tile.
static void paint_in_panel(HDC dc, int left, const Strip *strip, int picture) {
    SIZE size = strip->size;
    StretchBlt(dc, left, PANEL_TOP, size.cx, size.cy, dc_of(strip), 0, top_of(strip, picture),
               size.cx, size.cy, SRCCOPY);
}

static void paint_face(HDC dc, int look) {
    paint_in_panel(dc, face_button().left, &faces, look);
}

static void paint_figure(HDC dc, int left, int value) {
    int size = value < 0 ? min(-value, 99) : value;
    int pictures[DIGITS_IN_FIGURE] = {value < 0 ? DIGIT_MINUS : size / 100 % 10, size / 10 % 10,
                                      size % 10};
    for (int i = 0; i < DIGITS_IN_FIGURE; i++) {
        paint_in_panel(dc, left + i * DIGIT_WIDTH, &digits, pictures[i]);
    }
}

static void paint_figures(HDC dc) {
    paint_figure(dc, MARGIN, mines_left);
    paint_figure(dc, client_size().cx - MARGIN - DIGITS_IN_FIGURE * DIGIT_WIDTH, seconds);
}

void GAME_CALL paint(HDC dc) {
    paint_bevel(dc);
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
