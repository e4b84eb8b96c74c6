// Play by keyboard. A key sends the game the mouse messages of the same move, so that its clock,
// its sounds and every other patch take it for a click.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/overlay.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool is_shown; // from a key until the next click

static POINT cursor(void) {
    return is_on_field(this_round.focus.x, this_round.focus.y) ? this_round.focus : (POINT){1, 1};
}

WRAPPER_FOR(draw_tile, BOOL, cursor_draw_tile,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    BOOL drawn = next_cursor_draw_tile(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
    POINT cell = cell_under(left, top);
    if (is_shown && cell.x == cursor().x && cell.y == cursor().y) {
        // No tile and no other mark has this colour.
        draw_ring(dc, (POINT){left, top}, 0, BLACK);
        draw_ring(dc, (POINT){left, top}, 1, RGB(0, 255, 255));
    }
    return drawn;
}

WRAPPER_FOR(window_proc, LRESULT, keyboard_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (is_shown &&
        (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN)) {
        is_shown = false;
        draw_field();
    }
    return next_keyboard_window_proc(window, message, wparam, lparam);
}

static void show_cursor_at(int x, int y) {
    this_round.focus = (POINT){max(1, min(x, width)), max(1, min(y, height))};
    pointed_cell = this_round.focus;
    is_shown = true;
    draw_field();
}

static void go_left(void) {
    show_cursor_at(cursor().x - 1, cursor().y);
}

static void go_right(void) {
    show_cursor_at(cursor().x + 1, cursor().y);
}

static void go_up(void) {
    show_cursor_at(cursor().x, cursor().y - 1);
}

static void go_down(void) {
    show_cursor_at(cursor().x, cursor().y + 1);
}

static void click(UINT down, UINT up, WPARAM button) {
    // While the cursor is hidden a key only shows it, unless there is nothing to lose yet.
    bool may_play = is_shown || mines_may_move();
    POINT cell = cursor();
    show_cursor_at(cell.x, cell.y);
    if (may_play) {
        LPARAM middle = MAKELPARAM(FIELD_LEFT + cell.x * TILE_SIZE - TILE_SIZE / 2,
                                   FIELD_TOP + cell.y * TILE_SIZE - TILE_SIZE / 2);
        // After a click on its title, the game ignores one press. Let it be this, in the margin.
        next_keyboard_window_proc(main_window, WM_RBUTTONDOWN, MK_RBUTTON, 0);
        next_keyboard_window_proc(main_window, down, button, middle);
        next_keyboard_window_proc(main_window, up, 0, middle);
    }
}

static void open_or_chord(void) {
    if (cell_is_opened(cursor().x, cursor().y)) {
        click(WM_MBUTTONDOWN, WM_MBUTTONUP, MK_MBUTTON);
    } else {
        click(WM_LBUTTONDOWN, WM_LBUTTONUP, MK_LBUTTON);
    }
}

static void flag(void) {
    click(WM_RBUTTONDOWN, WM_RBUTTONUP, MK_RBUTTON);
}

WRAPPER_FOR(add_commands, void, keyboard_add_commands, (void)) {
    static const struct {
        int key, hint;
        void (*run)(void);
    } keys[] = {{VK_LEFT | MAY_REPEAT, WORD_ARROWS_HINT, go_left},
                {VK_RIGHT | MAY_REPEAT, WORD_ARROWS_HINT, go_right},
                {VK_UP | MAY_REPEAT, WORD_ARROWS_HINT, go_up},
                {VK_DOWN | MAY_REPEAT, WORD_ARROWS_HINT, go_down},
                {VK_SPACE, WORD_SPACE_HINT, open_or_chord},
                {VK_RETURN, WORD_SPACE_HINT, open_or_chord},
                {'F', WORD_FLAG_HINT, flag}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        command_add(&(Command){.hint = word(keys[i].hint),
                               .key = keys[i].key,
                               .run = keys[i].run,
                               .is_available = board_is_at_hand});
    }
    next_keyboard_add_commands();
}
