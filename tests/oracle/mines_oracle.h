// Judges whether a Minesweeper board can be finished without a guess, and measures its 3BV.
//
// It checks the dealer, so it shares neither code nor method with it. It has no deduction rules:
// it lists the mine layouts that fit what a player sees (the opened numbers and the mine count)
// and opens a cell only when no layout puts a mine there.
#ifndef MINES_ORACLE_H
#define MINES_ORACLE_H

#include <stdbool.h>

enum { MINES_MAX_WIDTH = 30, MINES_MAX_HEIGHT = 25 };

struct mines_board {
    int width, height;
    bool mine[MINES_MAX_HEIGHT][MINES_MAX_WIDTH]; // [y][x], from 0
};

enum mines_verdict {
    MINES_DEDUCIBLE,
    MINES_NEEDS_GUESS, // At some point every covered cell may be a mine, or the click is one.
    MINES_UNDECIDED    // Some position had too many layouts to list in a few seconds.
};

// Plays the board from a first click at (x, y), which must lie on it.
enum mines_verdict mines_judge(const struct mines_board *board, int x, int y);

// The fewest left clicks that clear the board: one for each opening, and one for each number
// that no opening uncovers.
int mines_3bv(const struct mines_board *board);

#endif
