// Tries everything that can be done with the face-up cards, in search of any progress at all.
#include "patches/sol/solver/stuck.h"

#include "patches/sol/solver/position.h"

// A game with more ways to shuffle its cards about is given the benefit of the doubt.
enum { MOST_POSITIONS = 400 };

typedef struct {
    KlondikePuzzle puzzle;
    CardSet drawable;
    int progress;
    int count;
    uint64_t seen[MOST_POSITIONS];
} Survey;

static CardSet drawable_cards(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    uint32_t sizes = klondike_waste_sizes_ever(puzzle, position);
    CardSet cards = 0;
    for (int size = count_cards(position->talon); size > 0; size--) {
        cards |= sizes >> size & 1 ? only(puzzle->talon[size - 1]) : 0;
    }
    return cards;
}

// Until there is progress, only the foundations change, and which columns have been cleared.
static bool is_new(Survey *survey, const KlondikePosition *position) {
    uint64_t key = position->home;
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        key = key << 1 | (position->unmoved[column] == 0);
    }
    for (int i = 0; i < survey->count; i++) {
        if (survey->seen[i] == key) {
            return false;
        }
    }
    survey->seen[survey->count++] = key;
    return true;
}

static bool may_progress(Survey *survey, const KlondikePosition *position);

static bool any_may_progress(Survey *survey, const KlondikePosition *position, CardSet cards,
                             bool to_foundation) {
    for (; cards != 0; cards &= cards - 1) {
        KlondikePosition next = *position;
        KlondikeMove move = {.card = (uint8_t)lowest_card(cards), .to_foundation = to_foundation};
        klondike_make_move(&survey->puzzle, &next, move);
        if (may_progress(survey, &next)) {
            return true;
        }
    }
    return false;
}

static bool may_progress(Survey *survey, const KlondikePosition *position) {
    if (klondike_position_progress(position) > survey->progress ||
        survey->count == MOST_POSITIONS) {
        return true;
    }
    if (!is_new(survey, position)) {
        return false;
    }
    CardSet open = klondike_open_pairs(position);
    CardSet fits = children(open) | (klondike_has_empty_column(position) ? ALL_KINGS : 0);
    CardSet bare = (position->face_up & open) | survey->drawable;
    CardSet movable =
        position->bases | survey->drawable | (position->home & ~rank_below(position->home));
    return any_may_progress(survey, position, bare & next_for_foundations(position->home), true) ||
           any_may_progress(survey, position, movable & fits, false);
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
    KlondikePosition position;
    klondike_start(game, &survey.puzzle, &position);
    survey.drawable = drawable_cards(&survey.puzzle, &position);
    survey.progress = klondike_position_progress(&position);
    survey.count = 0;
    return position.home != ALL_CARDS && !has_card_to_turn(&game->layout) &&
           !may_progress(&survey, &position);
}
