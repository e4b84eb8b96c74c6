// Makes a random board guess-free by nudging mines, one step at a time, where the solver sticks.
//
// A nudge is random rather than chosen to help, and is never undone. The solved area grows all the
// same, because nudges start only from covered cells. Short steps keep the mines spread as they
// were dealt.
#include "patches/winmine/deal/solver.h"

enum {
    // The work after which the caller gets an ordinary deal.
    TOTAL_WORK = 5000000,
    // A repair that gets no further in this much work is usually trapped. A fresh deal is quicker,
    // and more nudges would only gather the mines into clumps.
    PATIENCE = 50000,
    // Changing a settled cell loses what was deduced from it, so only one such nudge in this many
    // is made. Some must be: nothing else breaks a wall of flags or a last fifty-fifty.
    SETTLED_ODDS = 16,
    // How many more mines than it was dealt a region may hold.
    MAX_GAIN = 1
};

// Left alone, mines drift to where they hinder the solver least: the edge, and the far side.
enum region { EDGE, FAR_SIDE, REGIONS };

struct repair {
    struct deal_workspace *solver;
    struct deal_random *random;
    const struct deal_field *field;
    int x, y;          // The click
    int gain[REGIONS]; // Mines moved in, less mines moved out
};

static int larger(int a, int b) {
    return a > b ? a : b;
}

// The square of the distance.
static int distance_from_click(const struct repair *repair, int cell) {
    int dx = deal_x_of(cell) - repair->x;
    int dy = deal_y_of(cell) - repair->y;
    return dx * dx + dy * dy;
}

static bool is_on_edge(const struct repair *repair, int cell) {
    int x = deal_x_of(cell);
    int y = deal_y_of(cell);
    return x == 0 || y == 0 || x == repair->field->width - 1 || y == repair->field->height - 1;
}

// Whether the cell is more than two thirds of the way from the click to the farthest corner.
static bool is_far(const struct repair *repair, int cell) {
    int dx = larger(repair->x, repair->field->width - 1 - repair->x);
    int dy = larger(repair->y, repair->field->height - 1 - repair->y);
    return 9 * distance_from_click(repair, cell) > 4 * (dx * dx + dy * dy);
}

static void move_unless_heaping(struct repair *repair, int from, int to) {
    int edge = repair->gain[EDGE] + is_on_edge(repair, to) - is_on_edge(repair, from);
    int far_side = repair->gain[FAR_SIDE] + is_far(repair, to) - is_far(repair, from);
    if (edge <= MAX_GAIN && far_side <= MAX_GAIN) {
        repair->gain[EDGE] = edge;
        repair->gain[FAR_SIDE] = far_side;
        deal_solver_move_mine(repair->solver, from, to);
    }
}

static bool is_settled(const struct deal_cell *cell) {
    return cell->state == DEAL_OPENED || cell->state == DEAL_FLAGGED;
}

static bool is_on_frontier(const struct deal_workspace *solver, int cell) {
    for (int i = 0; i < DEAL_NEIGHBOURS; i++) {
        if (is_settled(&solver->grid[cell + deal_neighbour[i]])) {
            return true;
        }
    }
    return false;
}

static bool may_change(const struct repair *repair, int cell) {
    const struct deal_cell *candidate = &repair->solver->grid[cell];
    if (!is_settled(candidate)) {
        return candidate->state == DEAL_COVERED;
    }
    bool in_opening = distance_from_click(repair, cell) <= 2;
    return !in_opening && deal_random_below(repair->random, SETTLED_ODDS) == 0;
}

// Picks a covered cell and a neighbour, and if they qualify, swaps what they hold.
static void try_nudge(struct repair *repair) {
    struct deal_workspace *solver = repair->solver;
    solver->work++;
    int cell = solver->covered.cell[deal_random_below(repair->random, solver->covered.count)];
    if (!is_on_frontier(solver, cell)) {
        return;
    }
    int other = cell + deal_neighbour[deal_random_below(repair->random, DEAL_NEIGHBOURS)];
    bool mine = solver->grid[cell].mine;
    if (mine != solver->grid[other].mine && may_change(repair, other)) {
        if (mine) {
            move_unless_heaping(repair, cell, other);
        } else {
            move_unless_heaping(repair, other, cell);
        }
    }
}

static bool repair_deal(struct repair *repair, int work_allowed) {
    struct deal_workspace *solver = repair->solver;
    deal_solver_start(solver, repair->field, deal_cell_at(repair->x, repair->y));
    int fewest_covered = solver->covered.count;
    int last_progress = solver->work;
    while (!deal_solver_finished(solver)) {
        if (solver->work > work_allowed || solver->work > last_progress + PATIENCE) {
            return false;
        }
        try_nudge(repair);
        if (solver->covered.count < fewest_covered) {
            fewest_covered = solver->covered.count;
            last_progress = solver->work;
        }
    }
    return true;
}

static void copy_mines(struct deal_field *field, const struct deal_workspace *solver) {
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            field->mine[y][x] = solver->grid[deal_cell_at(x, y)].mine;
        }
    }
}

bool deal_no_guess(struct deal_workspace *workspace, struct deal_field *field, int x, int y,
                   struct deal_random *random) {
    int work = 0;
    while (deal_opening(field, x, y, random) == DEAL_OPENING && work < TOTAL_WORK) {
        struct repair repair = {workspace, random, field, x, y, {0}};
        if (repair_deal(&repair, TOTAL_WORK - work)) {
            copy_mines(field, workspace);
            return true;
        }
        work += workspace->work;
    }
    return false;
}
