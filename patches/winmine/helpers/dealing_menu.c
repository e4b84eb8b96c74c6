// Lets the player choose one way of dealing, below the levels, and remembers it.
#include "patches/common/commands.h"
#include "patches/common/menu.h"
#include "patches/common/settings.h"
#include "patches/winmine/helpers/redeal.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static int choice, first_item;
static const WCHAR *settings[CONTEST_NONE];

// The settings were once two switches, of which No Guessing came first. They still mean that.
static void follow_choice(void) {
    chosen_dealing = (enum contest)choice;
    for (int dealing = CONTEST_OPENING; dealing < CONTEST_NONE; dealing++) {
        if (settings[dealing]) {
            settings_write(settings_key, settings[dealing], dealing <= choice);
        }
    }
}

static int add_item(enum contest dealing, int label, int hint) {
    return command_add(&(Command){.label = word(label),
                                  .hint = word(hint),
                                  .after = MENU_CUSTOM,
                                  .run = follow_choice,
                                  .choice = &choice,
                                  .value = (int)dealing});
}

void offer_dealing(enum contest dealing, const WCHAR *setting, int label, int hint) {
    if (!first_item) {
        first_item = add_item(CONTEST_CLASSIC, WORD_CLASSIC, WORD_CLASSIC_HINT);
    }
    add_item(dealing, label, hint);
    settings[dealing] = setting;
    if (settings_read(settings_key, setting, false, true, true)) {
        chosen_dealing = dealing;
        choice = (int)dealing;
    }
}

// The items are in the menu by the time that the window is made.
WRAPPER_FOR(window_proc, LRESULT, set_dealings_apart,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_CREATE && first_item) {
        InsertMenuW(menu_bar, (UINT)first_item, MF_BYCOMMAND | MF_SEPARATOR, 0, NULL);
    }
    return next_set_dealings_apart(window, message, wparam, lparam);
}
