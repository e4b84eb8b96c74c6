// A search that tries every step that the checker allows, and small games that it can finish.
// It shares nothing with the solver, so that the two can be held against each other.
#ifndef TESTS_UNIT_KLONDIKE_BRUTE_FORCE_H
#define TESTS_UNIT_KLONDIKE_BRUTE_FORCE_H

#include "tests/unit/klondike_play.h"

#include <string.h>

enum { BRUTE_FORCE_GAMES = 1000, BRUTE_FORCE_SLOTS = 4 * BRUTE_FORCE_GAMES };

typedef enum { BRUTE_FORCE_WINS, BRUTE_FORCE_LOSES, BRUTE_FORCE_GIVES_UP } BruteForceResult;

// Says all about a game but the order of its columns and of its foundations.
typedef struct {
    bool is_used;
    unsigned char recycles;
    unsigned char lies_on[KLONDIKE_CARDS]; // A card, or else 52 plus a pile. Face down adds 128.
} GameKey;

typedef struct {
    GameKey seen[BRUTE_FORCE_SLOTS];
    int seen_count;
    KlondikeGame waiting[BRUTE_FORCE_GAMES];
    int waiting_count;
} BruteForce;

static inline int first_pile_of_kind(int pile) {
    if (pile >= KLONDIKE_TABLEAU) {
        return KLONDIKE_TABLEAU;
    }
    return is_home_pile(pile) ? KLONDIKE_FOUNDATION : pile;
}

static inline GameKey key_of_game(const KlondikeGame *game) {
    bool is_vegas = game->rules == KLONDIKE_VEGAS1 || game->rules == KLONDIKE_VEGAS3;
    GameKey key = {.is_used = true, .recycles = (unsigned char)(is_vegas ? game->recycles : 0)};
    for (int number = 0; number < KLONDIKE_PILES; number++) {
        const KlondikePile *pile = &game->layout.piles[number];
        int below = KLONDIKE_CARDS + first_pile_of_kind(number);
        for (int i = 0; i < pile->count; i++) {
            key.lies_on[pile->cards[i]] = (unsigned char)(below + (i < pile->face_down ? 128 : 0));
            below = pile->cards[i];
        }
    }
    return key;
}

// Returns false if the game is new and there is no room for it.
static inline bool await_if_new(BruteForce *search, const KlondikeGame *game) {
    GameKey key = key_of_game(game);
    uint32_t hash = key.recycles;
    for (int card = 0; card < KLONDIKE_CARDS; card++) {
        hash = hash * 31 + key.lies_on[card];
    }
    for (; search->seen[hash % BRUTE_FORCE_SLOTS].is_used; hash++) {
        if (memcmp(&search->seen[hash % BRUTE_FORCE_SLOTS], &key, sizeof key) == 0) {
            return true;
        }
    }
    if (search->seen_count == BRUTE_FORCE_GAMES) {
        return false;
    }
    search->seen[hash % BRUTE_FORCE_SLOTS] = key;
    search->seen_count++;
    search->waiting[search->waiting_count++] = *game;
    return true;
}

// Steps that put more cards on the foundations go on top, so that an easy win is found early.
static inline bool await_successors(BruteForce *search, const KlondikeGame *game) {
    KlondikeStep steps[MOST_LEGAL_STEPS];
    int count = legal_steps(game, steps);
    for (int gain = -1; gain <= 1; gain++) {
        for (int i = 0; i < count; i++) {
            if (is_home_pile(steps[i].to) - is_home_pile(steps[i].from) != gain) {
                continue;
            }
            KlondikeGame next = *game;
            klondike_play(&next, steps[i]);
            if (!await_if_new(search, &next)) {
                return false;
            }
        }
    }
    return true;
}

static inline BruteForceResult brute_force(BruteForce *search, const KlondikeGame *start) {
    memset(search->seen, 0, sizeof search->seen);
    search->seen_count = search->waiting_count = 0;
    await_if_new(search, start);
    while (search->waiting_count > 0) {
        KlondikeGame game = search->waiting[--search->waiting_count];
        if (cards_home(&game) == KLONDIKE_CARDS) {
            return BRUTE_FORCE_WINS;
        }
        if (!await_successors(search, &game)) {
            return BRUTE_FORCE_GIVES_UP;
        }
    }
    return BRUTE_FORCE_LOSES;
}

static inline void move_any_card(KlondikePile *from, KlondikePile *to, uint32_t *random) {
    int *card = &from->cards[random_below((unsigned)from->count, random)];
    to->cards[to->count++] = *card;
    *card = from->cards[--from->count];
}

// Fills the foundations to about the same height, and leaves the other cards in the stock.
static inline void fill_foundations(KlondikePile *piles, uint32_t *random) {
    int lowest = 5 + (int)random_below(4, random);
    for (int suit = 0; suit < KLONDIKE_SUITS; suit++) {
        int height = lowest + (int)random_below(4, random);
        for (int rank = 0; rank < KLONDIKE_RANKS; rank++) {
            KlondikePile *pile =
                &piles[rank < height ? KLONDIKE_FOUNDATION + suit : KLONDIKE_STOCK];
            pile->cards[pile->count++] = rank * KLONDIKE_SUITS + suit;
        }
    }
}

// An endgame of 8 to 32 cards. The last few steps build runs, and may leave a card to be turned.
static inline KlondikeGame random_small_game(int rules, uint32_t *random) {
    KlondikeGame game = {.rules = (KlondikeRules)rules};
    KlondikePile *stock = &game.layout.piles[KLONDIKE_STOCK];
    fill_foundations(game.layout.piles, random);
    int talon_size = (int)random_below(12, random);
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        KlondikePile *pile = &game.layout.piles[column];
        int height = 3 + (int)random_below(5, random);
        while (pile->count < height && stock->count > talon_size) {
            pile->face_down = pile->count;
            move_any_card(stock, pile, random);
        }
    }
    KlondikePile rest = *stock;
    for (stock->count = 0; rest.count > 0;) {
        move_any_card(&rest, stock, random);
    }
    stock->face_down = stock->count;
    game.recycles = rules == KLONDIKE_VEGAS3 ? (int)random_below(3, random) : 0;
    play_at_random(&game, (int)random_below(12, random), random);
    return game;
}

#endif
