// Makes the first click open an area.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/redeal.h"
#include "patches/winmine/word_names.h"

static bool is_on = true;

WRAPPER_FOR(deal_around, enum contest, opening_deal_around,
            (struct deal_field * field, int x, int y, struct deal_random *random)) {
    if (!is_on) {
        return next_opening_deal_around(field, x, y, random);
    }
    deal_opening(field, x, y, random);
    return CONTEST_OPENING;
}

WRAPPER_FOR(add_commands, void, opening_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_OPENING),
                           .hint = word(WORD_OPENING_HINT),
                           .group = GROUP_RULES,
                           .is_on = &is_on,
                           .setting = L"Opening"});
    next_opening_add_commands();
}
