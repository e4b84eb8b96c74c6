// Refuses every move that would lose, and counts it. On XP this and the referee must fit in the
// 426 bytes of the game's own cave.
#include "patches/winmine/features/safe.h"

#include "patches/winmine/helpers/referee.h"
#include "patches/winmine/internals.h"

bool safe_is_off;

static void refuse_move(void) {
    mine_hits++;
    contest = CONTEST_NONE;
    face = FACE_WORRIED; // until the referee sees a move played
    cancel_press();
}

// The cells around a cell, as distances in the board's bytes: one loop is smaller than two.
enum { ROW = BOARD_COLUMNS };
static const int8_t around[] = {-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1};

static uint8_t cell_at(unsigned place) {
    return ((const uint8_t *)board)[place];
}

static bool chord_would_lose(unsigned centre) {
    uint8_t lacking = cell_at(centre); // less its flags; the game acts only on an opened 0
    uint8_t unflagged = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        uint8_t cell = cell_at(centre + (unsigned)around[i]);
        if ((cell & CELL_SPRITE) == SPRITE_FLAG) {
            lacking--;
        } else {
            unflagged |= cell;
        }
    }
    return (unflagged & CELL_MINE) && lacking == CELL_OPENED;
}

WRAPPER_FOR(step, void, safe_step, (int x, int y)) {
    // The first click cannot lose: the game moves the mine.
    if (!safe_is_off && opened > 0 && cell_has_mine(x, y)) {
        refuse_move();
    } else {
        next_safe_step(x, y);
    }
}

WRAPPER_FOR(chord, void, safe_chord, (int x, int y)) {
    unsigned centre = (unsigned)(y * ROW + x);
    if (safe_is_off || !chord_would_lose(centre)) {
        next_safe_chord(x, y);
        return;
    }
    refuse_move();
    // This cannot win, since the false flag that made the chord wrong still covers a safe cell.
    for (int i = 0; i < COUNT_OF(around); i++) {
        unsigned place = centre + (unsigned)around[i];
        if (!(cell_at(place) & CELL_MINE)) {
            flood((int)(place % ROW), (int)(place / ROW));
        }
    }
}

WRAPPER_FOR(new_game, void, safe_new_game, (void)) {
    mine_hits = 0;
    next_safe_new_game();
}
