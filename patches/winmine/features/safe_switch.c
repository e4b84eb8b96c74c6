// Gives `safe` its switch and its line below the field, when another patch brings the menu.
#include "patches/common/commands.h"
#include "patches/winmine/features/safe.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

static bool is_on = true;

static void follow_switch(void) {
    safe_is_off = !is_on;
}

WRAPPER_FOR(write_footer, void, safe_write_footer, (void)) {
    if (mine_hits && face == FACE_WON) {
        footer_say(word(WORD_HIT_NO_RECORD), mine_hits);
        return;
    }
    if (mine_hits || (is_on && game_is_in_play())) {
        footer_say(word(WORD_MINES_HIT), mine_hits);
    }
    next_safe_write_footer();
}

WRAPPER_FOR(add_commands, void, safe_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_SAFE),
                           .hint = word(WORD_SAFE_HINT),
                           .group = GROUP_RULES,
                           .run = follow_switch,
                           .is_on = &is_on,
                           .setting = L"Safe"});
    follow_switch();
    next_safe_add_commands();
}
