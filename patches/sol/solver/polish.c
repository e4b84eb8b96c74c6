// Walks along a route, and at each move tries small changes to the rest of it.
#include "patches/sol/solver/polish.h"

#include "patches/sol/solver/steps.h"
#include "patches/sol/solver/tidy.h"

enum { WORTH_OF_PROGRESS = KLONDIKE_MAX_STEPS * (1 + KLONDIKE_FETCH_CLICKS) + 1, NO_MOVE = -1 };

// A line may take this many more clicks to avoid a repeat (see count_repeats).
enum { REPEAT_CLICKS = 30 };

// A route from move `first` on, which is to be played from bench->midway.
typedef struct {
    KlondikeBench *bench;
    KlondikeRoute *route;
    int first;
    int worth;
    bool minds_repeats; // Whether they are taken off the worth.
} Rest;

static int progress_of(const KlondikeLayout *layout) {
    int unplayed = layout->piles[KLONDIKE_WASTE].count;
    int home = 0;
    for (int pile = 0; pile < KLONDIKE_PILES; pile++) {
        unplayed += layout->piles[pile].face_down;
    }
    for (int pile = KLONDIKE_FOUNDATION; pile < KLONDIKE_TABLEAU; pile++) {
        home += layout->piles[pile].count;
    }
    return klondike_progress(unplayed, home);
}

static int clicks_of(const KlondikeLine *line) {
    int clicks = line->count;
    for (const KlondikeStep *step = line->steps; step < line->steps + line->count; step++) {
        if (step->from >= KLONDIKE_FOUNDATION && step->from < KLONDIKE_TABLEAU) {
            clicks += KLONDIKE_FETCH_CLICKS;
        }
    }
    return clicks;
}

int klondike_worth(KlondikeBench *bench, const KlondikeGame *game, const KlondikeMove *moves,
                   int count) {
    bench->end = *game;
    if (!klondike_spell(&bench->end, moves, count, &bench->line)) {
        return 0;
    }
    return (progress_of(&bench->end.layout) + 1) * WORTH_OF_PROGRESS - clicks_of(&bench->line);
}

bool klondike_worth_is_a_win(int worth) {
    return worth > klondike_progress(0, KLONDIKE_CARDS) * WORTH_OF_PROGRESS;
}

// Counts the cards that move, and move again as soon as the card that they left is turned. Where
// the game turns cards by itself, those are two hints in a row for one card. The line is tidied
// first, as it will be for the hints.
static int count_repeats(KlondikeLine *line) {
    klondike_tidy(line);
    int repeats = 0;
    for (int i = 2; i < line->count; i++) {
        KlondikeStep first = line->steps[i - 2];
        KlondikeStep second = line->steps[i];
        if (first.action == KLONDIKE_MOVE && line->steps[i - 1].action == KLONDIKE_TURN &&
            second.action == KLONDIKE_MOVE && second.from == first.to &&
            second.count == first.count) {
            repeats++;
        }
    }
    return repeats;
}

// Returns the worth of bench->trial, which replaces the rest if that is `least` or more.
static int judge_trial(Rest *rest, int least) {
    const KlondikeRoute *trial = &rest->bench->trial;
    int worth = klondike_worth(rest->bench, &rest->bench->midway, trial->moves, trial->count);
    if (rest->minds_repeats && worth > 0) {
        worth -= REPEAT_CLICKS * count_repeats(&rest->bench->line);
    }
    if (worth >= least) {
        for (int i = 0; i < trial->count; i++) {
            rest->route->moves[rest->first + i] = trial->moves[i];
        }
        rest->route->count = rest->first + trial->count;
        rest->worth = worth;
    }
    return worth;
}

// Tries the rest with move `lead` put first and two others dropped, any of which may be NO_MOVE.
// Keeps that if it is worth `least` or more.
static bool try_change(Rest *rest, int lead, int drop, int drop_too, int least) {
    const KlondikeRoute *route = rest->route;
    KlondikeRoute *trial = &rest->bench->trial;
    trial->count = 0;
    if (lead != NO_MOVE) {
        trial->moves[trial->count++] = route->moves[lead];
    }
    for (int i = rest->first; i < route->count; i++) {
        if (i != lead && i != drop && i != drop_too) {
            trial->moves[trial->count++] = route->moves[i];
        }
    }
    return judge_trial(rest, least) >= least;
}

// A card that is moved too early may get in the way and have to be shifted. This tries the first
// move at each later place, up to the first move that needs it.
static void postpone_first_move(Rest *rest) {
    KlondikeRoute *trial = &rest->bench->trial;
    trial->count = rest->route->count - rest->first;
    for (int i = 0; i < trial->count; i++) {
        trial->moves[i] = rest->route->moves[rest->first + i];
    }
    int before = rest->worth;
    for (int i = 1; i < trial->count && rest->worth == before; i++) {
        KlondikeMove postponed = trial->moves[i - 1];
        trial->moves[i - 1] = trial->moves[i];
        trial->moves[i] = postponed;
        if (judge_trial(rest, before + 1) == 0) {
            break;
        }
    }
}

