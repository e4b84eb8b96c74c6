// Keeps the former look of each cell that a move has changed.
#include "patches/winmine/moves/undo_log.h"

static uint16_t look_of(const struct position *position, int cell) {
    return (uint16_t)(position->cells[cell] & ~TILE_MINE);
}

static void forget_older_half(struct undo_log *log) {
    int first = MOST_CHANGES / 2;
    while (first < log->count && log->changes[first].cell) {
        first++;
    }
    log->count -= first;
    for (int i = 0; i < log->count; i++) {
        log->changes[i] = log->changes[first + i];
    }
}

void undo_log_add(struct undo_log *log, const struct position *before, const struct position *after,
                  int moves_before) {
    if (log->count + GRID_CELLS > MOST_CHANGES) {
        forget_older_half(log);
    }
    int count = log->count;
    log->changes[count++] = (struct change){0, (uint16_t)moves_before};
    for (int cell = 1; cell < GRID_CELLS; cell++) {
        if (look_of(before, cell) != look_of(after, cell)) {
            log->changes[count++] = (struct change){(uint16_t)cell, look_of(before, cell)};
        }
    }
    if (count > log->count + 1) {
        log->count = count;
    }
}

void undo_log_take_back(struct undo_log *log, struct position *position,
                        struct recording *recording) {
    struct change change = log->changes[--log->count];
    while (change.cell) {
        uint8_t *cell = &position->cells[change.cell];
        *cell = (uint8_t)((*cell & TILE_MINE) | change.former);
        change = log->changes[--log->count];
    }
    position->outcome = STILL_IN_PLAY;
    for (int i = change.former; i < recording->count; i++) {
        recording->moves[i].kind = MOVE_IDLE;
    }
}
