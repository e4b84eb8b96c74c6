// Belief propagation: each number tells each of its cells how much likelier it makes a mine there,
// given what the other numbers say of its other cells, until the opinions settle.
#include "patches/winmine/odds/estimate.h"

enum { ROUNDS = 80 };

// All are ratios of mine to no mine.
static double opinion[ODDS_CELLS][NEIGHBOURS]; // of a number, about each neighbour
static double belief[ODDS_CELLS];              // the product of the opinions about a cell
static double density;                         // what the mine count says of every cell

static double within(double value, double lowest, double highest) {
    if (value < lowest) {
        return lowest;
    }
    return value > highest ? highest : value;
}

static double fresh_opinion(const struct odds_view *puzzle, int number, int about) {
    double ways[NEIGHBOURS + 1] = {1}; // for each count of mines in the other cells
    int mines = puzzle->cell[number];
    for (int i = 0; i < NEIGHBOURS; i++) {
        int cell = number + odds_around[i];
        if (i != about && is_covered(puzzle, cell)) {
            double ratio = density * belief[cell] / opinion[number][i];
            for (int count = mines; count > 0; count--) {
                ways[count] += ways[count - 1] * ratio;
            }
        }
    }
    const double surest = 1e4;
    if (mines == 0 || ways[mines] == 0) {
        return mines == 0 ? 1 / surest : surest;
    }
    return within(ways[mines - 1] / ways[mines], 1 / surest, surest);
}

static void revise(const struct odds_view *puzzle, int number) {
    for (int i = 0; i < NEIGHBOURS; i++) {
        int cell = number + odds_around[i];
        if (is_covered(puzzle, cell)) {
            // Going only part of the way keeps the opinions from swinging.
            double change = fresh_opinion(puzzle, number, i) / opinion[number][i];
            change = (1 + 3 * change) / (3 + change);
            opinion[number][i] *= change;
            belief[cell] *= change;
        }
    }
}

// Returns how many mines the chances add up to.
static double write_chances(const struct odds_view *puzzle, struct odds *odds) {
    double sum = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_covered(puzzle, cell)) {
            double ratio = density * belief[cell];
            odds->chance[cell] = within(ratio / (1 + ratio), 0.001, 0.999);
            sum += odds->chance[cell];
        }
    }
    return sum;
}

void estimate_chances(const struct odds_view *puzzle, struct odds *odds) {
    density = 0.25;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        belief[cell] = 1;
        for (int i = 0; i < NEIGHBOURS; i++) {
            opinion[cell][i] = 1;
        }
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int cell = 0; cell < ODDS_CELLS; cell++) {
            if (is_number(puzzle, cell)) {
                revise(puzzle, cell);
            }
        }
        density *= (puzzle->mines + 0.5) / (write_chances(puzzle, odds) + 0.5);
        density = within(density, 1e-4, 1e4);
    }
}
