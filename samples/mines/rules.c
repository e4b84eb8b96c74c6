// The rules of the game: dealing, pressing, opening, marking, winning and losing.
#include "samples/mines/mines.h"

int cells_to_open, status, face;
BOOL clock_running, button_held;

static uint32_t random_state;
static POINT pressed; // a cell, perhaps off the field
static int press_radius;

// A cell and its neighbours, as distances from it.
static const POINT block[9] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0},
                               {1, 0},   {-1, 1}, {0, 1},  {1, 1}};

static void show_sprite(int x, int y, int sprite) {
    board[y][x] = (uint8_t)((board[y][x] & ~CELL_SPRITE) | sprite);
    draw_cell(x, y);
}

// Dealing

void seed_boards(uint32_t seed) {
    random_state = seed;
}

static int random_below(int limit) {
    random_state = random_state * 1664525 + 1013904223;
    return (int)((random_state >> 16) * (uint32_t)limit >> 16);
}

static void lay_a_mine(void) {
    int x, y;
    do {
        x = 1 + random_below(width);
        y = 1 + random_below(height);
    } while (cell_has_mine(x, y));
    cell_set_mine(x, y, true);
}

void GAME_CALL new_game(void) {
    width = chosen_width;
    height = chosen_height;
    mines = mines_left = chosen_mines;
    for (int y = 0; y < BOARD_ROWS; y++) {
        for (int x = 0; x < BOARD_COLUMNS; x++) {
            bool in_ring = !is_on_field(x, y) && x <= width + 1 && y <= height + 1;
            board[y][x] = in_ring ? SPRITE_BORDER : SPRITE_COVERED;
        }
    }
    for (int i = 0; i < mines; i++) {
        lay_a_mine();
    }
    cells_to_open = width * height - mines;
    opened = seconds = 0;
    clock_running = button_held = FALSE;
    status = STATUS_IN_PLAY;
    face = FACE_NORMAL;
    place_window(PLACE_RESIZE);
}

// Pressing. As in the classic game, "held down" is stored in the cell, and a move relies on opening
// or exploding every held cell: a patch that refuses a move has to raise them.

static void swap_pressed_sprites(int from, int to) {
    if (!is_on_field(pressed.x, pressed.y)) {
        return;
    }
    for (int y = pressed.y - press_radius; y <= pressed.y + press_radius; y++) {
        for (int x = pressed.x - press_radius; x <= pressed.x + press_radius; x++) {
            if (!cell_is_opened(x, y) && cell_sprite(x, y) == from) {
                show_sprite(x, y, to);
            }
        }
    }
}

void GAME_CALL track_pointer(int x, int y) {
    if (x == pressed.x && y == pressed.y) {
        return;
    }
    swap_pressed_sprites(SPRITE_HELD, SPRITE_COVERED);
    swap_pressed_sprites(SPRITE_HELD_QUESTION, SPRITE_QUESTION);
    pressed = (POINT){x, y};
    swap_pressed_sprites(SPRITE_COVERED, SPRITE_HELD);
    swap_pressed_sprites(SPRITE_QUESTION, SPRITE_HELD_QUESTION);
}

void begin_press(bool is_chord) {
    button_held = TRUE;
    pressed = (POINT){0, 0};
    press_radius = is_chord;
}

void widen_press(void) {
    cancel_press();
    press_radius = 1;
}

POINT end_press(bool *is_chord) {
    button_held = FALSE;
    *is_chord = press_radius > 0;
    return pressed;
}

// The end

static void reveal(int x, int y, bool won) {
    bool flagged = cell_is_flagged(x, y);
    if (cell_has_mine(x, y) && !flagged && !cell_is_opened(x, y)) {
        show_sprite(x, y, won ? SPRITE_FLAG : SPRITE_MINE);
    } else if (flagged && !cell_has_mine(x, y)) {
        show_sprite(x, y, SPRITE_FALSE_FLAG);
    }
}

static void end_game(bool won) {
    status = STATUS_OVER;
    clock_running = FALSE;
    face = won ? FACE_WON : FACE_LOST;
    mines_left = won ? 0 : mines_left;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            reveal(x, y, won);
        }
    }
    draw_face(face);
    draw_figures();
    if (won && level != LEVEL_CUSTOM && seconds < best_times[level]) {
        best_times[level] = seconds;
        save_settings();
        show_best_times();
    }
}

// Moves

static bool can_open(int x, int y) {
    return is_on_field(x, y) && !cell_is_opened(x, y) && !cell_is_flagged(x, y);
}

static int count_around(int x, int y, bool (*test)(int x, int y)) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(block); i++) {
        count += test(x + block[i].x, y + block[i].y);
    }
    return count;
}

void GAME_CALL open_cell(int x, int y) {
    if (can_open(x, y)) {
        board[y][x] |= CELL_OPENED;
        show_sprite(x, y, count_around(x, y, cell_has_mine));
        opened++;
    }
}

void GAME_CALL flood(int x, int y) {
    int before = opened;
    open_cell(x, y);
    for (int i = 0; opened != before && cell_sprite(x, y) == 0 && i < COUNT_OF(block); i++) {
        flood(x + block[i].x, y + block[i].y);
    }
}

// Returns whether the cell exploded.
static bool open_or_explode(int x, int y) {
    if (can_open(x, y) && cell_has_mine(x, y)) {
        board[y][x] |= CELL_OPENED;
        show_sprite(x, y, SPRITE_EXPLODED);
        return true;
    }
    flood(x, y);
    return false;
}

static void finish_move(bool exploded) {
    if (exploded || opened == cells_to_open) {
        end_game(!exploded);
    }
}

static void move_mine_to_first_free_cell(int x, int y) {
    int place = 0;
    while (cell_has_mine(1 + place % width, 1 + place / width)) {
        place++;
    }
    cell_set_mine(1 + place % width, 1 + place / width, true);
    cell_set_mine(x, y, false);
}

void GAME_CALL step(int x, int y) {
    if (opened == 0 && cell_has_mine(x, y)) {
        move_mine_to_first_free_cell(x, y);
    }
    finish_move(open_or_explode(x, y));
}

void GAME_CALL chord(int x, int y) {
    if (!cell_is_opened(x, y) || cell_sprite(x, y) != count_around(x, y, cell_is_flagged)) {
        cancel_press();
        return;
    }
    bool exploded = false;
    for (int i = 0; i < COUNT_OF(block); i++) {
        exploded |= open_or_explode(x + block[i].x, y + block[i].y);
    }
    finish_move(exploded);
}

void GAME_CALL mark(int x, int y) {
    if (!is_on_field(x, y) || cell_is_opened(x, y)) {
        return;
    }
    if (cell_is_flagged(x, y)) {
        mines_left++;
        show_sprite(x, y, marks_on ? SPRITE_QUESTION : SPRITE_COVERED);
    } else if (cell_sprite(x, y) == SPRITE_QUESTION) {
        show_sprite(x, y, SPRITE_COVERED);
    } else {
        mines_left--;
        show_sprite(x, y, SPRITE_FLAG);
    }
    draw_figures();
}
