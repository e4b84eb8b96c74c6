// Deals boards that need no guess, and says so in the title when it could not.
#include "patches/winmine/menu.h"
#include "patches/winmine/redeal.h"
#include "patches/winmine/winmine.h"

// It goes first, since a small window shows only the start of its title.
#define WARNING L"Guesswork - "
enum { WARNING_LENGTH = COUNT_OF(WARNING) - 1, TITLE_CAPACITY = 64 };

static bool is_off;
static bool is_warning;
static WCHAR title[WARNING_LENGTH + TITLE_CAPACITY] = WARNING;

static void show_warning(bool shown) {
    if (shown == is_warning) {
        return;
    }
    is_warning = shown;
    WCHAR *own_title = title + WARNING_LENGTH;
    if (shown) {
        GetWindowTextW(main_window, own_title, TITLE_CAPACITY);
    }
    SetWindowTextW(main_window, shown ? title : own_title);
}

WRAPPER(enum contest, no_guess_deal_around,
        (struct deal_field * field, int x, int y, struct deal_random *random)) {
    static struct deal_workspace workspace;
    if (is_off) {
        return next_no_guess_deal_around(field, x, y, random);
    }
    bool proven = deal_no_guess(&workspace, field, x, y, random);
    show_warning(!proven);
    return proven ? CONTEST_NO_GUESS : CONTEST_OPENING;
}

WRAPPER(void, no_guess_new_game, (void)) {
    show_warning(false);
    next_no_guess_new_game();
}

WRAPPER(void, no_guess_fill_menu, (void)) {
    static const struct menu_switch item = {COMMAND_NO_GUESS, L"&No Guessing", L"NoGuess", &is_off};
    menu_add_switch(&item);
    next_no_guess_fill_menu();
}
