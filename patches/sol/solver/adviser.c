// Follows a plan for as long as the player does, and otherwise searches for a new one.
#include "patches/sol/solver/adviser.h"

#include "patches/sol/solver/steps.h"
#include "patches/sol/solver/stuck.h"

enum { QUICK_BUDGET = 20000 };

typedef struct {
    KlondikeAdviser *adviser;
    KlondikeSolver *solver;
    const KlondikeGame *game;
    const volatile bool *stop;
} Question;

static bool is_stopped(const Question *question) {
    return question->stop && *question->stop;
}

static int worth_of(const Question *question, const KlondikeRoute *route) {
    return klondike_worth(&question->adviser->bench, question->game, route->moves, route->count);
}

static void polish(const Question *question, KlondikeRoute *route) {
    klondike_polish(&question->adviser->bench, question->game, route, question->stop);
}

// Sets `rest` to the best ending of the last winning route, and returns whether that wins. It often
// does after undos and harmless moves of the player's own, and may have been hard to find.
static bool resume_last_win(const Question *question, KlondikeRoute *rest) {
    const KlondikeRoute *route = &question->adviser->last_win;
    int best_worth = 0;
    int best_start = 0;
    for (int start = 0; start <= route->count; start++) {
        int worth = klondike_worth(&question->adviser->bench, question->game, &route->moves[start],
                                   route->count - start);
        if (worth > best_worth) {
            best_worth = worth;
            best_start = start;
        }
    }
    rest->count = 0;
    for (int i = best_start; i < route->count; i++) {
        rest->moves[rest->count++] = route->moves[i];
    }
    return klondike_worth_is_a_win(best_worth);
}

// If the game is solved, adviser->best is the polished route.
static KlondikeOutcome seek_win(const Question *question) {
    KlondikeRoute *best = &question->adviser->best;
    KlondikeRoute *found = &question->adviser->found;
    KlondikeQuest quick = {KLONDIKE_SHORT_WIN, QUICK_BUDGET, question->stop};
    KlondikeOutcome outcome = klondike_search(question->solver, question->game, quick, found);
    if (resume_last_win(question, best)) {
        polish(question, best);
        polish(question, found);
        if (worth_of(question, found) > worth_of(question, best)) {
            *best = *found;
        }
        return KLONDIKE_SOLVED;
    }
    if (outcome == KLONDIKE_OUT_OF_BUDGET) {
        outcome = klondike_decide(question->solver, question->game, question->stop, found);
    }
    *best = *found;
    polish(question, best);
    return outcome;
}

// Adds to the route whatever a search from its end can gain, and returns whether that is anything.
static bool extend(const Question *question, KlondikeRoute *route) {
    KlondikeRoute *found = &question->adviser->found;
    KlondikeQuest quest = {KLONDIKE_ANY_PROGRESS, QUICK_BUDGET, question->stop};
    int worth = worth_of(question, route);
    klondike_search(question->solver, &question->adviser->bench.end, quest, found);
    int count = route->count;
    for (int i = 0; i < found->count && route->count < KLONDIKE_MAX_MOVES; i++) {
        route->moves[route->count++] = found->moves[i];
    }
    if (worth_of(question, route) > worth) {
        return true;
    }
    route->count = count;
    return false;
}

// Sets adviser->best to the route that gets furthest. It goes on to the very end, because a second
// plan might start by moving the card that the first moved last.
static void seek_progress(const Question *question) {
    KlondikeRoute *best = &question->adviser->best;
    best->count = 0;
    while (!is_stopped(question) && extend(question, best)) {
        polish(question, best);
    }
}

// Returns whether the best route wins, and has so become the winning plan.
static bool adopt_if_winning(const Question *question) {
    KlondikeAdviser *adviser = question->adviser;
    if (is_stopped(question) || !klondike_worth_is_a_win(worth_of(question, &adviser->best))) {
        return false;
    }
    if (!klondike_make_plan(&adviser->winning, question->game, &adviser->best)) {
        adviser->winning.start = (KlondikeGame){0};
        return false;
    }
    adviser->last_win = adviser->best;
    return true;
}

static void make_plan(const Question *question) {
    KlondikeAdviser *adviser = question->adviser;
    KlondikeOutcome outcome = seek_win(question);
    if (adopt_if_winning(question)) {
        return;
    }
    int done = klondike_steps_done(&adviser->furthest, question->game);
    if (done == KLONDIKE_OFF_PLAN) {
        seek_progress(question);
        if (adopt_if_winning(question) || is_stopped(question)) {
            return;
        }
        klondike_make_plan(&adviser->furthest, question->game, &adviser->best);
        adviser->lost_from = KLONDIKE_OFF_PLAN;
        done = 0;
    }
    if (outcome == KLONDIKE_LOST) {
        adviser->lost_from = done;
    }
}

static KlondikeAdvice next_step(const KlondikePlan *plan, int done, KlondikeOutlook outlook) {
    KlondikeAdvice advice = {.outlook = outlook, .has_step = done < plan->line.count};
    if (advice.has_step) {
        advice.step = plan->line.steps[done];
    }
    return advice;
}

// Legal steps from a lost game lead only to lost games, so a proof holds for the rest of its plan.
static KlondikeAdvice advice_from_plans(const KlondikeAdviser *adviser, const KlondikeGame *game) {
    int done = klondike_steps_done(&adviser->winning, game);
    if (done != KLONDIKE_OFF_PLAN) {
        return next_step(&adviser->winning, done, KLONDIKE_CAN_BE_WON);
    }
    done = klondike_steps_done(&adviser->furthest, game);
    if (done == KLONDIKE_OFF_PLAN) {
        return (KlondikeAdvice){.outlook = KLONDIKE_NO_ANSWER};
    }
    KlondikeAdvice advice = next_step(&adviser->furthest, done, KLONDIKE_NO_WIN_FOUND);
    advice.is_proven_lost = adviser->lost_from != KLONDIKE_OFF_PLAN && done >= adviser->lost_from;
    return advice;
}

KlondikeAdvice klondike_advise(KlondikeAdviser *adviser, KlondikeSolver *solver,
                               const KlondikeGame *game, const volatile bool *stop) {
    if (klondike_is_stuck(game)) {
        return (KlondikeAdvice){.outlook = KLONDIKE_NO_MOVE_LEFT, .is_proven_lost = true};
    }
    KlondikeAdvice advice = advice_from_plans(adviser, game);
    if (advice.outlook == KLONDIKE_CAN_BE_WON || advice.is_proven_lost) {
        return advice;
    }
    make_plan(&(Question){adviser, solver, game, stop});
    return advice_from_plans(adviser, game);
}
