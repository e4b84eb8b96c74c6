// Plays a far easier game: a card once uncovered stays within reach, and a card once in the
// tableau has room for both its children. What stays buried even then is buried for good.
//
// Proofs rest on this, so the easy game must allow all that the real one does. Its sets only grow,
// and by induction over any real line they hold every card that the line uncovers or lays in the
// tableau. A real move takes an uncovered card to one of three places:
// - To a foundation. Then all lower cards of its suit have been uncovered.
// - Onto a parent, which is in the tableau. If the card's twin lies on a parent now and can never
//   go home, it will always lie on one, so then both parents are in the tableau.
// - To an empty column. That is empty now, or its dealt cards have left, or its king has gone home.
#include "patches/sol/solver/deadlock.h"

typedef struct {
    CardSet uncovered;
    CardSet tableau; // The cards that are in the tableau or could get there.
    CardSet rivals;  // Those whose twin already lies on a parent in the real position.
    bool empty_column;
    int unmoved[KLONDIKE_COLUMNS];
    int waste_size;
    uint8_t waste[KLONDIKE_TALON_CARDS];
} EasyGame;

// The cards that no buried card of their suit keeps from going home.
static CardSet homeward(CardSet uncovered) {
    CardSet held = ~uncovered << KLONDIKE_SUITS;
    held |= held << KLONDIKE_SUITS;
    held |= held << 2 * KLONDIKE_SUITS;
    held |= held << 4 * KLONDIKE_SUITS;
    held |= held << 8 * KLONDIKE_SUITS;
    return ~held;
}

static void dig_column(EasyGame *game, const uint8_t *cards, int *size, CardSet removable) {
    while (*size > 0 && has_card(removable, cards[*size - 1])) {
        if (--*size == 0) {
            game->empty_column = true;
        } else {
            game->uncovered |= only(cards[*size - 1]);
            game->tableau |= only(cards[*size - 1]);
        }
    }
}

static void dig_waste(EasyGame *game, CardSet removable) {
    while (game->waste_size > 1 && has_card(removable, game->waste[game->waste_size - 1])) {
        game->waste_size--;
        game->uncovered |= only(game->waste[game->waste_size - 1]);
    }
}

// Removes every card that has somewhere to go, and returns whether that opened anything up.
static bool play_round(const KlondikePuzzle *puzzle, EasyGame *game) {
    CardSet uncovered = game->uncovered;
    CardSet tableau = game->tableau;
    bool empty_column = game->empty_column;

    CardSet home = homeward(uncovered);
    CardSet need_both_parents = game->rivals & ~twins(home);
    CardSet fits = (children(tableau) & ~need_both_parents) | children(pairs(tableau));
    if (empty_column || (home & uncovered & ALL_KINGS) != 0) {
        fits |= ALL_KINGS;
    }
    game->tableau |= fits & uncovered;
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        dig_column(game, puzzle->columns[column], &game->unmoved[column], fits | home);
    }
    dig_waste(game, fits | home);
    return game->uncovered != uncovered || game->tableau != tableau ||
           game->empty_column != empty_column;
}

bool klondike_is_deadlocked(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    EasyGame game = {
        .uncovered = position->face_up | position->home | position->talon,
        .tableau = position->face_up,
        .rivals = twins(position->face_up & ~position->bases),
        .empty_column = klondike_empty_columns(position) > 0,
    };
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        game.unmoved[column] = position->unmoved[column];
    }
    game.waste_size = klondike_final_waste(puzzle, position, game.waste);
    for (int i = 0; i < game.waste_size - 1; i++) {
        game.uncovered &= ~only(game.waste[i]);
    }
    while (game.uncovered != ALL_CARDS) {
        if (!play_round(puzzle, &game)) {
            return true;
        }
    }
    return false;
}
