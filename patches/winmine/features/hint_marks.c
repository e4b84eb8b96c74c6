// Draws the hint and the odds over the tiles. Shapes carry the meaning, and colours only help.
#include "patches/common/contrast.h"
#include "patches/winmine/features/hint.h"
#include "patches/winmine/helpers/overlay.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/helpers/sprites.h"
#include "patches/winmine/sites.h"

#define DARK_RED RGB(144, 24, 24)

static const Badge cross = {
    {0, 0, 0x3060, 0x38e0, 0x1dc0, 0x0f80, 0x0700, 0x0f80, 0x1dc0, 0x38e0, 0x3060}};
enum { DOTTED_LINE = 0x5550, DOTTED_ROW = 11 };

// From pale yellow through orange to red, and always light enough for black digits.
static COLORREF tint_of(int percent) {
    int heat = min(percent, 60);
    return RGB(255, 255 - 2 * heat - percent / 5, max(110, 215 - 4 * heat));
}

static Badge badge_of_risk(int risk, bool is_exact) {
    Badge badge = badge_of_number(percent_of(risk));
    badge.row[DOTTED_ROW] = is_exact ? 0 : DOTTED_LINE;
    return badge;
}

// A badge hides the flag, which would still shield the cell from a click.
static void recall_flag(HDC dc, POINT tile, bool is_flagged) {
    if (is_flagged) {
        draw_block(dc, (RECT){tile.x, tile.y, tile.x + TILE_SIZE, tile.y + 3}, RED);
    }
}

// The ring tells it from a mine that the game itself shows after a loss.
static void draw_known_mine(HDC dc, POINT tile, COLORREF ring) {
    draw_sprite(dc, tile, SPRITE_MINE);
    draw_ring(dc, tile, 0, visible_on_tiles(ring));
}

static void draw_dim_badge(HDC dc, POINT tile, const Badge *badge) {
    COLORREF paper = covered_colour();
    draw_badge(dc, tile, badge, colour_between(paper, ink_on(paper), 55), paper);
}

static void draw_chance(HDC dc, POINT tile, const struct odds *odds, int cell, bool is_flagged) {
    int risk = odds_risk(odds, cell);
    if (risk == ODDS_CERTAIN && is_flagged) {
        return;
    }
    if (risk == ODDS_CERTAIN) {
        draw_known_mine(dc, tile, DARK_RED);
    } else if (risk == 0) {
        Badge zero = badge_of_number(0);
        draw_badge(dc, tile, &zero, BLACK, RGB(120, 232, 136));
    } else {
        Badge number = badge_of_risk(risk, odds->is_exact);
        if (touches_number(cell)) {
            draw_badge(dc, tile, &number, BLACK, tint_of(percent_of(risk)));
        } else {
            draw_dim_badge(dc, tile, &number);
        }
    }
    recall_flag(dc, tile, is_flagged);
}

static void draw_hint(HDC dc, POINT tile, bool is_flagged) {
    if (shown_hint.risk) {
        Badge number = badge_of_risk(shown_hint.risk, shown_hint.is_exact);
        draw_badge(dc, tile, &number, WHITE, VIOLET);
        recall_flag(dc, tile, is_flagged);
    } else if (is_flagged) {
        draw_badge(dc, tile, &cross, WHITE, RED);
    } else {
        draw_badge(dc, tile, &tick_badge, WHITE, GREEN);
    }
}

static void draw_marks(HDC dc, POINT tile) {
    POINT at = cell_under(tile.x, tile.y);
    int cell = number_of(at), sprite = cell_sprite(at.x, at.y);
    if (game_is_in_play() && this_round.refused[at.y][at.x]) {
        return; // `safe` has its own mark for this mine.
    }
    const struct odds *odds = shown_odds();
    bool is_held = sprite == SPRITE_HELD && !cell_is_opened(at.x, at.y);
    bool is_implied = shown_hint.cell && implied_mines[cell] && sprite != SPRITE_EXPLODED;
    if (cell == shown_hint.cell && !is_held) {
        draw_hint(dc, tile, sprite == SPRITE_FLAG);
    } else if (is_implied && sprite == SPRITE_FLAG) {
        draw_ring(dc, tile, 0, visible_on_tiles(BLUE));
    } else if (is_implied && !is_held) {
        draw_known_mine(dc, tile, BLUE);
    } else if (odds && sprite >= SPRITE_QUESTION) {
        draw_chance(dc, tile, odds, cell, sprite == SPRITE_FLAG);
    }
    for (int i = 0; i < shown_hint.proof_length; i++) {
        if (cell == shown_hint.proof[i]) {
            draw_thick_ring(dc, tile, visible_on_tiles(BLUE));
        }
    }
}

WRAPPER_FOR(draw_tile, BOOL, hint_draw_tile,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    BOOL drawn = next_hint_draw_tile(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
    draw_marks(dc, (POINT){left, top});
    return drawn;
}
