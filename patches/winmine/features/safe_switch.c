// Gives `safe` its switch, when another patch brings the menu.
#include "patches/common/commands.h"
#include "patches/winmine/features/safe.h"

static bool is_on = true;

static void follow_switch(void) {
    safe_is_off = !is_on;
}

WRAPPER_FOR(add_commands, void, safe_add_commands, (void)) {
    command_add(
        &(Command){L"&Safe Mines", .group = GROUP_RULES, follow_switch, .is_on = &is_on, L"Safe"});
    follow_switch();
    next_safe_add_commands();
}
