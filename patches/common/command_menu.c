// Puts the items that patches add in the menu, and ticks, greys and runs them.
#include "patches/common/commands.h"
#include "patches/common/labels.h"
#include "patches/common/menu.h"
#include "patches/common/settings.h"
#include "patches/common/sites.h"
#include "patches/common/submenu.h"
#include "patches/common/words.h"

enum { GROUP_LANGUAGE = 90, KEY_WAS_DOWN = 1 << 30 };

static HMENU menu_bar;

HOOK_END(add_commands, void, do_nothing_more, (void)) {
}

HMENU commands_bar(void) {
    return menu_bar;
}

// Building the menu.

// Returns whether `menu`, or a submenu of it, has the game's item.
static bool insert_after(HMENU menu, const Command *command, const WCHAR *text) {
    for (int i = 0; menu && i < GetMenuItemCount(menu); i++) {
        if (GetMenuItemID(menu, i) == (UINT)command->after) {
            while (command_with_id((int)GetMenuItemID(menu, i + 1))) {
                i++; // past those of ours that already stand there
            }
            insert_among_own(menu, i + 1, MF_STRING, (UINT_PTR)command_id(command), text);
            return true;
        }
        if (insert_after(GetSubMenu(menu, i), command, text)) {
            return true;
        }
    }
    return false;
}

static void add_group(int group) {
    bool is_first = true;
    const WCHAR *inner_label = NULL;
    HMENU inner = NULL;
    for (int i = 0; command_at(i); i++) {
        const Command *command = command_at(i);
        if (command->group != group || !command->label) {
            continue;
        }
        WCHAR text[LABEL_ROOM];
        write_label(text, command->label, command->key);
        if (command->after && insert_after(menu_bar, command, text)) {
            continue;
        }
        if (is_first) {
            submenu_add_separator();
        }
        is_first = false;
        if (command->submenu != inner_label) {
            inner_label = command->submenu;
            inner = inner_label ? submenu_add_menu(inner_label) : NULL;
        }
        if (inner) {
            AppendMenuW(inner, MF_STRING, (UINT_PTR)command_id(command), text);
        } else {
            submenu_add(command_id(command), text);
        }
    }
}

// Returns false for an item that is not ours to name.
static bool write_name_of(WCHAR text[LABEL_ROOM], HMENU menu, int position) {
    HMENU inner = GetSubMenu(menu, position);
    const Command *command =
        command_with_id((int)(inner ? GetMenuItemID(inner, 0) : GetMenuItemID(menu, position)));
    const WCHAR *label = NULL;
    if (inner && inner == submenu_handle()) {
        label = word(WORD_EXTRAS);
    } else if (command) {
        label = inner ? command->submenu : command->label;
    }
    if (label) {
        write_label(text, label, inner ? 0 : command->key);
    }
    return label;
}

static void rename_items(HMENU menu, bool is_in_extras) {
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        WCHAR text[LABEL_ROOM];
        HMENU inner = GetSubMenu(menu, i);
        if (inner) {
            rename_items(inner, is_in_extras || inner == submenu_handle());
        }
        if (!write_name_of(text, menu, i)) {
            continue;
        }
        UINT kind = inner ? MF_POPUP : MF_STRING;
        UINT_PTR item = inner ? (UINT_PTR)inner : GetMenuItemID(menu, i);
        RemoveMenu(menu, (UINT)i, MF_BYPOSITION);
        if (is_in_extras) {
            InsertMenuW(menu, (UINT)i, MF_BYPOSITION | kind, item, text);
        } else {
            insert_among_own(menu, i, kind, item, text);
        }
    }
}

// Or else the access keys of the former language would displace those of the new one.
static void clear_names(HMENU menu) {
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        WCHAR text[LABEL_ROOM];
        HMENU inner = GetSubMenu(menu, i);
        if (write_name_of(text, menu, i)) {
            UINT_PTR item = inner ? (UINT_PTR)inner : GetMenuItemID(menu, i);
            RemoveMenu(menu, (UINT)i, MF_BYPOSITION);
            InsertMenuW(menu, (UINT)i, MF_BYPOSITION | (inner ? MF_POPUP : MF_STRING), item, L" ");
        }
    }
}

static void change_language(void) {
    words_load();
    language_changed();
    clear_names(GetSubMenu(menu_bar, 0));
    rename_items(menu_bar, false);
}

void commands_start(HMENU bar) {
    menu_bar = bar;
    submenu_create(bar);
    add_commands();
    if (words_are_translated()) {
        command_add(&(Command){.label = word(WORD_ENGLISH),
                               .hint = word(WORD_ENGLISH_HINT),
                               .group = GROUP_LANGUAGE,
                               .run = change_language,
                               .is_on = &words_in_english,
                               .setting = ENGLISH_SETTING});
    }
    for (int group = 1; group <= GROUP_COUNT; group++) {
        add_group(group);
    }
}

// Serving it.

static bool can_run(const Command *command) {
    return game_takes_commands() && (!command->is_available || command->is_available());
}

static bool is_ticked(const Command *command) {
    return command->choice ? *command->choice == command->value : command->is_on && *command->is_on;
}

static void update_items(void) {
    for (int i = 0; command_at(i); i++) {
        const Command *command = command_at(i);
        UINT id = (UINT)command_id(command);
        CheckMenuItem(menu_bar, id, is_ticked(command) ? MF_CHECKED : MF_UNCHECKED);
        EnableMenuItem(menu_bar, id, (UINT)(can_run(command) ? MF_ENABLED : MF_GRAYED));
    }
}

static void run(const Command *command) {
    if (command->choice) {
        *command->choice = command->value;
    } else if (command->is_on) {
        *command->is_on = !*command->is_on;
        if (command->setting) {
            settings_write(settings_key, command->setting, *command->is_on);
        }
    }
    if (command->run) {
        command->run();
    }
}

static const Command *find_pressed(WPARAM code, LPARAM details) {
    // With Alt down too it is AltGr, which types a letter.
    if (GetKeyState(VK_MENU) < 0) {
        return NULL;
    }
    const Command *command =
        command_with_key((int)code | (GetKeyState(VK_CONTROL) < 0 ? WITH_CTRL : 0) |
                         (GetKeyState(VK_SHIFT) < 0 ? WITH_SHIFT : 0));
    return command && (command->key & MAY_REPEAT || !(details & KEY_WAS_DOWN)) ? command : NULL;
}

WRAPPER_FOR(window_proc, LRESULT, serve_commands, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    const Command *command =
        message == WM_KEYDOWN ? find_pressed(w, l) : command_with_id(LOWORD(w));
    if (message == WM_INITMENU) {
        update_items();
    } else if (command && message == WM_MENUSELECT) {
        // The game would look for a string resource of this id, and show what is on its stack.
        show_command_hint(command->hint ? command->hint : L"");
        return 0;
    } else if (command && (message == WM_COMMAND || message == WM_KEYDOWN) && can_run(command)) {
        run(command);
        return 0;
    }
    return next_serve_commands(window, message, w, l);
}
