// Makes the clicks: first one in each opening, then one on each safe cell that is left.
#include "patches/winmine/rules/bbbv.h"

#include <stdbool.h>

enum { ROW = 32, CELLS = 27 * ROW, MINE = 0x80, OPENED = 0x40, BLOCK = 9 };

// Of the 3 x 3 block around `cell`.
static int block_cell(int cell, int index) {
    return cell + (index / 3 - 1) * ROW + index % 3 - 1;
}

static bool is_empty(const uint8_t *cells, int cell) {
    for (int i = 0; i < BLOCK; i++) {
        if (cells[block_cell(cell, i)] & MINE) {
            return false;
        }
    }
    return true;
}

// Returns whether the player has opened all of it.
static bool uncover(const uint8_t *cells, bool *to_do, int start) {
    uint16_t queue[CELLS];
    int count = 0;
    bool is_opened = true;
    queue[count++] = (uint16_t)start;
    to_do[start] = false;
    for (int head = 0; head < count; head++) {
        is_opened = is_opened && cells[queue[head]] & OPENED;
        for (int i = is_empty(cells, queue[head]) ? 0 : BLOCK; i < BLOCK; i++) {
            int cell = block_cell(queue[head], i);
            if (to_do[cell]) {
                to_do[cell] = false;
                queue[count++] = (uint16_t)cell;
            }
        }
    }
    return is_opened;
}

struct bbbv bbbv_of(const uint8_t *cells, int width, int height) {
    bool to_do[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        int x = cell % ROW, y = cell / ROW;
        to_do[cell] = x >= 1 && x <= width && y >= 1 && y <= height && !(cells[cell] & MINE);
    }
    struct bbbv bbbv = {0, 0};
    for (int numbers_too = 0; numbers_too <= 1; numbers_too++) {
        for (int cell = 0; cell < CELLS; cell++) {
            if (to_do[cell] && (numbers_too || is_empty(cells, cell))) {
                bbbv.total++;
                bbbv.solved += uncover(cells, to_do, cell);
            }
        }
    }
    return bbbv;
}
