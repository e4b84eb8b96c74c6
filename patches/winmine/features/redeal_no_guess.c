// Deals boards that need no guess, and warns when it could not.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/redeal.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/word_names.h"

WRAPPER_FOR(deal_around, enum contest, no_guess_deal_around,
            (struct deal_field * field, int x, int y, struct deal_random *random)) {
    static struct deal_workspace workspace;
    if (chosen_dealing != CONTEST_NO_GUESS) {
        return next_no_guess_deal_around(field, x, y, random);
    }
    if (deal_no_guess(&workspace, field, x, y, random)) {
        return CONTEST_NO_GUESS;
    }
    this_round.is_guesswork = true;
    return CONTEST_OPENING;
}

WRAPPER_FOR(add_commands, void, no_guess_add_commands, (void)) {
    offer_dealing(CONTEST_NO_GUESS, L"NoGuess", WORD_NO_GUESS, WORD_NO_GUESS_HINT);
    next_no_guess_add_commands();
}
