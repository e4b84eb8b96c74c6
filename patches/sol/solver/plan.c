// Makes a plan from a route, and finds a game's place in it.
#include "patches/sol/solver/plan.h"

#include "patches/sol/solver/checker.h"
#include "patches/sol/solver/steps.h"
#include "patches/sol/solver/tidy.h"

#include <string.h>

bool klondike_make_plan(KlondikePlan *plan, const KlondikeGame *game, const KlondikeRoute *route) {
    KlondikeLine *line = &plan->line;
    KlondikeGame played = *game;
    klondike_spell(&played, route->moves, route->count, line);
    klondike_tidy(line);

    plan->start = played = *game;
    int accepted = 0;
    while (accepted < line->count && klondike_play(&played, line->steps[accepted])) {
        accepted++;
    }
    line->count = accepted;
    return klondike_is_won(&played);
}

static bool is_same_pile(const KlondikePile *one, const KlondikePile *other) {
    return one->count == other->count && one->face_down == other->face_down &&
           memcmp(one->cards, other->cards, (size_t)one->count * sizeof *one->cards) == 0;
}

// Only Vegas with draws of three both allows recycles and counts them.
static bool is_same_game(const KlondikeGame *one, const KlondikeGame *other) {
    if (one->rules != other->rules ||
        (one->rules == KLONDIKE_VEGAS3 && one->recycles != other->recycles)) {
        return false;
    }
    for (int pile = 0; pile < KLONDIKE_PILES; pile++) {
        if (!is_same_pile(&one->layout.piles[pile], &other->layout.piles[pile])) {
            return false;
        }
    }
    return true;
}

// The last match counts, so that even a line with a loop in it would not be followed in a circle.
int klondike_steps_done(const KlondikePlan *plan, const KlondikeGame *game) {
    KlondikeGame played = plan->start;
    int done = is_same_game(&played, game) ? 0 : KLONDIKE_OFF_PLAN;
    for (int i = 0; i < plan->line.count; i++) {
        klondike_play(&played, plan->line.steps[i]);
        if (is_same_game(&played, game)) {
            done = i + 1;
        }
    }
    return done;
}
