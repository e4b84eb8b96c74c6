// Gives `safe` its switch, when another patch brings the menu.
#include "patches/winmine/features/safe.h"
#include "patches/winmine/helpers/menu.h"

WRAPPER(void, safe_fill_menu, (void)) {
    static const struct menu_switch item = {COMMAND_SAFE, L"&Safe Mines", L"Safe", &safe_is_off};
    menu_add_switch(&item);
    next_safe_fill_menu();
}
