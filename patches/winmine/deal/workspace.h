// The scratch memory of deal_no_guess. Callers need only its size, and get it from deal.h.
#ifndef DEAL_WORKSPACE_H
#define DEAL_WORKSPACE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DEAL_MAX_WIDTH = 30,
    DEAL_MAX_HEIGHT = 25,
    // The field lies in a grid with a margin, so that looking two cells away needs no bounds test.
    DEAL_MARGIN = 2,
    DEAL_STRIDE = DEAL_MAX_WIDTH + DEAL_MARGIN,
    DEAL_GRID_SIZE = (DEAL_MAX_HEIGHT + 2 * DEAL_MARGIN) * DEAL_STRIDE + DEAL_MARGIN,
    // A number can share neighbours with any cell of the 5 x 5 block around it: its partners.
    DEAL_PARTNERS = 25
};

enum deal_state { DEAL_OUTSIDE, DEAL_COVERED, DEAL_OPENED, DEAL_FLAGGED };

struct deal_cell {
    uint32_t deductions; // A bit for each partner with which this number has settled cells
    uint16_t reason;     // Once settled: by which number and partner
    uint16_t place;      // While covered: its index in the list of covered cells
    uint8_t covered[2];  // A bit for each covered neighbour: [0] the safe ones, [1] the mines
    uint8_t state;       // An enum deal_state
    bool mine;
    bool pending;
};

struct deal_partner {
    int8_t offset;    // From the number to the partner, in the grid
    uint8_t unshared; // A bit for each neighbour of the number that is out of the partner's reach
};

struct deal_list {
    int count;
    uint16_t cell[DEAL_MAX_WIDTH * DEAL_MAX_HEIGHT];
};

struct deal_workspace {
    struct deal_cell grid[DEAL_GRID_SIZE];
    struct deal_partner partner[DEAL_PARTNERS];
    struct deal_list covered;   // In no order
    struct deal_list pending;   // Numbers whose surroundings changed since they were examined
    struct deal_list withdrawn; // Cells covered again, whose consequences still stand
    int covered_mines;
    int work; // Steps taken, weighted by their cost; it stands in for a clock
};

#endif
