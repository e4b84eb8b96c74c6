// Solves by two rules, and remembers each cell's reason so that it can take deductions back.
//
// One number: if it lacks no mine its covered neighbours are safe, and if it lacks as many as it
// has covered neighbours they are mines.
// Two numbers: the neighbours they share count in both, so the difference between what they lack
// comes from the unshared ones. If it is as large as it can be, the unshared cells of one number
// are all mines and those of the other are all safe.
//
// A player finds these cases by counting. The counts come out so exactly when the cells are as the
// rule concludes, so the code tests that instead, with one mask of safe cells and one of mines.
//
// Either rule settles every cell it depends on; shared neighbours cancel out, whatever they hold.
// So no deduction rests on a cell that is still covered, and mines can move freely among those.
#include "patches/winmine/deal/solver.h"

enum { SAFE, MINES };
enum { ALL_NEIGHBOURS = 0xFF };

// The middle partner is the number itself, and stands for the one-number rule.
enum { ALONE = DEAL_PARTNERS / 2 };

// Roughly in proportion to the time each step takes.
enum { WORK_TO_TOGGLE = 2, WORK_TO_PAIR = 4, WORK_TO_WITHDRAW = 5, WORK_TO_CLEAR = 500 };

const int8_t deal_neighbour[DEAL_NEIGHBOURS] = {
    -DEAL_STRIDE - 1, -DEAL_STRIDE, -DEAL_STRIDE + 1, -1, 1,
    DEAL_STRIDE - 1,  DEAL_STRIDE,  DEAL_STRIDE + 1};

static void push(struct deal_list *list, int cell) {
    list->cell[list->count++] = (uint16_t)cell;
}

static int pop(struct deal_list *list) {
    return list->cell[--list->count];
}

// The same pair of numbers, seen from the other one.
static int opposite(int partner) {
    return DEAL_PARTNERS - 1 - partner;
}

static uint16_t reason_of(int number, int partner) {
    return (uint16_t)(number * DEAL_PARTNERS + partner);
}

static void examine_later(struct deal_workspace *solver, int cell) {
    if (solver->grid[cell].state == DEAL_OPENED && !solver->grid[cell].pending) {
        solver->grid[cell].pending = true;
        push(&solver->pending, cell);
    }
}

// Enters the cell in its neighbours' masks of covered cells, or removes it.
static void toggle(struct deal_workspace *solver, int cell) {
    bool mine = solver->grid[cell].mine;
    for (int i = 0; i < DEAL_NEIGHBOURS; i++) {
        int number = cell - deal_neighbour[i];
        solver->grid[number].covered[mine] ^= (uint8_t)(1 << i);
        examine_later(solver, number);
    }
    solver->work += WORK_TO_TOGGLE;
}

static void cover(struct deal_workspace *solver, int cell) {
    solver->grid[cell].state = DEAL_COVERED;
    solver->grid[cell].place = (uint16_t)solver->covered.count;
    push(&solver->covered, cell);
    solver->covered_mines += solver->grid[cell].mine;
    toggle(solver, cell);
}

// Opens or flags a covered cell.
static void settle(struct deal_workspace *solver, int cell, uint16_t reason) {
    struct deal_cell *settled = &solver->grid[cell];
    settled->state = settled->mine ? DEAL_FLAGGED : DEAL_OPENED;
    settled->reason = reason;
    int last = pop(&solver->covered);
    solver->covered.cell[settled->place] = (uint16_t)last;
    solver->grid[last].place = settled->place;
    solver->covered_mines -= settled->mine;
    toggle(solver, cell);
    examine_later(solver, cell);
}

// The covered neighbours of one kind that the number does not share with the partner.
static int unshared(const struct deal_workspace *solver, int number, int partner, int kind) {
    return solver->grid[number].covered[kind] & solver->partner[partner].unshared;
}

// Settles one number's side of a deduction.
static void conclude(struct deal_workspace *solver, int number, int partner) {
    int cells = unshared(solver, number, partner, SAFE) | unshared(solver, number, partner, MINES);
    solver->grid[number].deductions |= 1U << partner;
    for (int i = 0; i < DEAL_NEIGHBOURS; i++) {
        if (cells >> i & 1) {
            settle(solver, number + deal_neighbour[i], reason_of(number, partner));
        }
    }
}

static bool pair_settles(const struct deal_workspace *solver, int number, int partner, int other) {
    int back = opposite(partner);
    bool largest =
        !unshared(solver, number, partner, SAFE) && !unshared(solver, other, back, MINES);
    bool least = !unshared(solver, number, partner, MINES) && !unshared(solver, other, back, SAFE);
    return largest != least; // Both hold when no unshared cell is left to settle.
}

