// Tells `commands` where Minesweeper's menu is. It may always be used, and there is no status bar.
#include "patches/common/menu.h"

#include "patches/common/settings.h"
#include "patches/winmine/sites.h"

const WCHAR settings_key[] = SETTINGS_KEY("winmine");

bool game_takes_commands(void) {
    return true;
}

void show_command_hint(const WCHAR *hint) {
    (void)hint;
}

WRAPPER_FOR(load_settings, void, start_commands, (void)) {
    next_start_commands();
    commands_start(menu_bar);
}
