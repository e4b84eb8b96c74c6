// Solitaire's calls for mods, as version 1.2.0 released them. This source and its objects must both
// keep working. A test drives it by window messages.
#include "patches/common/remember.h"
#include "patches/sol/mod.h"
#include "patches/sol/sites.h"

enum { WM_MAKE_MOVE = 0x9001, WM_LAST_MOVE, WM_GIVE_HELP, WM_COUNT_CALL };

static int last_move;

WRAPPER_FOR(move_made, void, hear_move, (int from, int to, int count)) {
    last_move = from << 16 | to << 8 | count;
    next_hear_move(from, to, count);
}

WRAPPER_FOR(window_proc, LRESULT, obey, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    switch (message) {
    case WM_MAKE_MOVE:
        return make_move(LOWORD(w), HIWORD(w), (int)l);
    case WM_LAST_MOVE:
        return last_move;
    case WM_GIVE_HELP:
        mark_as_helped();
        show_message(L"A mod has helped");
        return 0;
    case WM_COUNT_CALL:
        remember_number(L"Player.Calls", recall_number(L"Player.Calls", 0) + 1);
        return recall_number(L"Player.Calls", 0);
    default:
        return next_obey(window, message, w, l);
    }
}
