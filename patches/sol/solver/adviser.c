// Takes the best of the routes that are remembered and those that ever wider searches find.
#include "patches/sol/solver/adviser.h"

#include "patches/sol/solver/stuck.h"

enum { QUICK_BUDGET = 20000 };

typedef struct {
    KlondikeAdviser *adviser;
    const KlondikeGame *game;
    int worth; // Of the best route so far, whose first step is in `advice`.
    KlondikeAdvice advice;
} Choice;

static bool consider(Choice *choice, const KlondikeMove *moves, int count) {
    KlondikeBench *bench = &choice->adviser->bench;
    int worth = klondike_worth(bench, choice->game, moves, count);
    if (worth <= choice->worth) {
        return false;
    }
    choice->worth = worth;
    choice->advice = (KlondikeAdvice){
        .outlook = klondike_worth_is_a_win(worth) ? KLONDIKE_CAN_BE_WON : KLONDIKE_NO_WIN_FOUND,
        .has_step = bench->line.count > 0,
        .step = bench->line.steps[0],
    };
    return true;
}

// The player may stand anywhere along it, after hints, undos and harmless moves of their own. And
// if it comes back to this position, what follows is better than the whole.
static bool consider_route(Choice *choice, const KlondikeRoute *route) {
    bool is_best = false;
    for (int done = 0; done <= route->count; done++) {
        is_best |= consider(choice, &route->moves[done], route->count - done);
    }
    return is_best;
}

static bool has_win(const Choice *choice) {
    return choice->advice.outlook == KLONDIKE_CAN_BE_WON;
}

static void consider_search(Choice *choice, KlondikeSolver *solver, KlondikeQuest quest) {
    KlondikeAdviser *adviser = choice->adviser;
    KlondikeRoute *found = &adviser->found;
    klondike_search(solver, choice->game, quest, found);
    if (quest.stop && *quest.stop) {
        return;
    }
    klondike_polish(&adviser->bench, choice->game, found);
    if (consider_route(choice, found)) {
        *(has_win(choice) ? &adviser->winning : &adviser->promising) = *found;
    }
}

KlondikeAdvice klondike_advise(KlondikeAdviser *adviser, KlondikeSolver *solver,
                               const KlondikeGame *game, const volatile bool *stop) {
    if (klondike_is_stuck(game)) {
        return (KlondikeAdvice){.outlook = KLONDIKE_NO_MOVE_LEFT};
    }
    Choice choice = {.adviser = adviser, .game = game};
    consider_route(&choice, &adviser->winning);
    // If the player has made the old way longer, a new one may be shorter.
    if (!has_win(&choice) || choice.worth < adviser->last_worth) {
        consider_search(&choice, solver, (KlondikeQuest){KLONDIKE_SHORT_WIN, QUICK_BUDGET, stop});
    }
    if (!has_win(&choice)) {
        consider_search(&choice, solver,
                        (KlondikeQuest){KLONDIKE_ANY_WIN, KLONDIKE_ADVICE_BUDGET, stop});
    }
    if (!has_win(&choice)) {
        consider_route(&choice, &adviser->promising);
        consider_search(&choice, solver,
                        (KlondikeQuest){KLONDIKE_ANY_PROGRESS, QUICK_BUDGET, stop});
    }
    adviser->last_worth = choice.worth;
    return choice.advice;
}
