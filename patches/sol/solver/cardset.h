// Sets of cards as 64-bit words, in which bit n stands for card n.
//
// A card's twin is the other card of its rank and colour. Its parents are the two cards that it
// can lie on in a column, and it is their child.
#ifndef KLONDIKE_CARDSET_H
#define KLONDIKE_CARDSET_H

#include "patches/sol/solver/game.h"

#include <stdint.h>

typedef uint64_t CardSet;

#define ALL_CARDS UINT64_C(0xFFFFFFFFFFFFF)
#define ALL_CLUBS UINT64_C(0x1111111111111)
#define ALL_ACES UINT64_C(0xF)
#define ALL_KINGS UINT64_C(0xF000000000000)

static inline CardSet only(int card) {
    return (CardSet)1 << card;
}

static inline bool has_card(CardSet set, int card) {
    return (set >> card & 1) != 0;
}

// Adds up the bits in pairs, then in ranks, then in bytes.
static inline int count_cards(CardSet set) {
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

// The set must not be empty.
static inline int lowest_card(CardSet set) {
    return count_cards(~set & (set - 1));
}

static inline CardSet rank_above(CardSet set) {
    return set << KLONDIKE_SUITS & ALL_CARDS;
}

static inline CardSet rank_below(CardSet set) {
    return set >> KLONDIKE_SUITS;
}

// Exchanges clubs with diamonds, and hearts with spades.
static inline CardSet other_colour(CardSet set) {
    const CardSet clubs_and_hearts = ALL_CLUBS | ALL_CLUBS << KLONDIKE_HEARTS;
    return (set & clubs_and_hearts) << 1 | (set >> 1 & clubs_and_hearts);
}

static inline CardSet twins(CardSet set) {
    const CardSet clubs_and_diamonds = ALL_CLUBS | ALL_CLUBS << KLONDIKE_DIAMONDS;
    return other_colour((set & clubs_and_diamonds) << 2 | (set >> 2 & clubs_and_diamonds));
}

static inline CardSet with_twins(CardSet set) {
    return set | twins(set);
}

// The members whose twin is a member too.
static inline CardSet pairs(CardSet set) {
    return set & twins(set);
}

static inline CardSet parents(CardSet set) {
    return with_twins(other_colour(rank_above(set)));
}

static inline CardSet children(CardSet set) {
    return with_twins(other_colour(rank_below(set)));
}

// The cards that must reach the foundation before this one.
static inline CardSet lower_in_suit(int card) {
    return ALL_CLUBS << card % KLONDIKE_SUITS & (only(card) - 1);
}

static inline CardSet higher_in_suit(int card) {
    return rank_above(ALL_CLUBS << card);
}

#endif
