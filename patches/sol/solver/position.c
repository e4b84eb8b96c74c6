// Finds and makes the moves of the solver's positions.
#include "patches/sol/solver/position.h"

typedef struct {
    CardSet to_foundation;
    CardSet to_tableau;
} Playable;

void klondike_start(KlondikeRules rules, const KlondikeLayout *layout, KlondikePuzzle *puzzle,
                    KlondikePosition *position) {
    static const KlondikePuzzle blanks[KLONDIKE_RULE_SETS] = {
        [KLONDIKE_DRAW1] = {.draw_count = 1},
        [KLONDIKE_DRAW3] = {.draw_count = 3},
        [KLONDIKE_VEGAS1] = {.draw_count = 1, .limited = true, .recycles = 0},
        [KLONDIKE_VEGAS3] = {.draw_count = 3, .limited = true, .recycles = 2},
    };
    *puzzle = blanks[rules];
    *position = (KlondikePosition){0};
    for (int i = 0; i < KLONDIKE_TALON_CARDS; i++) {
        int card = layout->piles[KLONDIKE_STOCK].cards[KLONDIKE_TALON_CARDS - 1 - i];
        puzzle->talon[i] = (uint8_t)card;
        position->talon |= only(card);
    }
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        const KlondikePile *pile = &layout->piles[KLONDIKE_TABLEAU + column];
        for (int i = 0; i < pile->count; i++) {
            puzzle->columns[column][i] = (uint8_t)pile->cards[i];
            puzzle->column_of[pile->cards[i]] = (uint8_t)column;
        }
        position->unmoved[column] = (uint8_t)pile->count;
        position->bases |= only(pile->cards[pile->count - 1]);
    }
    position->face_up = position->bases;
}

// Both twins of each pair that has more face-up members than children lying on it. One of the
// two is bare, and shifting a run makes it whichever is wanted.
static CardSet open_pairs(const KlondikePosition *position) {
    CardSet covers = other_colour(rank_above(position->face_up & ~position->bases));
    return (with_twins(position->face_up) & ~with_twins(covers)) |
           (pairs(position->face_up) & ~pairs(covers));
}

static bool has_empty_column(const KlondikePosition *position) {
    return count_cards(position->bases | (position->face_up & ALL_KINGS)) < KLONDIKE_COLUMNS;
}

// The cards that the tableau can do without: their children can go home too, and so can the
// cards that might lie on those.
static CardSet spare_cards(CardSet home) {
    CardSet next_or_home = rank_above(home) | ALL_ACES;
    CardSet children_can_leave = rank_above(other_colour(pairs(next_or_home)));
    CardSet grandchildren_can_leave = rank_above(rank_above(pairs(next_or_home)));
    return (children_can_leave & grandchildren_can_leave) | ALL_ACES | rank_above(ALL_ACES);
}

// With single draws and no limit, every talon card is always within reach, so playing one gains
// nothing by itself.
static bool talon_is_open(const KlondikePuzzle *puzzle) {
    return puzzle->draw_count == 1 && !puzzle->limited;
}

// The cards of `reserve` that would serve the tableau: by carrying one of `in_need`, by freeing
// one of `bound_home`, or by helping another such card to get there.
static CardSet useful_cards(CardSet reserve, CardSet home, CardSet in_need, CardSet bound_home) {
    CardSet useful = 0;
    CardSet found = (parents(in_need) | twins(bound_home)) & reserve;
    while (found != 0) {
        useful |= found;
        found = (parents(found) | (rank_above(found) & home)) & reserve & ~useful;
    }
    return useful;
}

// A king that lies on the table has nowhere better to go.
static CardSet movable_bases(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    CardSet bases = position->bases;
    for (CardSet kings = bases & ALL_KINGS; kings != 0; kings &= kings - 1) {
        int king = lowest_card(kings);
        if (position->unmoved[puzzle->column_of[king]] == 1) {
            bases &= ~only(king);
        }
    }
    return bases;
}

static CardSet next_for_foundations(CardSet home) {
    return (rank_above(home) | ALL_ACES) & ~home;
}

