// A Minesweeper solver that keeps its solution up to date while mines move under it.
//
// It opens and flags all that follows from one number or from two that share neighbours. After
// every call the grid shows how far a player gets by those rules on the board as it then is.
#ifndef DEAL_SOLVER_H
#define DEAL_SOLVER_H

#include "patches/winmine/deal/deal.h"

enum { DEAL_NEIGHBOURS = 8 };

// From a cell of the grid to each of its neighbours.
extern const int8_t deal_neighbour[DEAL_NEIGHBOURS];

// Cells are indexes into the workspace's grid.
static inline int deal_cell_at(int x, int y) {
    return (y + DEAL_MARGIN) * DEAL_STRIDE + x + DEAL_MARGIN;
}

static inline int deal_x_of(int cell) {
    return (cell - DEAL_MARGIN) % DEAL_STRIDE;
}

static inline int deal_y_of(int cell) {
    return (cell - DEAL_MARGIN) / DEAL_STRIDE - DEAL_MARGIN;
}

// Copies the field, opens the safe cell `click` and solves. Sets the work count to what that took.
void deal_solver_start(struct deal_workspace *solver, const struct deal_field *field, int click);

// Moves the mine at `from` to the safe cell `to`, which is not the click, and solves again. The
// cost grows with the number of deductions that rested on the two cells: none if both are covered.
void deal_solver_move_mine(struct deal_workspace *solver, int from, int to);

// Whether the game is won, or the mine count shows that every covered cell is safe.
bool deal_solver_finished(const struct deal_workspace *solver);

#endif
