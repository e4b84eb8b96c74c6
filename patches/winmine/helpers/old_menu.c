// The three hooks through which a mod made for version 1.0 adds to the menu, with an id of its own.
#include "patches/common/commands.h"
#include "patches/winmine/sites.h"

enum { FIRST_ID = 2000, LAST_ID = 2999 };

void GAME_CALL fill_menu(void);
void GAME_CALL update_menu(void);
void GAME_CALL run_command(int id);

HOOK_END(fill_menu, void, do_nothing, (void)) {
}

HOOK_END(run_command, void, finish_command, (int id)) {
    (void)id;
    update_menu();
}

WRAPPER_FOR(add_commands, void, fill_old_menu, (void)) {
    next_fill_old_menu();
    fill_menu();
    update_menu();
}

WRAPPER_FOR(window_proc, LRESULT, serve_old_menu, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_COMMAND && LOWORD(w) >= FIRST_ID && LOWORD(w) <= LAST_ID) {
        run_command(LOWORD(w));
    } else if (message == WM_INITMENU) {
        update_menu();
    }
    return next_serve_old_menu(window, message, w, l);
}
