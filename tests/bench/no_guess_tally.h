// Sums up a run of boards from one generator: time, failures, and how the mines lie.
#ifndef NO_GUESS_TALLY_H
#define NO_GUESS_TALLY_H

#include "tests/oracle/mines_oracle.h"

struct board_size {
    int width, height, mines;
};

struct dealt_board {
    struct mines_board board;
    int x, y; // The first click
};

struct region_count {
    int cells, mines;
};

// Starts as zeros. The generator's runner fills in the times, which are CPU time.
struct tally {
    double total_ms;
    double slowest_ms; // 0 if boards were not timed one by one
    int boards;
    int confirmed; // By the oracle, as free of guesses
    int total_3bv;
    struct region_count edge;        // The outermost cells
    struct region_count far_side;    // Over three quarters of the way to the farthest corner
    struct region_count beside_mine; // The four cells next to each mine: a measure of clumping
};

void tally_add(struct tally *tally, const struct dealt_board *dealt);

// Prints Markdown: the head of a table, and one row.
void tally_print_head(void);
void tally_print(const struct tally *tally, struct board_size size, const char *generator);

#endif
