// Tells `commands` where Solitaire's menu is, when it may be used, and how to show a hint.
#include "patches/common/menu.h"

#include "patches/common/settings.h"
#include "patches/sol/sites.h"

const WCHAR settings_key[] = SETTINGS_KEY("sol");

bool game_takes_commands(void) {
    return game && !is_dragging();
}

void show_command_hint(const WCHAR *hint) {
    char narrow[256] = "";
    WideCharToMultiByte(CP_ACP, 0, hint, -1, narrow, sizeof narrow - 1, NULL, NULL);
    show_status_text(wide_text ? (const void *)hint : narrow);
}

WRAPPER_FOR(window_proc, LRESULT, start_commands, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_CREATE) {
        commands_start(GetMenu(window));
    }
    return next_start_commands(window, message, w, l);
}
