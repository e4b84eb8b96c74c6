// 3BV: the fewest left clicks that clear a board. Each opening takes one, and so does each number
// that no opening uncovers.
#ifndef PATCHES_WINMINE_RULES_BBBV_H
#define PATCHES_WINMINE_RULES_BBBV_H

#include <stdint.h>

struct bbbv {
    int total;
    int solved; // those of the clicks whose work is done
};

// `cells` is the game's board: 27 rows of 32 bytes, 0x80 for a mine and 0x40 for opened.
struct bbbv bbbv_of(const uint8_t *cells, int width, int height);

#endif