static void examine_pairs(struct deal_workspace *solver, int number) {
    solver->work += WORK_TO_PAIR;
    for (int partner = 0; partner < DEAL_PARTNERS; partner++) {
        int other = number + solver->partner[partner].offset;
        if (solver->grid[other].state == DEAL_OPENED && partner != ALONE &&
            pair_settles(solver, number, partner, other)) {
            conclude(solver, number, partner);
            conclude(solver, other, opposite(partner));
            examine_later(solver, number);
            return;
        }
    }
}

static void solve(struct deal_workspace *solver) {
    while (solver->pending.count > 0) {
        int number = pop(&solver->pending);
        struct deal_cell *cell = &solver->grid[number];
        cell->pending = false;
        if (cell->state != DEAL_OPENED) {
            continue;
        }
        if (cell->covered[SAFE] && cell->covered[MINES]) {
            examine_pairs(solver, number);
        } else if (cell->covered[SAFE] || cell->covered[MINES]) {
            conclude(solver, number, ALONE);
        }
    }
}

static void withdraw(struct deal_workspace *solver, int cell) {
    cover(solver, cell);
    push(&solver->withdrawn, cell);
}

// Takes back one number's side of a deduction.
static void retract(struct deal_workspace *solver, int number, int partner) {
    solver->grid[number].deductions &= ~(1U << partner);
    for (int i = 0; i < DEAL_NEIGHBOURS; i++) {
        const struct deal_cell *cell = &solver->grid[number + deal_neighbour[i]];
        if (cell->state != DEAL_COVERED && cell->reason == reason_of(number, partner)) {
            withdraw(solver, number + deal_neighbour[i]);
        }
    }
}

// Takes back the deductions of a number that rest on any of the given neighbours.
static void retract_using(struct deal_workspace *solver, int number, int neighbours) {
    const uint32_t *deductions = &solver->grid[number].deductions;
    for (int partner = 0; *deductions >> partner; partner++) {
        if (*deductions >> partner & 1 && solver->partner[partner].unshared & neighbours) {
            retract(solver, number, partner);
            retract(solver, number + solver->partner[partner].offset, opposite(partner));
        }
    }
}

// Covers the cell again, and with it every cell that was deduced from it.
static void forget(struct deal_workspace *solver, int cell) {
    if (solver->grid[cell].state != DEAL_COVERED) {
        withdraw(solver, cell);
    }
    while (solver->withdrawn.count > 0) {
        int next = pop(&solver->withdrawn);
        retract_using(solver, next, ALL_NEIGHBOURS);
        for (int i = 0; i < DEAL_NEIGHBOURS; i++) {
            retract_using(solver, next - deal_neighbour[i], 1 << i);
        }
        solver->work += WORK_TO_WITHDRAW;
    }
}

static void set_mine(struct deal_workspace *solver, int cell, bool mine) {
    forget(solver, cell);
    toggle(solver, cell);
    solver->covered_mines += mine - solver->grid[cell].mine;
    solver->grid[cell].mine = mine;
    toggle(solver, cell);
}

static struct deal_partner describe_partner(int partner) {
    int offset = (partner / 5 - 2) * DEAL_STRIDE + partner % 5 - 2;
    int shared = 0;
    for (int i = 0; i < DEAL_NEIGHBOURS && partner != ALONE; i++) {
        for (int j = 0; j < DEAL_NEIGHBOURS; j++) {
            shared |= (deal_neighbour[i] == offset + deal_neighbour[j]) << i;
        }
    }
    return (struct deal_partner){(int8_t)offset, (uint8_t)~shared};
}

static void clear(struct deal_workspace *solver) {
    for (int cell = 0; cell < DEAL_GRID_SIZE; cell++) {
        solver->grid[cell] = (struct deal_cell){.state = DEAL_OUTSIDE};
    }
    for (int partner = 0; partner < DEAL_PARTNERS; partner++) {
        solver->partner[partner] = describe_partner(partner);
    }
    solver->covered.count = solver->pending.count = solver->withdrawn.count = 0;
    solver->covered_mines = 0;
    solver->work = WORK_TO_CLEAR;
}

void deal_solver_start(struct deal_workspace *solver, const struct deal_field *field, int click) {
    clear(solver);
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            solver->grid[deal_cell_at(x, y)].mine = field->mine[y][x];
            cover(solver, deal_cell_at(x, y));
        }
    }
    settle(solver, click, 0); // No number has this reason, so the click is never taken back.
    solve(solver);
}

void deal_solver_move_mine(struct deal_workspace *solver, int from, int to) {
    set_mine(solver, from, false);
    set_mine(solver, to, true);
    solve(solver);
}

bool deal_solver_finished(const struct deal_workspace *solver) {
    return solver->covered_mines == solver->covered.count || solver->covered_mines == 0;
}
