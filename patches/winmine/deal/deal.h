// Deals Minesweeper boards around a first click: with an opening, or free of guesses.
//
// The code is freestanding and keeps no state of its own, so it runs the same in the game and on
// the host: equal arguments and an equal random state give an equal board.
//
//     struct deal_field field = {.width = 30, .height = 16, .mines = 99};
//     deal_random_stir(&random, ticks);
//     bool proven = deal_no_guess(&workspace, &field, x, y, &random);
//
// deal_opening needs only opening.c and random.c. deal_no_guess needs the other files here too.
#ifndef DEAL_DEAL_H
#define DEAL_DEAL_H

#include <stdbool.h>
#include <stdint.h>

#include "patches/winmine/deal/workspace.h"

// The caller sets the size and the mine count; a deal fills in `mine`. Coordinates start at 0.
struct deal_field {
    int width;                                     // 1 to DEAL_MAX_WIDTH (30)
    int height;                                    // 1 to DEAL_MAX_HEIGHT (25)
    int mines;                                     // 0 to width * height
    uint8_t mine[DEAL_MAX_HEIGHT][DEAL_MAX_WIDTH]; // [y][x]: 1 for a mine, else 0
};

// The state of the random numbers. Every value is valid, all zeros included.
struct deal_random {
    uint32_t a, b, c, counter;
};

// Mixes `entropy` into the state and keeps what was there. Stir a zeroed state once for a
// repeatable sequence, or before every deal for one that cannot be foreseen.
void deal_random_stir(struct deal_random *random, uint32_t entropy);

// Returns one of 0 to limit - 1, each as likely as the others. `limit` is at least 1.
int deal_random_below(struct deal_random *random, int limit);

enum deal_start {
    DEAL_OPENING,    // The click and all its neighbours are free.
    DEAL_SAFE_CLICK, // Too many mines for that: the click is free, and as many neighbours as fit.

    DEAL_ALL_MINES, // Every cell is a mine.
    DEAL_INVALID    // The size, mine count or click is out of range; the field is untouched.
};

// Places the mines uniformly at random, keeping them away from the click at (x, y).
enum deal_start deal_opening(struct deal_field *field, int x, int y, struct deal_random *random);

// Deals a board that a player who clicks (x, y) and knows the mine count can finish by deduction
// alone, and returns true. If a fixed amount of work finds none, returns false and leaves the
// field as deal_opening does. The workspace is scratch memory of under 100 KB: it needs no
// initialising and holds nothing between calls.
bool deal_no_guess(struct deal_workspace *workspace, struct deal_field *field, int x, int y,
                   struct deal_random *random);

// Seeks a click with an opening from which a field that has its mines can be finished by deduction
// alone. Every board of deal_no_guess has one.
bool deal_find_start(struct deal_workspace *workspace, const struct deal_field *field, int *x,
                     int *y);

#endif
