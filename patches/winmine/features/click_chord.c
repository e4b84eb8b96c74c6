// Turns a left click on a number into a chord.
#include "patches/common/commands.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"

static bool is_on = true;

static bool shows_number(POINT cell) {
    return is_on_field(cell.x, cell.y) && cell_is_opened(cell.x, cell.y) &&
           cell_sprite(cell.x, cell.y) > 0;
}

// It goes by where the button comes up, so a press that slides off a number still opens that cell.
WRAPPER_FOR(window_proc, LRESULT, click_chord_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (is_on && message == WM_LBUTTONUP && button_held && shows_number(cell_of_message(lparam))) {
        cancel_press();
        button_held = FALSE;
        next_click_chord_window_proc(window, WM_MBUTTONDOWN, MK_MBUTTON, lparam);
    }
    return next_click_chord_window_proc(window, message, wparam, lparam);
}

WRAPPER_FOR(add_commands, void, click_chord_add_commands, (void)) {
    command_add(&(Command){.label = L"&Left Click Chords",
                           .group = GROUP_RULES,
                           .is_on = &is_on,
                           .setting = L"LeftClickChords"});
    next_click_chord_add_commands();
}
