// The vocabulary that the solver and the checker share: cards, piles, rule sets and lines.
// It holds no rule of play, so that a mistake in one of them cannot hide in the other.
#ifndef KLONDIKE_GAME_H
#define KLONDIKE_GAME_H

#include <stdbool.h>

// A card is the game's own value, rank * 4 + suit. The ace has rank 0 and the king rank 12.
enum { KLONDIKE_CLUBS, KLONDIKE_DIAMONDS, KLONDIKE_HEARTS, KLONDIKE_SPADES, KLONDIKE_SUITS };
enum { KLONDIKE_ACE = 0, KLONDIKE_KING = 12, KLONDIKE_RANKS = 13, KLONDIKE_CARDS = 52 };

// The game's own pile numbers.
enum {
    KLONDIKE_STOCK = 0,
    KLONDIKE_WASTE = 1,
    KLONDIKE_FOUNDATION = 2, // The first of four.
    KLONDIKE_TABLEAU = 6,    // The first of KLONDIKE_COLUMNS.
    KLONDIKE_COLUMNS = 7,
    KLONDIKE_PILES = 13,
};

// The values are the rows of winnable_deals.
typedef enum {
    KLONDIKE_DRAW1,  // Draw one, recycle without limit.
    KLONDIKE_DRAW3,  // Draw three, recycle without limit.
    KLONDIKE_VEGAS1, // Draw one, never recycle.
    KLONDIKE_VEGAS3, // Draw three, recycle twice.
    KLONDIKE_RULE_SETS,
} KlondikeRules;

typedef struct {
    int count;
    int face_down;             // How many cards, from the bottom up, lie face down.
    int cards[KLONDIKE_CARDS]; // Bottom card first.
} KlondikePile;

typedef struct {
    KlondikePile piles[KLONDIKE_PILES];
} KlondikeLayout;

// A game in progress. To start one, set the rules and the layout, and zero the rest.
typedef struct {
    KlondikeRules rules;
    KlondikeLayout layout;
    int recycles;
} KlondikeGame;

typedef enum { KLONDIKE_DRAW, KLONDIKE_RECYCLE, KLONDIKE_TURN, KLONDIKE_MOVE } KlondikeAction;

// One click or drag. A turn uses `from` alone; a draw and a recycle use only `action`.
typedef struct {
    KlondikeAction action;
    int from;
    int to;
    int count;
} KlondikeStep;

// Far more than the solver's lines need: reaching all 24 stock cards takes at most 300 clicks.
enum { KLONDIKE_MAX_STEPS = 1024 };

typedef struct {
    int count;
    KlondikeStep steps[KLONDIKE_MAX_STEPS];
} KlondikeLine;

#endif
