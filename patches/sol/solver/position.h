// The solver's view of a game, which leaves out whatever a player can change back and forth.
//
// A run can always be shifted between two twins, so a position records which cards are face up
// but not which lies on which. Nothing is lost by that. Where one of two twins is bare, a shift can
// make it either; and where both are covered, it makes no difference which child covers which. Nor
// does it ever hurt to turn an uncovered card, since it takes no card while it is face down.
//
// The stock and the waste form one sequence, the talon; drawing is no move of its own but a part of
// the move that plays a talon card.
#ifndef KLONDIKE_POSITION_H
#define KLONDIKE_POSITION_H

#include "patches/sol/solver/cardset.h"

enum { KLONDIKE_TALON_CARDS = 24 };

// What stays fixed throughout a search. A card's dealt place is where it lies as the search starts,
// unless it lies on a face-up card or a foundation.
typedef struct {
    int draw_count;
    bool limited;                                        // Whether recycles are counted.
    int recycles;                                        // How many are allowed, if so.
    bool counts_clicks;                                  // Whether a shorter line is better.
    uint8_t talon[KLONDIKE_TALON_CARDS];                 // In the order of drawing.
    uint8_t columns[KLONDIKE_COLUMNS][KLONDIKE_COLUMNS]; // Dealt places, bottom first.
    uint8_t column_of[KLONDIKE_CARDS];                   // For the cards in `columns`.
} KlondikePuzzle;

typedef struct {
    CardSet face_up; // In the tableau.
    CardSet bases;   // The face-up cards that still lie where they were dealt.
    CardSet home;    // On the foundations.
    CardSet talon;
    uint8_t unmoved[KLONDIKE_COLUMNS]; // Each column's face-down cards and base.
    uint8_t waste;                     // How many of the talon's cards are in the waste.
    uint8_t recycles;                  // Stays 0 unless they are counted.
} KlondikePosition;

typedef struct {
    uint8_t card;
    bool to_foundation; // Otherwise to the tableau.
    uint8_t waste;      // These two are the position's values after the move.
    uint8_t recycles;
} KlondikeMove;

enum { KLONDIKE_MAX_MOVES = 768 };

// A line without its draws, recycles, shifted runs and turned cards, which follow from the rest.
typedef struct {
    int count;
    KlondikeMove moves[KLONDIKE_MAX_MOVES];
} KlondikeRoute;

// Players would rather click a few more times than take a card back from a foundation, which also
// costs points. So where lines are compared, that counts as this many clicks more.
enum { KLONDIKE_FETCH_CLICKS = 4 };

// How far a game has come. A card that is turned or leaves the talon never goes back, so each
// counts for more than all the foundations together.
static inline int klondike_progress(int face_down_or_in_talon, int home) {
    return (KLONDIKE_CARDS - face_down_or_in_talon) * (KLONDIKE_CARDS + 1) + home;
}

// The cards that have left their dealt place. They never return to it.
static inline CardSet moved_cards(const KlondikePosition *position) {
    return (position->face_up & ~position->bases) | position->home;
}

// The game may stand anywhere that legal play leads. An uncovered card counts as turned.
void klondike_start(const KlondikeGame *game, KlondikePuzzle *puzzle, KlondikePosition *position);

int klondike_position_progress(const KlondikePosition *position);

static inline CardSet next_for_foundations(CardSet home) {
    return (rank_above(home) | ALL_ACES) & ~home;
}

// Both twins of each pair that has more face-up members than children lying on it. One of the
// two is bare, and shifting a run makes it whichever is wanted.
CardSet klondike_open_pairs(const KlondikePosition *position);

int klondike_empty_columns(const KlondikePosition *position);

// Moves one card, with any run that lies on it. The move must be legal.
void klondike_make_move(const KlondikePuzzle *puzzle, KlondikePosition *position,
                        KlondikeMove move);

// The sizes that drawing alone can give the waste before the next recycle: bit n for n cards.
uint32_t klondike_waste_sizes(const KlondikePuzzle *puzzle, int waste, int talon_size);

// Likewise, with the recycles that are left.
uint32_t klondike_waste_sizes_ever(const KlondikePuzzle *puzzle, const KlondikePosition *position);

// Once no recycle is left, the waste is a pile that can only be dug from the top. Then this lists
// it, bottom card first, and returns its size. Until then it returns 0.
int klondike_final_waste(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                         uint8_t cards[KLONDIKE_TALON_CARDS]);

#endif
