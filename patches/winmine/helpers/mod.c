// The calls that are released to mods.
#include "patches/winmine/mod.h"

#include "patches/common/format.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"

static WCHAR shown[101];

// The player has done something since the message appeared. Until then any move is the mod's own,
// and must not take its message away.
static bool was_seen;

void mark_as_helped(void) {
    rule_out_record(NULL);
}

void show_message(const WCHAR *text) {
    FORMAT(shown, L"%s", text ? text : L"");
    was_seen = false;
}

static void clear_if_seen(void) {
    if (was_seen) {
        shown[0] = 0;
    }
}

WRAPPER_FOR(window_proc, LRESULT, mod_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN ||
        message == WM_KEYDOWN || message == WM_COMMAND) {
        was_seen = true;
    }
    return next_mod_window_proc(window, message, wparam, lparam);
}

WRAPPER_FOR(before_move, void, mod_before_move, (void)) {
    clear_if_seen();
    next_mod_before_move();
}

WRAPPER_FOR(new_game, void, mod_new_game, (void)) {
    clear_if_seen();
    next_mod_new_game();
}

WRAPPER_FOR(write_footer, void, mod_write_footer, (void)) {
    if (shown[0]) {
        footer_say(L"%s", shown);
    }
    next_mod_write_footer();
}
