// Tries everything that can be done with the face-up cards, in search of any progress at all.
#include "patches/sol/solver/stuck.h"

#include "patches/sol/solver/position.h"

// A game with more ways to shuffle its cards about is given the benefit of the doubt. This many fit
// a payload's stack frame.
enum { MOST_POSITIONS = 850 };

typedef struct {
    KlondikePuzzle puzzle;
    KlondikePosition start;
    CardSet drawable;
    int progress;
    int count;
    uint32_t keys[MOST_POSITIONS]; // Of those reached, in the order in which they are tried.
} Survey;

static CardSet drawable_cards(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    uint32_t sizes = klondike_waste_sizes_ever(puzzle, position);
    CardSet cards = 0;
    for (int size = count_cards(position->talon); size > 0; size--) {
        cards |= sizes >> size & 1 ? only(puzzle->talon[size - 1]) : 0;
    }
    return cards;
}

// Until there is progress, only the foundations change, and which columns have been cleared. So a
// key has a bit for each column, and above those four bits for the height of each foundation.
static uint32_t key_of(const KlondikePosition *position) {
    uint32_t key = 0;
    for (int suit = 0; suit < KLONDIKE_SUITS; suit++) {
        int height = count_cards(position->home & ALL_CLUBS << suit);
        key |= (uint32_t)height << (KLONDIKE_COLUMNS + 4 * suit);
    }
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        key |= (uint32_t)(position->unmoved[column] == 0) << column;
    }
    return key;
}

static KlondikePosition position_of(const Survey *survey, uint32_t key) {
    KlondikePosition position = survey->start;
    position.home = 0;
    for (int suit = 0; suit < KLONDIKE_SUITS; suit++) {
        int height = (int)(key >> (KLONDIKE_COLUMNS + 4 * suit) & 0xf);
        position.home |= (only(height * KLONDIKE_SUITS) - 1) & ALL_CLUBS << suit;
    }
    position.face_up = (survey->start.face_up | survey->start.home) & ~position.home;
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        if (key >> column & 1 && position.unmoved[column] > 0) {
            position.unmoved[column] = 0;
            position.bases &= ~only(survey->puzzle.columns[column][0]);
        }
    }
    return position;
}

// Returns false if there is no room for it.
static bool remember(Survey *survey, uint32_t key) {
    for (int i = survey->count - 1; i >= 0; i--) {
        if (survey->keys[i] == key) {
            return true;
        }
    }
    if (survey->count == MOST_POSITIONS) {
        return false;
    }
    survey->keys[survey->count++] = key;
    return true;
}

static bool any_may_progress(Survey *survey, const KlondikePosition *position, CardSet cards,
                             bool to_foundation) {
    for (; cards != 0; cards &= cards - 1) {
        KlondikePosition next = *position;
        KlondikeMove move = {.card = (uint8_t)lowest_card(cards), .to_foundation = to_foundation};
        klondike_make_move(&survey->puzzle, &next, move);
        if (klondike_position_progress(&next) > survey->progress ||
            !remember(survey, key_of(&next))) {
            return true;
        }
    }
    return false;
}

static bool may_progress(Survey *survey) {
    for (int i = 0; i < survey->count; i++) {
        KlondikePosition position = position_of(survey, survey->keys[i]);
        CardSet open = klondike_open_pairs(&position);
        CardSet fits = children(open) | (klondike_empty_columns(&position) > 0 ? ALL_KINGS : 0);
        CardSet bare = (position.face_up & open) | survey->drawable;
        CardSet movable =
            position.bases | survey->drawable | (position.home & ~rank_below(position.home));
        if (any_may_progress(survey, &position, bare & next_for_foundations(position.home), true) ||
            any_may_progress(survey, &position, movable & fits, false)) {
            return true;
        }
    }
    return false;
}

static bool has_card_to_turn(const KlondikeLayout *layout) {
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        const KlondikePile *pile = &layout->piles[column];
        if (pile->count > 0 && pile->face_down == pile->count) {
            return true;
        }
    }
    return false;
}

bool klondike_is_stuck(const KlondikeGame *game) {
    Survey survey;
    klondike_start(game, &survey.puzzle, &survey.start);
    survey.drawable = drawable_cards(&survey.puzzle, &survey.start);
    survey.progress = klondike_position_progress(&survey.start);
    survey.keys[0] = key_of(&survey.start);
    survey.count = 1;
    return survey.start.home != ALL_CARDS && !has_card_to_turn(&game->layout) &&
           !may_progress(&survey);
}
