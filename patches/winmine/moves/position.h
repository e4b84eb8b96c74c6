// A board as the game holds it, and the rules by which a move changes it. Replays are played by
// these rules, so that watching one never touches the game's own.
#ifndef PATCHES_WINMINE_MOVES_POSITION_H
#define PATCHES_WINMINE_MOVES_POSITION_H

#include "patches/winmine/deal/deal.h"

// Cell (x, y), both from 1, is number y * GRID_ROW + x.
enum { GRID_ROW = 32, GRID_CELLS = 27 * GRID_ROW };

// The game's own byte for a cell: two flags and a picture, which for an opened cell is its number.
enum { TILE_MINE = 0x80, TILE_OPENED = 0x40, TILE_PICTURE = 0x1f };
enum {
    TILE_SHOWN_MINE = 10,
    TILE_FALSE_FLAG,
    TILE_EXPLODED,
    TILE_QUESTION,
    TILE_FLAG,
    TILE_COVERED,
    TILE_BORDER
};

enum outcome { STILL_IN_PLAY, GAME_WON, GAME_LOST };

struct position {
    int width, height, mines;
    enum outcome outcome;
    uint8_t cells[GRID_CELLS];
    bool refused[GRID_CELLS]; // the mines that `safe` has kept from exploding
};

// These values are stored.
enum move_kind {
    MOVE_IDLE, // a click that did nothing, or that was taken back
    MOVE_OPEN,
    MOVE_CHORD,
    MOVE_FLAG,
    MOVE_QUESTION,
    MOVE_CLEAR, // takes a flag or a question mark away
    MOVE_REFUSED_OPEN,
    MOVE_REFUSED_CHORD
};

struct move {
    int32_t milliseconds; // since the first click that started the clock
    uint16_t cell;
    uint8_t kind;
};

static inline int grid_cell(int x, int y) {
    return y * GRID_ROW + x;
}

static inline bool grid_holds(int width, int height, int cell) {
    int x = cell % GRID_ROW, y = cell / GRID_ROW;
    return x >= 1 && x <= width && y >= 1 && y <= height;
}

static inline bool move_is_refused(struct move move) {
    return move.kind == MOVE_REFUSED_OPEN || move.kind == MOVE_REFUSED_CHORD;
}

// Lays the mines, and covers every cell.
void position_begin(struct position *position, const struct deal_field *field);

void position_to_field(const struct position *position, struct deal_field *field);

// How many safe cells are open.
int position_opened(const struct position *position);

// The counter: mines less flags.
int position_mines_left(const struct position *position);

// Lists the covered cells that a click or chord would open by itself, and returns how many.
enum { MOST_TARGETS = 8 };
int position_targets(const struct position *position, struct move move, int targets[MOST_TARGETS]);

// The move's cell must be on the field. A game that is over stays as it is.
void position_play(struct position *position, struct move move);

#endif
