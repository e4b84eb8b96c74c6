// Fixes the original's bugs in play: a missed win, stuck tiles, a flood that stops short, and a
// hang.
#include "patches/winmine/sites.h"

struct place {
    uint8_t x, y;
};

// Lays a mine in the first free cell, in reading order, up to the given column and row.
static bool lay_mine_within(int last_x, int last_y) {
    for (int y = 1; y <= last_y; y++) {
        for (int x = 1; x <= last_x; x++) {
            if (!cell_has_mine(x, y)) {
                cell_set_mine(x, y, true);
                return true;
            }
        }
    }
    return false;
}

// When the game itself moves a mine from under the first click, it forgets to test for a win. It
// also never tries the last row or column, and with no other room leaves the tile sunken. So move
// the mine first, to where the game would if it can, and the game sees an ordinary click.
WRAPPER_FOR(step, void, fixes_step, (int x, int y)) {
    if (opened == 0 && cell_has_mine(x, y) &&
        (lay_mine_within(width - 1, height - 1) || lay_mine_within(width, height))) {
        cell_set_mine(x, y, false);
    }
    next_fixes_step(x, y);
}

// Returns whether this opened the cell and found no mine around it.
static bool opens_empty(int x, int y) {
    int before = opened;
    open_cell(x, y);
    return opened != before && cell_sprite(x, y) == 0;
}

// Stands in for the game's flood, whose queue of 100 cells overruns itself on a large, empty board.
WRAPPER_FOR(flood, void, fixes_flood, (int x, int y)) {
    struct place pending[BOARD_ROWS * BOARD_COLUMNS]; // a cell opens only once, so all fit
    int count = 0;
    if (opens_empty(x, y)) {
        pending[count++] = (struct place){(uint8_t)x, (uint8_t)y};
    }
    for (int i = 0; i < count; i++) {
        for (int row = pending[i].y - 1; row <= pending[i].y + 1; row++) {
            for (int column = pending[i].x - 1; column <= pending[i].x + 1; column++) {
                if (opens_empty(column, row)) {
                    pending[count++] = (struct place){(uint8_t)column, (uint8_t)row};
                }
            }
        }
    }
}

// The game trusts the stored mine count, and seeks a free cell for ever if there is none.
WRAPPER_FOR(new_game, void, fixes_new_game, (void)) {
    if (chosen_mines >= chosen_width * chosen_height) {
        chosen_mines = (chosen_width - 1) * (chosen_height - 1); // the most that its dialog allows
    }
    next_fixes_new_game();
}

// A left or middle press makes the game forget the tiles that another button is holding down.
WRAPPER_FOR(window_proc, LRESULT, fixes_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (button_held && (message == WM_LBUTTONDOWN || message == WM_MBUTTONDOWN)) {
        cancel_press();
    }
    return next_fixes_window_proc(window, message, wparam, lparam);
}
