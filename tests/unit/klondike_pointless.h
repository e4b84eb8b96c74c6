// Counts the pointless moves in a line of hints. It uses the checker alone, and none of the solver.
#ifndef TESTS_UNIT_KLONDIKE_POINTLESS_H
#define TESTS_UNIT_KLONDIKE_POINTLESS_H

#include "tests/unit/klondike_play.h"

typedef struct {
    int repeats;            // A move takes up a card that the step before it put down.
    int repeats_after_turn; // The same cards move twice, with only the turn of a card between.
    int detours;            // A card makes two moves, at any distance, where one or none would do.
    int fetches;            // A card leaves a foundation. Some wins need that.
} Pointless;

enum { NO_CARD = -1, ON_FOUNDATION = -2, ON_TABLE = -3 };

// A step by its cards, so that it keeps its meaning if other steps are left out.
typedef struct {
    KlondikeAction action;
    int card; // The lowest of those that move.
    int onto; // A card of the tableau, ON_FOUNDATION or ON_TABLE.
} CardStep;

static inline int place_on(const KlondikeGame *game, int number, int height) {
    if (number < KLONDIKE_TABLEAU) {
        return ON_FOUNDATION;
    }
    return height == 0 ? ON_TABLE : game->layout.piles[number].cards[height - 1];
}

static inline CardStep by_cards(const KlondikeGame *game, KlondikeStep step) {
    if (step.action != KLONDIKE_MOVE) {
        return (CardStep){step.action, NO_CARD, NO_CARD};
    }
    const KlondikePile *from = &game->layout.piles[step.from];
    return (CardStep){KLONDIKE_MOVE, from->cards[from->count - step.count],
                      place_on(game, step.to, game->layout.piles[step.to].count)};
}

// A card that already lies where it is to go needs no move.
static inline bool move_from(KlondikeGame *game, int from, int height, int onto) {
    const KlondikePile *piles = game->layout.piles;
    if (from >= KLONDIKE_FOUNDATION && height >= piles[from].face_down &&
        place_on(game, from, height) == onto) {
        return true;
    }
    for (int to = KLONDIKE_FOUNDATION; to < KLONDIKE_PILES; to++) {
        KlondikeStep move = {KLONDIKE_MOVE, from, to, piles[from].count - height};
        if (place_on(game, to, piles[to].count) == onto && klondike_play(game, move)) {
            klondike_play(game, (KlondikeStep){.action = KLONDIKE_TURN, .from = from});
            return true;
        }
    }
    return false;
}

static inline bool play_by_cards(KlondikeGame *game, CardStep step) {
    if (step.action != KLONDIKE_MOVE) {
        return step.action == KLONDIKE_TURN ||
               klondike_play(game, (KlondikeStep){.action = step.action});
    }
    for (int from = 0; from < KLONDIKE_PILES; from++) {
        for (int height = 0; height < game->layout.piles[from].count; height++) {
            if (game->layout.piles[from].cards[height] == step.card) {
                return move_from(game, from, height, step.onto);
            }
        }
    }
    return false;
}

static inline bool can_play_without(KlondikeGame game, const CardStep *steps, int count, int omit) {
    for (int i = 0; i < count; i++) {
        if (i != omit && !play_by_cards(&game, steps[i])) {
            return false;
        }
    }
    return true;
}

// Whether the card of the first step could wait for its next move, or make that one at once.
static inline bool starts_a_detour(const KlondikeGame *game, const CardStep *steps, int count) {
    int next = 1;
    while (next < count && steps[next].card != steps[0].card) {
        next++;
    }
    if (steps[0].action != KLONDIKE_MOVE || next == count) {
        return false;
    }
    KlondikeGame direct = *game;
    return can_play_without(*game, steps, count, 0) ||
           (play_by_cards(&direct, steps[next]) &&
            can_play_without(direct, steps + 1, count - 1, next - 1));
}

// It is no fault to clear a column onto a king's run and then move that run into the column, since
// neither can be done without the other.
static inline bool is_repeat(KlondikeStep before, KlondikeStep step) {
    return before.action == KLONDIKE_MOVE && step.action == KLONDIKE_MOVE &&
           step.from == before.to && !(step.to == before.from && step.count > before.count);
}

static inline bool is_repeat_after_turn(const KlondikeStep steps[3]) {
    return steps[1].action == KLONDIKE_TURN && is_repeat(steps[0], steps[2]) &&
           steps[2].count == steps[0].count;
}

static inline Pointless count_pointless(const KlondikeGame *start, const KlondikeLine *line) {
    Pointless counts = {0};
    CardStep steps[KLONDIKE_MAX_STEPS];
    KlondikeGame game = *start;
    for (int i = 0; i < line->count; i++) {
        steps[i] = by_cards(&game, line->steps[i]);
        klondike_play(&game, line->steps[i]);
    }
    game = *start;
    for (int i = 0; i < line->count; i++) {
        KlondikeStep step = line->steps[i];
        counts.repeats += i > 0 && is_repeat(line->steps[i - 1], step);
        counts.repeats_after_turn += i > 1 && is_repeat_after_turn(&line->steps[i - 2]);
        counts.detours += starts_a_detour(&game, steps + i, line->count - i);
        counts.fetches += is_home_pile(step.from);
        klondike_play(&game, step);
    }
    return counts;
}

#endif
