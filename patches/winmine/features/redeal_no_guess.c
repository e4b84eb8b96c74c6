// Deals boards that need no guess, and warns when it could not.
#include "patches/common/commands.h"
#include "patches/winmine/features/warning.h"
#include "patches/winmine/helpers/redeal.h"
#include "patches/winmine/word_names.h"

static bool is_on = true;

WRAPPER_FOR(deal_around, enum contest, no_guess_deal_around,
            (struct deal_field * field, int x, int y, struct deal_random *random)) {
    static struct deal_workspace workspace;
    if (!is_on) {
        return next_no_guess_deal_around(field, x, y, random);
    }
    if (deal_no_guess(&workspace, field, x, y, random)) {
        return CONTEST_NO_GUESS;
    }
    warn_of_guesswork();
    return CONTEST_OPENING;
}

WRAPPER_FOR(add_commands, void, no_guess_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_NO_GUESS),
                           .hint = word(WORD_NO_GUESS_HINT),
                           .group = GROUP_RULES,
                           .is_on = &is_on,
                           .setting = L"NoGuess"});
    next_no_guess_add_commands();
}
