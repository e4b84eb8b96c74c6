// Plays moves as the classic game does, except that no mine ever moves.
#include "patches/winmine/moves/position.h"

static const int8_t around[MOST_TARGETS] = {-GRID_ROW - 1, -GRID_ROW, -GRID_ROW + 1, -1, 1,
                                            GRID_ROW - 1,  GRID_ROW,  GRID_ROW + 1};

void position_begin(struct position *position, const struct deal_field *field) {
    position->width = field->width;
    position->height = field->height;
    position->mines = field->mines;
    position->outcome = STILL_IN_PLAY;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int x = cell % GRID_ROW, y = cell / GRID_ROW;
        position->refused[cell] = false;
        position->cells[cell] = TILE_COVERED;
        if (grid_holds(field->width, field->height, cell)) {
            position->cells[cell] |= field->mine[y - 1][x - 1] ? TILE_MINE : 0;
        } else if (x <= field->width + 1 && y <= field->height + 1) {
            position->cells[cell] = TILE_BORDER;
        }
    }
}

void position_to_field(const struct position *position, struct deal_field *field) {
    *field = (struct deal_field){position->width, position->height, position->mines, {{0}}};
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            field->mine[y][x] = (position->cells[grid_cell(x + 1, y + 1)] & TILE_MINE) != 0;
        }
    }
}

static int picture_of(const struct position *position, int cell) {
    return position->cells[cell] & TILE_PICTURE;
}

static void set_picture(struct position *position, int cell, int picture) {
    position->cells[cell] = (uint8_t)((position->cells[cell] & ~TILE_PICTURE) | picture);
}

static bool has_mine(const struct position *position, int cell) {
    return position->cells[cell] & TILE_MINE;
}

static bool is_opened(const struct position *position, int cell) {
    return position->cells[cell] & TILE_OPENED;
}

static bool has_flag(const struct position *position, int cell) {
    return picture_of(position, cell) == TILE_FLAG;
}

static bool can_open(const struct position *position, int cell) {
    return picture_of(position, cell) == TILE_COVERED ||
           picture_of(position, cell) == TILE_QUESTION;
}

static int count_around(const struct position *position, int cell,
                        bool (*test)(const struct position *, int)) {
    int count = 0;
    for (int i = 0; i < MOST_TARGETS; i++) {
        count += test(position, cell + around[i]);
    }
    return count;
}

int position_opened(const struct position *position) {
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        count += is_opened(position, cell) && !has_mine(position, cell);
    }
    return count;
}

int position_mines_left(const struct position *position) {
    int left = position->mines;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        left -= has_flag(position, cell) || picture_of(position, cell) == TILE_FALSE_FLAG;
    }
    return left;
}

int position_targets(const struct position *position, struct move move, int targets[MOST_TARGETS]) {
    int count = 0;
    if (move.kind == MOVE_OPEN || move.kind == MOVE_REFUSED_OPEN) {
        targets[0] = move.cell;
        return can_open(position, move.cell);
    }
    bool is_chord = move.kind == MOVE_CHORD || move.kind == MOVE_REFUSED_CHORD;
    if (!is_chord || !is_opened(position, move.cell) ||
        picture_of(position, move.cell) != count_around(position, move.cell, has_flag)) {
        return 0;
    }
    for (int i = 0; i < MOST_TARGETS; i++) {
        if (can_open(position, move.cell + around[i])) {
            targets[count++] = move.cell + around[i];
        }
    }
    return count;
}

// Returns whether this opened the cell and found no mine around it.
static bool opens_empty(struct position *position, int cell) {
    if (!can_open(position, cell)) {
        return false;
    }
    position->cells[cell] = (uint8_t)(TILE_OPENED | count_around(position, cell, has_mine));
    return picture_of(position, cell) == 0;
}

static void open_area(struct position *position, int start) {
    uint16_t pending[GRID_CELLS]; // a cell opens only once, so all fit
    int count = 0;
    if (opens_empty(position, start)) {
        pending[count++] = (uint16_t)start;
    }
    while (count > 0) {
        int cell = pending[--count];
        for (int i = 0; i < MOST_TARGETS; i++) {
            if (opens_empty(position, cell + around[i])) {
                pending[count++] = (uint16_t)(cell + around[i]);
            }
        }
    }
}

static void reveal_mines(struct position *position) {
    int shown = position->outcome == GAME_WON ? TILE_FLAG : TILE_SHOWN_MINE;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (has_mine(position, cell) && can_open(position, cell)) {
            set_picture(position, cell, shown);
        } else if (!has_mine(position, cell) && has_flag(position, cell)) {
            set_picture(position, cell, TILE_FALSE_FLAG);
        }
    }
}

static void open_targets(struct position *position, struct move move) {
    int targets[MOST_TARGETS] = {0};
    int count = position_targets(position, move, targets);
    for (int i = 0; i < count; i++) {
        if (!has_mine(position, targets[i])) {
            open_area(position, targets[i]);
        } else if (move_is_refused(move)) {
            position->refused[targets[i]] = true;
        } else {
            position->cells[targets[i]] = TILE_MINE | TILE_OPENED | TILE_EXPLODED;
            position->outcome = GAME_LOST;
        }
    }
    int safe_cells = position->width * position->height - position->mines;
    if (count && position->outcome == STILL_IN_PLAY && position_opened(position) == safe_cells) {
        position->outcome = GAME_WON;
    }
    if (position->outcome != STILL_IN_PLAY) {
        reveal_mines(position);
    }
}

void position_play(struct position *position, struct move move) {
    static const uint8_t pictures[] = {
        [MOVE_FLAG] = TILE_FLAG, [MOVE_QUESTION] = TILE_QUESTION, [MOVE_CLEAR] = TILE_COVERED};
    if (position->outcome != STILL_IN_PLAY) {
        return;
    }
    if (move.kind < MOVE_FLAG || move.kind > MOVE_CLEAR) {
        open_targets(position, move);
    } else if (!is_opened(position, move.cell)) {
        set_picture(position, move.cell, pictures[move.kind]);
    }
}
