// Works out where a board that comes without its first click can be begun.
#include "patches/winmine/deal/solver.h"

static bool has_mine_near(const struct deal_field *field, int x, int y) {
    for (int row = y - 1; row <= y + 1; row++) {
        for (int column = x - 1; column <= x + 1; column++) {
            bool is_inside =
                row >= 0 && row < field->height && column >= 0 && column < field->width;
            if (is_inside && field->mine[row][column]) {
                return true;
            }
        }
    }
    return false;
}

bool deal_find_start(struct deal_workspace *workspace, const struct deal_field *field, int *x,
                     int *y) {
    for (*y = 0; *y < field->height; ++*y) {
        for (*x = 0; *x < field->width; ++*x) {
            if (has_mine_near(field, *x, *y)) {
                continue;
            }
            deal_solver_start(workspace, field, deal_cell_at(*x, *y));
            if (deal_solver_finished(workspace)) {
                return true;
            }
        }
    }
    return false;
}
