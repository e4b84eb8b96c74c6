// Deals boards that need no guess, and warns when it could not.
#include "patches/winmine/features/warning.h"
#include "patches/winmine/helpers/menu.h"
#include "patches/winmine/helpers/redeal.h"

static bool is_off;

WRAPPER(enum contest, no_guess_deal_around,
        (struct deal_field * field, int x, int y, struct deal_random *random)) {
    static struct deal_workspace workspace;
    if (is_off) {
        return next_no_guess_deal_around(field, x, y, random);
    }
    if (deal_no_guess(&workspace, field, x, y, random)) {
        return CONTEST_NO_GUESS;
    }
    warn_of_guesswork();
    return CONTEST_OPENING;
}

WRAPPER(void, no_guess_fill_menu, (void)) {
    static const struct menu_switch item = {COMMAND_NO_GUESS, L"&No Guessing", L"NoGuess", &is_off};
    menu_add_switch(&item);
    next_no_guess_fill_menu();
}