static int next_move_of_card(const KlondikeRoute *route, int index) {
    for (int i = index + 1; i < route->count; i++) {
        if (route->moves[i].card == route->moves[index].card) {
            return i;
        }
    }
    return NO_MOVE;
}

// A card that goes home and comes back may do neither, or go straight to the tableau. One that goes
// to the tableau may wait where it is.
static bool drop_first_move(Rest *rest) {
    int first = rest->first;
    int next = next_move_of_card(rest->route, first);
    int least = rest->worth + 1;
    if (next == NO_MOVE && rest->route->moves[first].to_foundation) {
        return false;
    }
    return try_change(rest, NO_MOVE, first, NO_MOVE, least) ||
           (next != NO_MOVE && (try_change(rest, NO_MOVE, first, next, least) ||
                                try_change(rest, next, first, NO_MOVE, least)));
}

static void drop_needless_start(Rest *rest) {
    bool has_dropped = true;
    while (has_dropped && rest->first < rest->route->count) {
        has_dropped = drop_first_move(rest);
    }
}

typedef enum { NEEDS_PREPARING, AT_HAND, GOES_HOME } Obviousness;

static Obviousness obviousness(const Rest *rest, int index) {
    KlondikeMove move = rest->route->moves[index];
    if (!klondike_is_at_hand(&rest->bench->midway, move)) {
        return NEEDS_PREPARING;
    }
    return move.to_foundation ? GOES_HOME : AT_HAND;
}

// Order can save steps only where the first move needs draws or a shift.
static void bring_a_move_forward(Rest *rest) {
    Obviousness first = obviousness(rest, rest->first);
    for (int i = rest->first + 1; i < rest->route->count && first != GOES_HOME; i++) {
        Obviousness other = obviousness(rest, i);
        if ((other > first || first == NEEDS_PREPARING) &&
            try_change(rest, i, NO_MOVE, NO_MOVE, rest->worth + (other == first))) {
            first = other;
        }
    }
}

static void reorder_start(Rest *rest) {
    if (obviousness(rest, rest->first) != GOES_HOME) {
        postpone_first_move(rest);
    }
    bring_a_move_forward(rest);
}

// Tries each later move in second place.
static void put_a_move_second(Rest *rest) {
    const KlondikeRoute *route = rest->route;
    KlondikeRoute *trial = &rest->bench->trial;
    for (int later = rest->first + 2; later < route->count; later++) {
        trial->count = 0;
        trial->moves[trial->count++] = route->moves[rest->first];
        trial->moves[trial->count++] = route->moves[later];
        for (int i = rest->first + 1; i < route->count; i++) {
            if (i != later) {
                trial->moves[trial->count++] = route->moves[i];
            }
        }
        judge_trial(rest, rest->worth + 1);
    }
}

// The win needs both moves of a repeat, or one would have been dropped. So this looks for an order
// in which the second is needless, or in which some other move comes between them.
static void avoid_repeats(Rest *rest) {
    int repeats = count_repeats(&rest->bench->line);
    if (repeats > 0) {
        rest->minds_repeats = true;
        rest->worth -= REPEAT_CLICKS * repeats;
        postpone_first_move(rest);
        put_a_move_second(rest);
    }
}

// Calls `improve` at each move in turn, with bench->line set to the steps from there on. Returns
// the worth of the route afterwards.
static int walk(Rest rest, const KlondikeGame *game, void (*improve)(Rest *),
                const volatile bool *stop) {
    KlondikeBench *bench = rest.bench;
    const KlondikeRoute *route = rest.route;
    bench->midway = *game;
    for (; rest.first < route->count && !(stop && *stop); rest.first++) {
        const KlondikeMove *moves = &route->moves[rest.first];
        rest.worth = klondike_worth(bench, &bench->midway, moves, route->count - rest.first);
        improve(&rest);
        if (rest.first < route->count) {
            klondike_spell_first(&bench->midway, moves, route->count - rest.first, &bench->line);
        }
    }
    return klondike_worth(bench, game, route->moves, route->count);
}

// Dropping comes first because it is quick, and last because a new order can make a move needless.
void klondike_polish(KlondikeBench *bench, const KlondikeGame *game, KlondikeRoute *route,
                     const volatile bool *stop) {
    Rest whole = {.bench = bench, .route = route};
    int before = 0;
    int worth = walk(whole, game, drop_needless_start, stop);
    while (worth > before) {
        before = worth;
        walk(whole, game, reorder_start, stop);
        worth = walk(whole, game, drop_needless_start, stop);
    }
    walk(whole, game, avoid_repeats, stop);
}
