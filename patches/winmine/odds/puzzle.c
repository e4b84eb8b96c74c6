// Makes a position smaller by the deductions that need no counting of layouts.
#include "patches/winmine/odds/puzzle.h"

enum { ROW = ODDS_ROW };
const int8_t odds_around[NEIGHBOURS] = {-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1};

int covered_around(const struct odds_view *view, int cell) {
    int count = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        count += is_covered(view, cell + odds_around[i]);
    }
    return count;
}

bool are_neighbours(int cell, int other) {
    int distance = cell > other ? cell - other : other - cell;
    return distance == 1 || (distance >= ROW - 1 && distance <= ROW + 1);
}

static void take_out(struct odds_view *puzzle, int cell, bool mine) {
    puzzle->cell[cell] = ODDS_OUTSIDE;
    puzzle->mines -= mine;
    for (int i = 0; mine && i < NEIGHBOURS; i++) {
        int number = cell + odds_around[i];
        if (is_number(puzzle, number) && puzzle->cell[number] > 0) {
            puzzle->cell[number]--;
        }
    }
}

static void drop_spent_numbers(struct odds_view *puzzle) {
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_number(puzzle, cell) && !covered_around(puzzle, cell)) {
            puzzle->cell[cell] = ODDS_OUTSIDE;
        }
    }
}

void puzzle_from_view(struct odds_view *puzzle, const struct odds_view *view) {
    *puzzle = *view;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (view->cell[cell] > ODDS_OUTSIDE) {
            take_out(puzzle, cell, view->cell[cell] == ODDS_KNOWN_MINE);
        }
    }
    drop_spent_numbers(puzzle);
}

void puzzle_from_odds(struct odds_view *puzzle, const struct odds_view *view,
                      const struct odds *odds) {
    puzzle_from_view(puzzle, view);
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        double chance = odds->chance[cell];
        if (is_covered(puzzle, cell) && (chance == 0 || chance == 1)) {
            take_out(puzzle, cell, chance == 1);
        }
    }
    drop_spent_numbers(puzzle);
}

// Settles the covered neighbours of `number` that are not also beside `other`, which may be 0.
static bool settle_around(struct odds_view *puzzle, struct odds *odds, int number, int other,
                          bool mine) {
    bool any = false;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int cell = number + odds_around[i];
        if (is_covered(puzzle, cell) && !(other && are_neighbours(cell, other))) {
            take_out(puzzle, cell, mine);
            odds->chance[cell] = mine;
            any = true;
        }
    }
    return any;
}

void settle_by_single_numbers(struct odds_view *puzzle, struct odds *odds) {
    for (bool progress = true; progress;) {
        progress = false;
        for (int cell = 0; cell < ODDS_CELLS; cell++) {
            int lacking = puzzle->cell[cell];
            if (is_number(puzzle, cell) && (!lacking || lacking == covered_around(puzzle, cell))) {
                progress |= settle_around(puzzle, odds, cell, 0, lacking > 0);
                puzzle->cell[cell] = ODDS_OUTSIDE;
            }
        }
    }
}

// If a number exceeds another by as many as the cells that it has to itself, those are all mines,
// and the other's own cells are safe.
static bool settle_pair(struct odds_view *puzzle, struct odds *odds, int greater, int lesser) {
    int own = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int cell = greater + odds_around[i];
        own += is_covered(puzzle, cell) && !are_neighbours(cell, lesser);
    }
    if (puzzle->cell[greater] - puzzle->cell[lesser] != own) {
        return false;
    }
    bool found_mines = settle_around(puzzle, odds, greater, lesser, true);
    return settle_around(puzzle, odds, lesser, greater, false) || found_mines;
}

static bool settle_pairs_through(struct odds_view *puzzle, struct odds *odds, int cell) {
    for (int i = 0; i < NEIGHBOURS; i++) {
        for (int j = 0; j < NEIGHBOURS; j++) {
            int one = cell + odds_around[i], other = cell + odds_around[j];
            if (i != j && is_number(puzzle, one) && is_number(puzzle, other) &&
                settle_pair(puzzle, odds, one, other)) {
                return true;
            }
        }
    }
    return false;
}

static void settle_by_count(struct odds_view *puzzle, struct odds *odds) {
    int covered = 0, mines = puzzle->mines;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        covered += is_covered(puzzle, cell);
    }
    for (int cell = 0; (mines == 0 || mines == covered) && cell < ODDS_CELLS; cell++) {
        if (is_covered(puzzle, cell)) {
            take_out(puzzle, cell, mines > 0);
            odds->chance[cell] = mines > 0;
        }
    }
}

void settle_by_pairs_and_count(struct odds_view *puzzle, struct odds *odds) {
    for (bool progress = true; progress;) {
        progress = false;
        for (int cell = 0; cell < ODDS_CELLS; cell++) {
            if (is_covered(puzzle, cell) && settle_pairs_through(puzzle, odds, cell)) {
                progress = true;
            }
        }
        settle_by_single_numbers(puzzle, odds);
    }
    settle_by_count(puzzle, odds);
}
