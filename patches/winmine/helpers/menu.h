// The Extras submenu of Minesweeper. A patch says `needs menu`, and wraps those it wants of:
//
//     void fill_menu(void)           once, at the start; a wrapper's ORDER is its place in the menu
//     void update_menu(void)         after that, after each command, and as the menu opens
//     void run_command(int command)  for every command below, whichever patch it belongs to
#ifndef PATCHES_WINMINE_HELPERS_MENU_H
#define PATCHES_WINMINE_HELPERS_MENU_H

#include "patches/common/settings.h"
#include "patches/common/submenu.h"

#define WINMINE_SETTINGS SETTINGS_KEY("winmine")

// WM_COMMAND values. The game's own end below 600.
enum command {
    COMMAND_SAFE = 2000,
    COMMAND_OPENING,
    COMMAND_NO_GUESS,
    COMMAND_BEST_TIMES,
    COMMAND_XRAY,
    COMMAND_FLAG_ALL,
    COMMAND_COPY_BOARD,
    COMMAND_ZOOM_1X,
    COMMAND_ZOOM_4X = COMMAND_ZOOM_1X + 3,
    COMMAND_END
};

// An item that the menu ticks, flips and remembers by itself. It starts switched on.
struct menu_switch {
    enum command command; // before COMMAND_BEST_TIMES
    const WCHAR *label;
    const WCHAR *setting;
    bool *is_off;
};

// For a wrapper of fill_menu. The menu keeps the pointer.
void menu_add_switch(const struct menu_switch *item);

#endif
