// Seeded deals and random play, for the tests and the benchmark of Solitaire's hint.
#ifndef TESTS_UNIT_KLONDIKE_PLAY_H
#define TESTS_UNIT_KLONDIKE_PLAY_H

#include "patches/sol/features/winnable_deals.h"
#include "patches/sol/solver/checker.h"
#include "patches/sol/solver/deal.h"
#include "patches/sol/solver/search.h"

#include <stdint.h>
#include <stdlib.h>

enum { MOST_LEGAL_STEPS = 200 };

// The caller frees it.
static inline KlondikeSolver *new_solver(int budget) {
    return klondike_solver_in(malloc(klondike_solver_size(budget)), budget);
}

static inline unsigned random_below(unsigned limit, uint32_t *random) {
    *random = *random * 1664525U + 1013904223U;
    return (*random >> 17) * limit >> 15;
}

static inline bool in_table(int rules, unsigned deal) {
    return (winnable_deals[rules][deal >> 3] >> (deal & 7) & 1) != 0;
}

static inline KlondikeGame dealt_game(int rules, unsigned deal) {
    KlondikeGame game = {.rules = (KlondikeRules)rules};
    klondike_deal(deal, &game.layout);
    return game;
}

static inline KlondikeGame random_listed_game(int rules, uint32_t *random) {
    unsigned deal = random_below(KLONDIKE_DEALS, random);
    while (!in_table(rules, deal)) {
        deal = random_below(KLONDIKE_DEALS, random);
    }
    return dealt_game(rules, deal);
}

static inline bool is_home_pile(int pile) {
    return pile >= KLONDIKE_FOUNDATION && pile < KLONDIKE_TABLEAU;
}

static inline int cards_home(const KlondikeGame *game) {
    int count = 0;
    for (int pile = KLONDIKE_FOUNDATION; pile < KLONDIKE_TABLEAU; pile++) {
        count += game->layout.piles[pile].count;
    }
    return count;
}

// `trial` is a copy of the game, and is one again afterwards.
static inline int add_if_legal(const KlondikeGame *game, KlondikeGame *trial, KlondikeStep step,
                               KlondikeStep *place) {
    if (!klondike_play(trial, step)) {
        return 0;
    }
    *trial = *game;
    *place = step;
    return 1;
}

// Lists all that the checker allows, and returns their number.
static inline int legal_steps(const KlondikeGame *game, KlondikeStep steps[MOST_LEGAL_STEPS]) {
    KlondikeGame trial = *game;
    int count = add_if_legal(game, &trial, (KlondikeStep){.action = KLONDIKE_DRAW}, steps);
    count += add_if_legal(game, &trial, (KlondikeStep){.action = KLONDIKE_RECYCLE}, &steps[count]);
    for (int from = KLONDIKE_WASTE; from < KLONDIKE_PILES; from++) {
        const KlondikePile *pile = &game->layout.piles[from];
        int most = from < KLONDIKE_TABLEAU ? 1 : pile->count - pile->face_down;
        count +=
            add_if_legal(game, &trial, (KlondikeStep){KLONDIKE_TURN, from, 0, 0}, &steps[count]);
        for (int cards = 1; cards <= most; cards++) {
            for (int to = KLONDIKE_FOUNDATION; to < KLONDIKE_PILES; to++) {
                KlondikeStep move = {KLONDIKE_MOVE, from, to, cards};
                count += add_if_legal(game, &trial, move, &steps[count]);
            }
        }
    }
    return count;
}

static inline void play_at_random(KlondikeGame *game, int step_count, uint32_t *random) {
    KlondikeStep steps[MOST_LEGAL_STEPS];
    for (int count; step_count > 0 && (count = legal_steps(game, steps)) > 0; step_count--) {
        klondike_play(game, steps[random_below((unsigned)count, random)]);
    }
}

// Hashes the cards but not the count of recycles, so a pass through the stock with no move gives
// the same hash.
static inline uint64_t layout_hash(const KlondikeGame *game) {
    const uint64_t prime = 1099511628211U;
    uint64_t hash = 1;
    for (const KlondikePile *pile = game->layout.piles; pile < game->layout.piles + KLONDIKE_PILES;
         pile++) {
        hash = (hash ^ (uint64_t)(KLONDIKE_CARDS + pile->face_down)) * prime;
        for (int i = 0; i < pile->count; i++) {
            hash = (hash ^ (uint64_t)pile->cards[i]) * prime;
        }
    }
    return hash;
}

// Notes the game as the `count`th of a series, and returns whether it was among the earlier ones.
static inline bool comes_again(const KlondikeGame *game, uint64_t *series, int count) {
    series[count] = layout_hash(game);
    for (int i = 0; i < count; i++) {
        if (series[i] == series[count]) {
            return true;
        }
    }
    return false;
}

#endif
