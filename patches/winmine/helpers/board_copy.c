// Reads and writes the game's board and the counters that go with it.
#include "patches/winmine/helpers/board_copy.h"

#include "patches/winmine/helpers/round.h"

_Static_assert(sizeof board == GRID_CELLS, "a position is laid out as the game's board");

void read_field(struct deal_field *field) {
    *field = (struct deal_field){.width = width, .height = height, .mines = mines};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            field->mine[y][x] = cell_has_mine(x + 1, y + 1);
        }
    }
}

static uint8_t raised(uint8_t cell) {
    int look = cell & ~CELL_MINE;
    if (look == SPRITE_HELD) {
        look = SPRITE_COVERED;
    } else if (look == SPRITE_HELD_QUESTION) {
        look = SPRITE_QUESTION;
    }
    return (uint8_t)((cell & CELL_MINE) | look);
}

void read_position(struct position *position) {
    position->width = width;
    position->height = height;
    position->mines = mines;
    position->outcome = STILL_IN_PLAY;
    for (int y = 0; y < BOARD_ROWS; y++) {
        for (int x = 0; x < BOARD_COLUMNS; x++) {
            position->cells[grid_cell(x, y)] = raised(board[y][x]);
            position->refused[grid_cell(x, y)] = this_round.refused[y][x];
        }
    }
}

void start_field(const struct deal_field *field) {
    int own_width = chosen_width, own_height = chosen_height, own_mines = chosen_mines;
    chosen_width = field->width;
    chosen_height = field->height;
    chosen_mines = field->mines;
    new_game();
    chosen_width = own_width;
    chosen_height = own_height;
    chosen_mines = own_mines;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            cell_set_mine(x + 1, y + 1, field->mine[y][x]);
        }
    }
}

void play_on_from(const struct position *position) {
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            board[y][x] = position->cells[grid_cell(x, y)];
            this_round.refused[y][x] = position->refused[grid_cell(x, y)];
        }
    }
    opened = position_opened(position);
    mines_left = position_mines_left(position);
    status = STATUS_IN_PLAY;
    face = FACE_NORMAL;
    InvalidateRect(main_window, NULL, FALSE);
}
