// Sets up the solver's positions, answers questions about them and moves single cards.
#include "patches/sol/solver/position.h"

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

CardSet klondike_open_pairs(const KlondikePosition *position) {
    CardSet covers = other_colour(rank_above(position->face_up & ~position->bases));
    return (with_twins(position->face_up) & ~with_twins(covers)) |
           (pairs(position->face_up) & ~pairs(covers));
}

bool klondike_has_empty_column(const KlondikePosition *position) {
    return count_cards(position->bases | (position->face_up & ALL_KINGS)) < KLONDIKE_COLUMNS;
}

uint32_t klondike_waste_sizes(const KlondikePuzzle *puzzle, int waste, int talon_size) {
    const uint32_t every_third_bit = 0x49249249;
    uint32_t strides = puzzle->draw_count == 1 ? UINT32_MAX : every_third_bit;
    uint32_t whole_talon = UINT32_C(1) << talon_size;
    return (strides << waste & (whole_talon - 1)) | whole_talon;
}

int klondike_final_waste(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                         uint8_t cards[KLONDIKE_TALON_CARDS]) {
    if (!puzzle->limited || position->recycles < puzzle->recycles) {
        return 0;
    }
    int count = 0;
    for (int i = 0; count < position->waste; i++) {
        cards[count] = puzzle->talon[i];
        count += has_card(position->talon, puzzle->talon[i]);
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
