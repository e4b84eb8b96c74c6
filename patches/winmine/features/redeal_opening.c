// Makes the first click open an area.
#include "patches/winmine/helpers/menu.h"
#include "patches/winmine/helpers/redeal.h"

static bool is_off;

WRAPPER(enum contest, opening_deal_around,
        (struct deal_field * field, int x, int y, struct deal_random *random)) {
    if (is_off) {
        return next_opening_deal_around(field, x, y, random);
    }
    deal_opening(field, x, y, random);
    return CONTEST_OPENING;
}

WRAPPER(void, opening_fill_menu, (void)) {
    static const struct menu_switch item = {COMMAND_OPENING, L"&Opening", L"Opening", &is_off};
    menu_add_switch(&item);
    next_opening_fill_menu();
}
