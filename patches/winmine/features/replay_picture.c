// Draws the position off the screen, marks the last move and its verdict, and enlarges it all.
#include "patches/winmine/features/replay_picture.h"

#include "patches/winmine/helpers/overlay.h"
#include "patches/winmine/helpers/sprites.h"
#include "patches/winmine/winmine.h"

enum { BAR_GAP = 2, BAR_HEIGHT = 6, MARK_WIDTH = 2 };

static const COLORREF verdict_colours[VERDICT_COUNT] = {
    [PROVEN_SAFE] = GREEN, [FORCED_GUESS] = VIOLET, [NEEDLESS_GUESS] = RED, [PROVEN_MINE] = RED};

SIZE replay_picture_size(const struct playback *playback) {
    return (SIZE){playback->position.width * TILE_SIZE,
                  playback->position.height * TILE_SIZE + BAR_GAP + BAR_HEIGHT};
}

static POINT tile_of(int cell) {
    return (POINT){(cell % GRID_ROW - 1) * TILE_SIZE, (cell / GRID_ROW - 1) * TILE_SIZE};
}

static void draw_tiles(HDC dc, const struct position *position) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (grid_holds(position->width, position->height, cell)) {
            draw_sprite(dc, tile_of(cell), position->cells[cell] & TILE_PICTURE);
        }
        if (position->refused[cell] && position->outcome == STILL_IN_PLAY) {
            draw_ring(dc, tile_of(cell), 0, RED);
        }
    }
}

// The last move may be a flag, which has no verdict. The verdict before it then stays in sight.
static void draw_last_moves(HDC dc, const struct playback *playback) {
    const struct move *moves = playback->recording->moves;
    int judged = playback_last_judged(playback);
    if (playback->played > 0) {
        draw_thick_ring(dc, tile_of(moves[playback->played - 1].cell), visible_on_tiles(BLACK));
    }
    if (judged < 0) {
        return;
    }
    struct judgement judgement = playback->judgements[judged];
    if (judgement.missed) {
        draw_badge(dc, tile_of(judgement.missed), &tick_badge, WHITE, GREEN);
    }
    draw_thick_ring(dc, tile_of(moves[judged].cell),
                    visible_on_tiles(verdict_colours[judgement.verdict]));
}

static int place_in_bar(const struct playback *playback, int milliseconds, int length) {
    int whole = playback->recording->milliseconds;
    return whole ? MulDiv(milliseconds, length, whole) : length;
}

// Each guess has a mark at its time.
static void draw_bar(HDC dc, SIZE size, const struct playback *playback) {
    int top = size.cy - BAR_HEIGHT;
    int played = place_in_bar(playback, playback->milliseconds, size.cx);
    draw_block(dc, (RECT){0, top - BAR_GAP, size.cx, top}, GetSysColor(COLOR_BTNFACE));
    draw_block(dc, (RECT){0, top, played, size.cy}, RGB(120, 160, 224));
    draw_block(dc, (RECT){played, top, size.cx, size.cy}, RGB(208, 208, 208));
    for (int i = 0; i < playback->recording->count; i++) {
        int verdict = playback->judgements[i].verdict;
        if (verdict != NOT_JUDGED && verdict != PROVEN_SAFE) {
            int time = playback->recording->moves[i].milliseconds;
            int left = place_in_bar(playback, time, size.cx - MARK_WIDTH);
            draw_block(dc, (RECT){left, top, left + MARK_WIDTH, size.cy}, verdict_colours[verdict]);
        }
    }
}

void draw_replay(HDC dc, SIZE size, const struct playback *playback) {
    SIZE own = replay_picture_size(playback);
    HDC canvas = CreateCompatibleDC(dc);
    HBITMAP bitmap = CreateCompatibleBitmap(dc, own.cx, own.cy);
    SelectObject(canvas, bitmap);
    draw_tiles(canvas, &playback->position);
    draw_last_moves(canvas, playback);
    draw_bar(canvas, own, playback);
    SetStretchBltMode(dc, COLORONCOLOR);
    StretchBlt(dc, 0, 0, size.cx, size.cy, canvas, 0, 0, own.cx, own.cy, SRCCOPY);
    DeleteDC(canvas);
    DeleteObject(bitmap);
}
