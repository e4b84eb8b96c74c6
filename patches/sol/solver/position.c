// Sets up the solver's positions, answers questions about them and moves single cards.
#include "patches/sol/solver/position.h"

static void read_talon(const KlondikePile *piles, KlondikePuzzle *puzzle,
                       KlondikePosition *position) {
    const KlondikePile *stock = &piles[KLONDIKE_STOCK];
    const KlondikePile *waste = &piles[KLONDIKE_WASTE];
    int size = waste->count + stock->count;
    for (int i = 0; i < size; i++) {
        int card = i < waste->count ? waste->cards[i] : stock->cards[size - 1 - i];
        puzzle->talon[i] = (uint8_t)card;
        position->talon |= only(card);
    }
    position->waste = (uint8_t)waste->count;
}

static void read_column(const KlondikePile *pile, int column, KlondikePuzzle *puzzle,
                        KlondikePosition *position) {
    int base = pile->face_down < pile->count ? pile->face_down : pile->count - 1;
    for (int i = 0; i < pile->count; i++) {
        int card = pile->cards[i];
        if (i <= base) {
            puzzle->columns[column][i] = (uint8_t)card;
            puzzle->column_of[card] = (uint8_t)column;
        }
        position->bases |= i == base ? only(card) : 0;
        position->face_up |= i >= base ? only(card) : 0;
    }
    position->unmoved[column] = (uint8_t)(base + 1);
}

void klondike_start(const KlondikeGame *game, KlondikePuzzle *puzzle, KlondikePosition *position) {
    static const KlondikePuzzle blanks[KLONDIKE_RULE_SETS] = {
        [KLONDIKE_DRAW1] = {.draw_count = 1},
        [KLONDIKE_DRAW3] = {.draw_count = 3},
        [KLONDIKE_VEGAS1] = {.draw_count = 1, .limited = true, .recycles = 0},
        [KLONDIKE_VEGAS3] = {.draw_count = 3, .limited = true, .recycles = 2},
    };
    const KlondikePile *piles = game->layout.piles;
    *puzzle = blanks[game->rules];
    int recycles = game->recycles < puzzle->recycles ? game->recycles : puzzle->recycles;
    *position = (KlondikePosition){.recycles = (uint8_t)recycles};
    read_talon(piles, puzzle, position);
    for (int pile = KLONDIKE_FOUNDATION; pile < KLONDIKE_TABLEAU; pile++) {
        for (int i = 0; i < piles[pile].count; i++) {
            position->home |= only(piles[pile].cards[i]);
        }
    }
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        read_column(&piles[KLONDIKE_TABLEAU + column], column, puzzle, position);
    }
}

int klondike_position_progress(const KlondikePosition *position) {
    return klondike_progress(count_cards(ALL_CARDS & ~position->face_up & ~position->home),
                             count_cards(position->home));
}

CardSet klondike_open_pairs(const KlondikePosition *position) {
    CardSet covers = other_colour(rank_above(position->face_up & ~position->bases));
    return (with_twins(position->face_up) & ~with_twins(covers)) |
           (pairs(position->face_up) & ~pairs(covers));
}

int klondike_empty_columns(const KlondikePosition *position) {
    return KLONDIKE_COLUMNS - count_cards(position->bases | (position->face_up & ALL_KINGS));
}

uint32_t klondike_waste_sizes(const KlondikePuzzle *puzzle, int waste, int talon_size) {
    const uint32_t every_third_bit = 0x49249249;
    uint32_t strides = puzzle->draw_count == 1 ? UINT32_MAX : every_third_bit;
    uint32_t whole_talon = UINT32_C(1) << talon_size;
    return (strides << waste & (whole_talon - 1)) | whole_talon;
}

uint32_t klondike_waste_sizes_ever(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    int talon_size = count_cards(position->talon);
    uint32_t sizes = klondike_waste_sizes(puzzle, position->waste, talon_size);
    if (!puzzle->limited || position->recycles < puzzle->recycles) {
        sizes |= klondike_waste_sizes(puzzle, 0, talon_size);
    }
    return sizes;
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
