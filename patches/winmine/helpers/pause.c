// The Pause command, and the ways to go on.
#include "patches/common/commands.h"
#include "patches/common/menu.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool can_switch(void) {
    return this_round.is_paused || (clock_running && !button_held);
}

static void follow_switch(void) {
    clock_running = !this_round.is_paused;
    InvalidateRect(main_window, NULL, FALSE);
}

// A press on the field only ends the pause. The face still starts a new game.
WRAPPER_FOR(window_proc, LRESULT, pause_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (this_round.is_paused &&
        (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN)) {
        if (cell_of_message(lparam).y < 1 && message == WM_LBUTTONDOWN) {
            next_pause_window_proc(window, message, wparam, lparam);
        }
        if (this_round.is_paused) {
            this_round.is_paused = false;
            follow_switch();
        }
        return 0;
    }
    return next_pause_window_proc(window, message, wparam, lparam);
}

WRAPPER_FOR(write_footer, void, pause_write_footer, (void)) {
    if (this_round.is_paused) {
        footer_say(word(WORD_GO_ON));
    } else {
        next_pause_write_footer();
    }
}

WRAPPER_FOR(language_changed, void, reword_pause, (void)) {
    InvalidateRect(main_window, NULL, FALSE);
    next_reword_pause();
}

WRAPPER_FOR(add_commands, void, pause_add_commands, (void)) {
    add_everyday_command((Command){.label = word(WORD_PAUSE),
                                   .hint = word(WORD_PAUSE_HINT),
                                   .key = 'P',
                                   .run = follow_switch,
                                   .is_available = can_switch,
                                   .is_on = &this_round.is_paused});
    next_pause_add_commands();
}
