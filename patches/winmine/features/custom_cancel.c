// The game switches to a custom board and deals it even when its Custom dialog is cancelled. The
// dialog does not tell how it was closed, so a size that has not changed is taken for a cancel.
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"

static bool is_asking;
static uint16_t former_level;
static int former_width, former_height, former_mines;

WRAPPER_FOR(window_proc, LRESULT, watch_custom_dialog,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message != WM_COMMAND || LOWORD(wparam) != MENU_CUSTOM) {
        return next_watch_custom_dialog(window, message, wparam, lparam);
    }
    former_level = level;
    former_width = chosen_width;
    former_height = chosen_height;
    former_mines = chosen_mines;
    is_asking = true;
    LRESULT result = next_watch_custom_dialog(window, message, wparam, lparam);
    is_asking = false;
    tick_level_in_menu();
    return result;
}

WRAPPER_FOR(new_game, void, keep_game_if_cancelled, (void)) {
    if (is_asking && chosen_width == former_width && chosen_height == former_height &&
        chosen_mines == former_mines) {
        level = former_level;
    } else {
        next_keep_game_if_cancelled();
    }
}
