// Minesweeper as payloads see it. Every build table gives these names an address; a function that
// is a `site` there can be wrapped, and calling it runs its wrappers too.
#ifndef PATCHES_WINMINE_WINMINE_H
#define PATCHES_WINMINE_WINMINE_H

#include "patches/common/payload.h"

// The minefield.

enum { BOARD_ROWS = 27, BOARD_COLUMNS = 32 };

// Cells are board[y][x], both from 1, inside a ring of SPRITE_BORDER.
extern uint8_t board[BOARD_ROWS][BOARD_COLUMNS];
extern int width, height, mines;

// A cell is two flags and the picture that shows it: if opened, the count of mines around it.
enum { CELL_MINE = 0x80, CELL_OPENED = 0x40, CELL_SPRITE = 0x1f };

enum sprite {
    SPRITE_HELD = 0, // covered, and pressed down by the mouse
    SPRITE_HELD_QUESTION = 9,
    SPRITE_MINE = 10, // this and the next two appear after a loss
    SPRITE_FALSE_FLAG = 11,
    SPRITE_EXPLODED = 12,
    SPRITE_QUESTION = 13,
    SPRITE_FLAG = 14,
    SPRITE_COVERED = 15,
    SPRITE_BORDER = 16
};

static inline bool cell_has_mine(int x, int y) {
    return board[y][x] & CELL_MINE;
}

static inline bool cell_is_opened(int x, int y) {
    return board[y][x] & CELL_OPENED;
}

static inline int cell_sprite(int x, int y) {
    return board[y][x] & CELL_SPRITE;
}

static inline bool cell_is_flagged(int x, int y) {
    return cell_sprite(x, y) == SPRITE_FLAG;
}

// Lays or lifts a mine, and keeps the cell's mark.
static inline void cell_set_mine(int x, int y, bool mine) {
    board[y][x] = (uint8_t)((board[y][x] & ~CELL_MINE) | (mine ? CELL_MINE : 0));
}

// The game in progress.

extern int mines_left; // the counter: mines less flags
extern int opened;     // how many cells
extern int seconds;

enum { STATUS_IN_PLAY = 1 };
extern int status;

enum { FACE_WON = 3 };
extern int face;

// The game keeps best times for the levels before LEVEL_CUSTOM.
enum { LEVEL_BEGINNER, LEVEL_INTERMEDIATE, LEVEL_EXPERT, LEVEL_CUSTOM };
extern uint16_t level;

// What the next new_game will deal.
extern int chosen_width, chosen_height, chosen_mines;

static inline bool game_is_in_play(void) {
    return status & STATUS_IN_PLAY;
}

// Moves. Each draws what it changes. Only step, chord and mark can end the game.

// Lays the mines, before any click.
void GAME_CALL new_game(void);

// A click on a covered cell with no flag. While nothing is opened, a mine there moves away.
void GAME_CALL step(int x, int y);

// Opens the cells around an opened number, if that many of them are flagged.
void GAME_CALL chord(int x, int y);

// A right click: covered, flag, question mark if those are on, and covered again.
void GAME_CALL mark(int x, int y);

// Opens one cell, without looking for a mine. Flags, opened cells and the border are skipped.
void GAME_CALL open_cell(int x, int y);

// As open_cell, and goes on around every cell that has no mine beside it.
void GAME_CALL flood(int x, int y);

// The mouse.

extern BOOL button_held;

// Raises the tiles that the mouse holds down, and presses those at the new cell.
void GAME_CALL track_pointer(int x, int y);

// The game's own way to give up a press. Without it a tile that is not opened stays sunken.
static inline void cancel_press(void) {
    track_pointer(-2, -2);
}

// The window.

extern HWND main_window;
extern HMENU menu_bar;

// In pixels of the client area.
enum { TILE_SIZE = 16, FIELD_LEFT = 12, FIELD_TOP = 55 };

void GAME_CALL draw_field(void);

// With PLACE_RESIZE, sizes the window to suit the minefield.
enum { PLACE_RESIZE = 2 };
void GAME_CALL place_window(int flags);

#endif
