// Makes the first click open an area.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/redeal.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/word_names.h"

WRAPPER_FOR(deal_around, enum contest, opening_deal_around,
            (struct deal_field * field, int x, int y, struct deal_random *random)) {
    if (chosen_dealing != CONTEST_OPENING) {
        return next_opening_deal_around(field, x, y, random);
    }
    deal_opening(field, x, y, random);
    return CONTEST_OPENING;
}

WRAPPER_FOR(add_commands, void, opening_add_commands, (void)) {
    offer_dealing(CONTEST_OPENING, L"Opening", WORD_OPENING, WORD_OPENING_HINT);
    next_opening_add_commands();
}
