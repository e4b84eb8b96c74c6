// The Extras submenu itself, added at run time so that resources stay as they are. Patches reach it
// through commands.h. Mods made for version 1.0 call these functions directly, so they stay.
#ifndef PATCHES_COMMON_SUBMENU_H
#define PATCHES_COMMON_SUBMENU_H

#include "patches/common/payload.h"

// With its first item the submenu appears in the first menu of `bar`, above Exit and its separator.
// It goes by position, since the words differ between editions. Call this once, before the others.
void submenu_create(HMENU bar);

// Appends an item that sends WM_COMMAND with `command`.
void submenu_add(int command, const WCHAR *text);

// Appends an empty menu, and returns it.
HMENU submenu_add_menu(const WCHAR *text);

// Appends a separator, unless it would come first or follow another.
void submenu_add_separator(void);

// NULL while it has no item.
HMENU submenu_handle(void);

void submenu_tick(int command, bool ticked);

// Greys an item, or makes it available again.
void submenu_enable(int command, bool enabled);

#endif
