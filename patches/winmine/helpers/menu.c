// Creates the Extras submenu, and passes its commands and keys to the patches that are in.
#include "patches/winmine/helpers/menu.h"

#include "patches/winmine/winmine.h"

void GAME_CALL fill_menu(void);
void GAME_CALL update_menu(void);
void GAME_CALL run_command(int command);

enum { KEY_WAS_DOWN = 1 << 30, CONTROL_C = 3 };

static const struct menu_switch *switches[COMMAND_BEST_TIMES - COMMAND_SAFE];

void menu_add_switch(const struct menu_switch *item) {
    switches[item->command - COMMAND_SAFE] = item;
    *item->is_off = !settings_read(WINMINE_SETTINGS, item->setting, false, true, true);
    submenu_add((int)item->command, item->label);
    submenu_tick((int)item->command, !*item->is_off);
}

static void flip(const struct menu_switch *item) {
    bool on = *item->is_off;
    *item->is_off = !on;
    settings_write(WINMINE_SETTINGS, item->setting, on);
    submenu_tick((int)item->command, on);
}

// The end of the chains of fill_menu and update_menu.
void GAME_CALL menu_is_ready(void) {
}

// The end of the chain of run_command.
void GAME_CALL finish_command(int command) {
    int index = command - COMMAND_SAFE;
    if (index < COUNT_OF(switches) && switches[index]) {
        flip(switches[index]);
    }
    update_menu();
}

// Returns 0 for a message that asks for none of ours.
static int command_in(UINT message, WPARAM wparam, LPARAM lparam) {
    if (message == WM_COMMAND && LOWORD(wparam) >= COMMAND_SAFE && LOWORD(wparam) < COMMAND_END) {
        return LOWORD(wparam);
    }
    // A key that is kept down would make the x-ray flicker.
    bool key_pressed = message == WM_KEYDOWN && !(lparam & KEY_WAS_DOWN);
    if (key_pressed && wparam == VK_F7) {
        return COMMAND_XRAY;
    }
    if (key_pressed && wparam == VK_F8) {
        return COMMAND_FLAG_ALL;
    }
    return message == WM_CHAR && wparam == CONTROL_C ? COMMAND_COPY_BOARD : 0;
}

// By now the game has loaded its menu, and has no window yet.
WRAPPER(void, menu_load_settings, (void)) {
    next_menu_load_settings();
    submenu_create(menu_bar);
    fill_menu();
    update_menu();
}

WRAPPER(LRESULT, menu_window_proc, (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    int command = command_in(message, wparam, lparam);
    if (command) {
        run_command(command);
        return 0;
    }
    if (message == WM_INITMENU) {
        update_menu();
    }
    return next_menu_window_proc(window, message, wparam, lparam);
}
