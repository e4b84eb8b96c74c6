// Gives the game's three levels keys. They need Ctrl, since a slip would end the game in progress.
#include "patches/common/commands.h"
#include "patches/common/labels.h"
#include "patches/common/menu.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/word_names.h"

static void choose(int which_level) {
    PostMessageW(main_window, WM_COMMAND, (WPARAM)(MENU_FIRST_LEVEL + which_level), 0);
}

static void choose_beginner(void) {
    choose(LEVEL_BEGINNER);
}

static void choose_intermediate(void) {
    choose(LEVEL_INTERMEDIATE);
}

static void choose_expert(void) {
    choose(LEVEL_EXPERT);
}

static int key_of(int which_level) {
    return ('1' + which_level) | WITH_CTRL;
}

static void name_key(int which_level) {
    UINT id = (UINT)(MENU_FIRST_LEVEL + which_level);
    WCHAR label[LABEL_ROOM] = L"", text[LABEL_ROOM];
    int length = GetMenuStringW(menu_bar, id, label, COUNT_OF(label), MF_BYCOMMAND);
    for (int i = 0; i < length; i++) {
        if (label[i] == L'\t') {
            label[i] = 0;
        }
    }
    write_label(text, label, key_of(which_level));
    UINT tick = GetMenuState(menu_bar, id, MF_BYCOMMAND) & MF_CHECKED;
    ModifyMenuW(menu_bar, id, MF_BYCOMMAND | MF_STRING | tick, id, text);
}

WRAPPER_FOR(language_changed, void, rename_level_keys, (void)) {
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        name_key(i);
    }
    next_rename_level_keys();
}

WRAPPER_FOR(add_commands, void, level_keys_add_commands, (void)) {
    static void (*const runs[LEVEL_CUSTOM])(void) = {choose_beginner, choose_intermediate,
                                                     choose_expert};
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        command_add(&(Command){.hint = word(WORD_LEVEL_HINT), .key = key_of(i), .run = runs[i]});
        name_key(i);
    }
    next_level_keys_add_commands();
}
