// Builds the Extras submenu, with calls that every Windows since NT 3.1 has.
#include "patches/common/submenu.h"

#include "patches/common/labels.h"
#include "patches/common/words.h"

static HMENU game_menu, submenu;
static bool needs_separator;

void submenu_create(HMENU bar) {
    game_menu = GetSubMenu(bar, 0);
}

static void insert_submenu(void) {
    int position = GetMenuItemCount(game_menu) - 1;
    if (position > 0 && GetMenuState(game_menu, (UINT)position - 1, MF_BYPOSITION) & MF_SEPARATOR) {
        position--;
    }
    submenu = CreatePopupMenu();
    insert_among_own(game_menu, position, MF_POPUP, (UINT_PTR)submenu, word(WORD_EXTRAS));
}

static void append(UINT kind, UINT_PTR item, const WCHAR *text) {
    if (!submenu) {
        insert_submenu();
    }
    AppendMenuW(submenu, kind, item, text);
    needs_separator = true;
}

void submenu_add(int command, const WCHAR *text) {
    append(MF_STRING, (UINT_PTR)command, text);
}

HMENU submenu_add_menu(const WCHAR *text) {
    HMENU inner = CreatePopupMenu();
    append(MF_POPUP, (UINT_PTR)inner, text);
    return inner;
}

void submenu_add_separator(void) {
    if (needs_separator) {
        AppendMenuW(submenu, MF_SEPARATOR, 0, NULL);
    }
    needs_separator = false;
}

HMENU submenu_handle(void) {
    return submenu;
}

void submenu_tick(int command, bool ticked) {
    CheckMenuItem(submenu, (UINT)command, ticked ? MF_CHECKED : MF_UNCHECKED);
}

void submenu_enable(int command, bool enabled) {
    EnableMenuItem(submenu, (UINT)command, (UINT)(enabled ? MF_ENABLED : MF_GRAYED));
}
