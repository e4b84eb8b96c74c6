// Gives `safe` its switch and its line below the field, when another patch brings the menu.
#include "patches/common/commands.h"
#include "patches/winmine/features/safe.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/winmine.h"

static bool is_on = true;

static void follow_switch(void) {
    safe_is_off = !is_on;
}

WRAPPER_FOR(write_footer, void, safe_write_footer, (void)) {
    if (mine_hits && face == FACE_WON) {
        footer_say(L"No record. Mines hit: %d", mine_hits);
        return;
    }
    if (mine_hits || (is_on && game_is_in_play())) {
        footer_say(L"Mines hit: %d", mine_hits);
    }
    next_safe_write_footer();
}

WRAPPER_FOR(add_commands, void, safe_add_commands, (void)) {
    command_add(
        &(Command){L"&Safe Mines", .group = GROUP_RULES, follow_switch, .is_on = &is_on, L"Safe"});
    follow_switch();
    next_safe_add_commands();
}