bool klondike_safe_move(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                        KlondikeMove *move) {
    CardSet in_reach = position->face_up & open_pairs(position);
    if (talon_is_open(puzzle)) {
        in_reach |= position->talon;
    }
    CardSet safe = in_reach & next_for_foundations(position->home) & spare_cards(position->home);
    if (safe == 0) {
        return false;
    }
    // An open talon is the same whatever the size of its waste.
    uint8_t waste = talon_is_open(puzzle) ? 0 : position->waste;
    *move = (KlondikeMove){(uint8_t)lowest_card(safe), true, waste, position->recycles};
    return true;
}

static Playable playable_cards(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    CardSet home = position->home;
    CardSet open = open_pairs(position);
    CardSet next = next_for_foundations(home);
    CardSet to_foundation = next & ((position->face_up & open) | position->talon);

    CardSet open_talon = talon_is_open(puzzle) ? position->talon : 0;
    CardSet fits = children(open) | (has_empty_column(position) ? ALL_KINGS : 0);
    CardSet in_need = movable_bases(puzzle, position) | (position->talon & ~open_talon);
    CardSet useful = useful_cards((home & ~spare_cards(home)) | open_talon, home, in_need,
                                  next & position->face_up & ~open);
    return (Playable){to_foundation, fits & (in_need | useful) & ~rank_below(home)};
}

static int add_moves(KlondikeMove *moves, int count, Playable playable, KlondikeMove move) {
    if (has_card(playable.to_tableau, move.card)) {
        move.to_foundation = false;
        moves[count++] = move;
    }
    if (has_card(playable.to_foundation, move.card)) {
        move.to_foundation = true;
        moves[count++] = move;
    }
    return count;
}

uint32_t klondike_waste_sizes(const KlondikePuzzle *puzzle, int waste, int talon_size) {
    uint32_t strides = puzzle->draw_count == 1 ? UINT32_MAX : 01111111111U;
    uint32_t whole_talon = UINT32_C(1) << talon_size;
    return (strides << waste & (whole_talon - 1)) | whole_talon;
}

static int add_talon_moves(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                           Playable playable, KlondikeMove *moves, int count) {
    int talon_size = count_cards(position->talon);
    uint32_t this_pass = klondike_waste_sizes(puzzle, position->waste, talon_size);
    uint32_t any_pass = this_pass;
    if (!puzzle->limited || position->recycles < puzzle->recycles) {
        any_pass |= klondike_waste_sizes(puzzle, 0, talon_size);
    }
    CardSet wanted = (playable.to_foundation | playable.to_tableau) & position->talon;
    uint8_t beneath = 0;
    for (int i = 0; wanted != 0; i++) {
        uint8_t card = puzzle->talon[i];
        uint32_t on_top = UINT32_C(2) << beneath;
        if (has_card(wanted, card) && (any_pass & on_top) != 0) {
            KlondikeMove move = {.card = card, .waste = beneath, .recycles = position->recycles};
            if (puzzle->limited && (this_pass & on_top) == 0) {
                move.recycles++;
            }
            count = add_moves(moves, count, playable, move);
        }
        wanted &= ~only(card);
        beneath += has_card(position->talon, card);
    }
    return count;
}

int klondike_list_moves(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                        KlondikeMove moves[KLONDIKE_MAX_MOVES]) {
    Playable playable = playable_cards(puzzle, position);
    int count = add_talon_moves(puzzle, position, playable, moves, 0);
    KlondikeMove move = {.waste = position->waste, .recycles = position->recycles};
    CardSet cards = (playable.to_foundation | playable.to_tableau) & ~position->talon;
    for (; cards != 0; cards &= cards - 1) {
        move.card = (uint8_t)lowest_card(cards);
        count = add_moves(moves, count, playable, move);
    }
    return count;
}

static void lift_base(const KlondikePuzzle *puzzle, KlondikePosition *position, int base) {
    int column = puzzle->column_of[base];
    int left = --position->unmoved[column];
    CardSet turned = left > 0 ? only(puzzle->columns[column][left - 1]) : 0;
    position->bases = (position->bases & ~only(base)) | turned;
    position->face_up |= turned;
}

void klondike_make_move(const KlondikePuzzle *puzzle, KlondikePosition *position,
                        KlondikeMove move) {
    CardSet card = only(move.card);
    if (has_card(position->bases, move.card)) {
        lift_base(puzzle, position, move.card);
    }
    position->talon &= ~card;
    position->waste = move.waste;
    position->recycles = move.recycles;
    if (move.to_foundation) {
        position->face_up &= ~card;
        position->home |= card;
    } else {
        position->home &= ~card;
        position->face_up |= card;
    }
}
