// Searches a game under the easiest rules first, and then under its own.
#include "patches/sol/solver/decide.h"

enum { EASY_BUDGET = KLONDIKE_BUDGET / 8 };

// Single draws with no limit reach every talon card at any time, so they allow every line that
// other rules do, and a game that is lost with them is lost under any rules. That is much quicker
// to prove, because the order of the talon no longer matters.
static bool is_lost_under_easiest_rules(KlondikeSolver *solver, const KlondikeGame *game,
                                        const volatile bool *stop, KlondikeRoute *route) {
    KlondikeGame easy = *game;
    easy.rules = KLONDIKE_DRAW1;
    KlondikeQuest quest = {KLONDIKE_ANY_WIN, EASY_BUDGET, stop};
    return klondike_search(solver, &easy, quest, route) == KLONDIKE_LOST;
}

KlondikeOutcome klondike_decide(KlondikeSolver *solver, const KlondikeGame *game,
                                const volatile bool *stop, KlondikeRoute *route) {
    if (game->rules != KLONDIKE_DRAW1 && is_lost_under_easiest_rules(solver, game, stop, route)) {
        return KLONDIKE_LOST;
    }
    KlondikeQuest quest = {KLONDIKE_ANY_WIN, KLONDIKE_BUDGET, stop};
    return klondike_search(solver, game, quest, route);
}
