// Turns a left click on a number into a chord.
#include "patches/common/commands.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool is_on = true;

static bool shows_number(POINT cell) {
    return is_on_field(cell.x, cell.y) && cell_is_opened(cell.x, cell.y) &&
           cell_sprite(cell.x, cell.y) > 0;
}

// The game takes a press with Shift for a chord. If the press then slides onto a covered cell it
// begins anew as a plain one, since a fast player often presses a little early.
WRAPPER_FOR(window_proc, LRESULT, click_chord_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    static bool began_on_number;
    POINT cell = cell_of_message(lparam);
    bool is_left_alone = (wparam & ~(WPARAM)MK_CONTROL) == MK_LBUTTON;
    if (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN) {
        began_on_number = is_on && is_left_alone && shows_number(cell);
        if (began_on_number) {
            wparam |= MK_SHIFT;
        }
    } else if (message == WM_MOUSEMOVE && began_on_number && button_held && is_left_alone &&
               is_on_field(cell.x, cell.y) && !cell_is_opened(cell.x, cell.y)) {
        cancel_press();
        button_held = began_on_number = false;
        message = WM_LBUTTONDOWN;
    }
    return next_click_chord_window_proc(window, message, wparam, lparam);
}

WRAPPER_FOR(add_commands, void, click_chord_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_CHORDS),
                           .hint = word(WORD_CHORDS_HINT),
                           .group = GROUP_RULES,
                           .is_on = &is_on,
                           .setting = L"LeftClickChords"});
    next_click_chord_add_commands();
}
