// Puts one item that works in place of those that need the old help files, and takes over About.
// It goes by position, since the ids differ between builds: Help is the last menu, with the item of
// F1 first and About last.
#include "patches/common/help.h"

#include "patches/common/commands.h"
#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/common/help_page.h"
#include "patches/common/labels.h"
#include "patches/common/menu.h"
#include "patches/common/sites.h"
#include "patches/common/words.h"

enum { ABOUT_WIDTH = 200, ABOUT_GAME_BUTTON = 100 };

extern HWND main_window;
extern const char patcher_version[], patcher_patches[];

static HMENU help_menu;
static int own_id, contents_id, about_id;

static void show_help(void) {
    game_waits(true);
    show_help_page(main_window, game_rules());
    game_waits(false);
}

static void insert_item(void) {
    WCHAR text[LABEL_ROOM];
    write_label(text, word(WORD_HOW_TO_PLAY), VK_F1);
    insert_among_own(help_menu, 0, MF_STRING, (UINT_PTR)own_id, text);
}

static bool is_separator(int position) {
    return GetMenuState(help_menu, (UINT)position, MF_BYPOSITION) & MF_SEPARATOR;
}

// Last, so that F1 stays with a mod that has taken it.
WRAPPER_FOR(add_commands, void, add_help, (void)) {
    next_add_help();
    own_id = command_add(
        &(Command){.hint = word(WORD_HOW_TO_PLAY_HINT), .key = VK_F1, .run = show_help});
    help_menu = GetSubMenu(commands_bar(), GetMenuItemCount(commands_bar()) - 1);
    int about = GetMenuItemCount(help_menu) - 1;
    while (about > 0 && is_separator(about)) {
        about--;
    }
    about_id = LOWORD(GetMenuItemID(help_menu, about));
    contents_id = about > 0 ? LOWORD(GetMenuItemID(help_menu, 0)) : own_id;
    for (; about > 0 && !is_separator(0); about--) {
        DeleteMenu(help_menu, 0, MF_BYPOSITION);
    }
    insert_item();
}

WRAPPER_FOR(language_changed, void, rename_help, (void)) {
    DeleteMenu(help_menu, 0, MF_BYPOSITION);
    insert_item();
    next_rename_help();
}

static void add_paragraph(const WCHAR *text) {
    Box box = {DIALOG_MARGIN, dialog_bottom() + DIALOG_MARGIN, ABOUT_WIDTH, 0};
    dialog_add((Control){LABEL, NO_ID, box, SS_NOPREFIX, text});
}

// Windows' own About box has room for two lines of a program's, so ours comes before it.
// Returns whether the player asks for that one too.
static bool show_about(void) {
    static WCHAR fact[1024], text[COUNT_OF(fact) + LABEL_ROOM];
    dialog_begin(word(WORD_ABOUT_TITLE));
    wsprintfW(fact, L"%.1000hs", patcher_version);
    FORMAT(text, word(WORD_ABOUT_VERSION), game_title(), fact);
    add_paragraph(text);
    wsprintfW(fact, L"%.1000hs", patcher_patches);
    FORMAT(text, word(WORD_ABOUT_PATCHES), fact);
    add_paragraph(text);
    Button buttons[] = {{IDOK, word(WORD_OK)}, {ABOUT_GAME_BUTTON, word(WORD_ABOUT_GAME)}};
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    game_waits(true);
    INT_PTR answer = dialog_run(main_window, dialog_of_buttons);
    game_waits(false);
    return answer == ABOUT_GAME_BUTTON;
}

WRAPPER_FOR(window_proc, LRESULT, serve_help, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_HELP) {
        return TRUE; // Windows sends it after F1, and Solitaire would seek its help file.
    }
    if (message == WM_COMMAND && LOWORD(w) == contents_id) {
        w = (WPARAM)own_id; // The game's accelerator for F1 sends the id of the item that is gone.
    } else if (message == WM_COMMAND && LOWORD(w) == about_id && !show_about()) {
        return 0;
    }
    return next_serve_help(window, message, w, l);
}
