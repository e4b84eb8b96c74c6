// Walks along a route, and at each move tries small changes to the rest of it.
#include "patches/sol/solver/polish.h"

#include "patches/sol/solver/steps.h"

enum { WORTH_OF_PROGRESS = KLONDIKE_MAX_STEPS + 1, NO_MOVE = -1, MOST_WALKS = 4 };

// A route from move `first` on, which is to be played from bench->midway.
typedef struct {
    KlondikeBench *bench;
    KlondikeRoute *route;
    int first;
    int worth;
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

int klondike_worth(KlondikeBench *bench, const KlondikeGame *game, const KlondikeMove *moves,
                   int count) {
    bench->end = *game;
    if (!klondike_spell(&bench->end, moves, count, &bench->line)) {
        return 0;
    }
    return (progress_of(&bench->end.layout) + 1) * WORTH_OF_PROGRESS - bench->line.count;
}

bool klondike_worth_is_a_win(int worth) {
    return worth > klondike_progress(0, KLONDIKE_CARDS) * WORTH_OF_PROGRESS;
}

// Tries the rest with move `lead` put first and two others dropped, any of which may be NO_MOVE.
// Keeps that if it is worth `least` or more.
static bool try_change(Rest *rest, int lead, int drop, int drop_too, int least) {
    KlondikeRoute *route = rest->route;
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
    int worth = klondike_worth(rest->bench, &rest->bench->midway, trial->moves, trial->count);
    if (worth < least) {
        return false;
    }
    for (int i = 0; i < trial->count; i++) {
        route->moves[rest->first + i] = trial->moves[i];
    }
    route->count = rest->first + trial->count;
    rest->worth = worth;
    return true;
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

static void walk(KlondikeBench *bench, const KlondikeGame *game, KlondikeRoute *route) {
    bench->midway = *game;
    for (int first = 0; first < route->count; first++) {
        Rest rest = {bench, route, first, 0};
        rest.worth =
            klondike_worth(bench, &bench->midway, &route->moves[first], route->count - first);
        while (drop_first_move(&rest)) {
            if (first == route->count) {
                return;
            }
        }
        bring_a_move_forward(&rest);
        klondike_spell(&bench->midway, &route->moves[first], 1, &bench->line);
    }
}

void klondike_polish(KlondikeBench *bench, const KlondikeGame *game, KlondikeRoute *route) {
    int before = 0;
    for (int walks = 0; walks < MOST_WALKS; walks++) {
        int worth = klondike_worth(bench, game, route->moves, route->count);
        if (worth == before) {
            return;
        }
        before = worth;
        walk(bench, game, route);
    }
}
