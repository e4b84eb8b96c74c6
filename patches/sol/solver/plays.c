// Lists the plays of a position and carries them out.
#include "patches/sol/solver/plays.h"

typedef struct {
    CardSet to_foundation;
    CardSet to_tableau;
} Playable;

typedef struct {
    const KlondikePuzzle *puzzle;
    KlondikePosition *position;
    KlondikeTrail *trail;
} Play;

// The cards that the tableau can do without: their children can go home too, and so can the
// cards that might lie on those.
static CardSet spare_cards(CardSet home) {
    CardSet next_or_home = rank_above(home) | ALL_ACES;
    CardSet children_can_leave = rank_above(other_colour(pairs(next_or_home)));
    CardSet grandchildren_can_leave = rank_above(rank_above(pairs(next_or_home)));
    return (children_can_leave & grandchildren_can_leave) | ALL_ACES | rank_above(ALL_ACES);
}

// With single draws and no limit, every talon card is always within reach, so playing one gains
// nothing by itself, unless clicks count.
static bool talon_is_open(const KlondikePuzzle *puzzle) {
    return puzzle->draw_count == 1 && !puzzle->limited && !puzzle->counts_clicks;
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

// Errs on the generous side: a card on a foundation is assumed to be able to come down.
static Playable playable_cards(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    CardSet home = position->home;
    CardSet open = klondike_open_pairs(position);
    CardSet may_open = open | with_twins(home);
    CardSet next = next_for_foundations(home);
    CardSet fits = children(may_open) | (klondike_has_empty_column(position) ? ALL_KINGS : 0);

    CardSet bases = movable_bases(puzzle, position);
    CardSet talon = position->talon;
    if (talon_is_open(puzzle)) {
        talon &= useful_cards(home | talon, home, bases, next & position->face_up & ~open);
    }
    return (Playable){next & ((position->face_up & may_open) | position->talon),
                      fits & (bases | talon)};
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

static int add_talon_moves(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                           Playable playable, KlondikeMove *moves, int count) {
    int talon_size = count_cards(position->talon);
    uint32_t this_pass = klondike_waste_sizes(puzzle, position->waste, talon_size);
    uint32_t any_pass = klondike_waste_sizes_ever(puzzle, position);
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

int klondike_list_plays(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                        KlondikeMove moves[KLONDIKE_MAX_PLAYS]) {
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

static void add_move(Play play, KlondikeMove move) {
    klondike_make_move(play.puzzle, play.position, move);
    play.trail->moves[play.trail->count++] = move;
}

// An open talon is the same whatever the size of its waste, and 0 is a size that always exists.
static void add_routine_move(Play play, int card, bool to_foundation) {
    uint8_t waste = talon_is_open(play.puzzle) ? 0 : play.position->waste;
    add_move(play, (KlondikeMove){(uint8_t)card, to_foundation, waste, play.position->recycles});
}

static bool make_room(Play play, int card);

// Brings a card down from its foundation, after those above it.
static bool fetch(Play play, int card) {
    int above = card + KLONDIKE_SUITS;
    if (has_card(play.position->home, above) && !fetch(play, above)) {
        return false;
    }
    if (!make_room(play, card)) {
        return false;
    }
    add_routine_move(play, card, false);
    return true;
}

// Makes one of two twins bare, or else changes nothing.
static bool open_pair(Play play, CardSet pair) {
    if ((klondike_open_pairs(play.position) & pair) != 0) {
        return true;
    }
    KlondikePosition before = *play.position;
    int moves_before = play.trail->count;
    for (CardSet cards = pair & before.home; cards != 0; cards &= cards - 1) {
        if (fetch(play, lowest_card(cards))) {
            return true;
        }
        *play.position = before;
        play.trail->count = moves_before;
    }
    return false;
}

static bool make_room(Play play, int card) {
    if (has_card(ALL_KINGS, card)) {
        return klondike_has_empty_column(play.position);
    }
    return open_pair(play, parents(only(card)));
}

// The cards that can go home with no loss: they can return, or they will never be missed.
static CardSet routine_cards(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    CardSet bare = position->face_up & klondike_open_pairs(position);
    CardSet in_reach = talon_is_open(puzzle) ? bare | position->talon : bare;
    CardSet harmless = (bare & ~position->bases) | (in_reach & spare_cards(position->home));
    return harmless & next_for_foundations(position->home);
}

static bool prepare(Play play, KlondikeMove move) {
    if (!move.to_foundation) {
        return make_room(play, move.card);
    }
    return has_card(play.position->talon, move.card) ||
           open_pair(play, with_twins(only(move.card)));
}

bool klondike_make_play(const KlondikePuzzle *puzzle, KlondikePosition *position, KlondikeMove move,
                        KlondikeTrail *trail) {
    Play play = {puzzle, position, trail};
    trail->count = 0;
    if (!prepare(play, move)) {
        return false;
    }
    add_move(play, move);
    for (CardSet cards; (cards = routine_cards(puzzle, position)) != 0;) {
        add_routine_move(play, lowest_card(cards), true);
    }
    return true;
}
