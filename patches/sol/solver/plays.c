// Lists the plays of a position and carries them out.
//
// A proof that a game is lost rests on the claim that plays miss no win, so here is the argument.
// To fetch a card is to lay it in the tableau from a foundation, or from an open talon (see
// talon_is_open). Call every other move a real move. Take a winning line with the fewest real
// moves. It starts by fetching some cards, perhaps none, and then makes a real move.
//
// 1. Cards can be fetched whenever the result has room for them all: take them from the highest
//    rank down, so that parents come before children and each foundation is taken from its top.
//    Thus only the set of fetched cards matters, and not their order.
// 2. The real move is not that of a fetched card. If that card came from a foundation, it could
//    have stayed there, which saves a real move. If it came from an open talon, it can go home
//    straight from there, so we take the line that does so.
// 3. make_room finds a part of the fetched set that is enough for the real move. By 1, the other
//    cards can be fetched after the move. So some play starts a line with as few real moves.
// 4. The play ends by sending cards home. Those that lay in a run can be fetched back, which is no
//    real move. The others are spare (see spare_cards) and leave their dealt place.
//
// So some play leads to a position that can be won, and in which either more cards have left their
// dealt place or the win takes fewer real moves. Neither can go on for ever.
#include "patches/sol/solver/plays.h"

typedef struct {
    const KlondikePuzzle *puzzle;
    const KlondikePosition *position;
    CardSet fetchable;
    CardSet to_foundation; // These two hold at least the cards that have such a real move.
    CardSet to_tableau;
    KlondikePlayVisitor *visit;
    void *context;
} Lister;

typedef struct {
    const KlondikePuzzle *puzzle;
    KlondikePosition *position;
    KlondikeTrail *trail;
} Mover;

// With single draws and no limit, every talon card is always within reach, whichever others have
// been played. So a card can wait there until it is needed, unless clicks count.
static bool talon_is_open(const KlondikePuzzle *puzzle) {
    return puzzle->draw_count == 1 && !puzzle->limited && !puzzle->counts_clicks;
}

// A king that lies on the table has nowhere better to go, as all empty columns are alike.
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

// Both twins of each pair that would have more children lying on it than it has face-up members.
static CardSet crowded_pairs(const KlondikePosition *position, KlondikePlay play) {
    CardSet carriers = position->face_up | play.fetched;
    CardSet carried = carriers & ~position->bases;
    if (play.move.to_foundation) {
        carriers &= ~only(play.move.card);
    } else {
        carried |= only(play.move.card);
    }
    CardSet covers = other_colour(rank_above(carried));
    return (with_twins(covers) & ~with_twins(carriers)) | (pairs(covers) & ~pairs(carriers));
}

static bool has_columns_for(const KlondikePosition *position, KlondikePlay play) {
    CardSet kings = play.fetched & ALL_KINGS;
    if (!play.move.to_foundation) {
        kings |= only(play.move.card) & ALL_KINGS;
    }
    return kings == 0 || count_cards(kings) <= klondike_empty_columns(position);
}

// Visits the play with each way of fetching enough cards for it. Any set that is enough holds one
// more member of a crowded pair, and all that lies on that member on its foundation. Both members
// are tried, so every such set includes one of those that are visited.
static void make_room(const Lister *lister, KlondikePlay play) {
    const KlondikePosition *position = lister->position;
    if (!has_columns_for(position, play)) {
        return;
    }
    CardSet crowded = crowded_pairs(position, play);
    if (crowded == 0) {
        lister->visit(lister->context, play);
        return;
    }
    CardSet members = with_twins(only(lowest_card(crowded))) & lister->fetchable & ~play.fetched;
    for (; members != 0; members &= members - 1) {
        int card = lowest_card(members);
        KlondikePlay wider = play;
        wider.fetched |= only(card) | (higher_in_suit(card) & position->home);
        make_room(lister, wider);
    }
}

static void visit_card(const Lister *lister, KlondikeMove move) {
    if (has_card(lister->to_tableau, move.card)) {
        move.to_foundation = false;
        make_room(lister, (KlondikePlay){.move = move});
    }
    if (has_card(lister->to_foundation, move.card)) {
        move.to_foundation = true;
        make_room(lister, (KlondikePlay){.move = move});
    }
}

// Draws change nothing outside the talon, so they can wait until a talon card is played. A card is
// taken in the earliest pass that shows it: a later pass leaves the same waste and fewer recycles,
// and every pass after the next shows the same cards as the next.
static void visit_talon_cards(const Lister *lister) {
    const KlondikePuzzle *puzzle = lister->puzzle;
    const KlondikePosition *position = lister->position;
    int talon_size = count_cards(position->talon);
    uint32_t this_pass = klondike_waste_sizes(puzzle, position->waste, talon_size);
    uint32_t any_pass = klondike_waste_sizes_ever(puzzle, position);
    CardSet wanted = (lister->to_foundation | lister->to_tableau) & position->talon;
    uint8_t beneath = 0;
    for (int i = 0; wanted != 0; i++) {
        uint8_t card = puzzle->talon[i];
        uint32_t on_top = UINT32_C(2) << beneath;
        if (has_card(wanted, card) && (any_pass & on_top) != 0) {
            KlondikeMove move = {.card = card, .waste = beneath, .recycles = position->recycles};
            if (puzzle->limited && (this_pass & on_top) == 0) {
                move.recycles++;
            }
            visit_card(lister, move);
        }
        wanted &= ~only(card);
        beneath += has_card(position->talon, card);
    }
}

// The move of a card that takes no draw. An open talon is the same whatever the size of its waste,
// and 0 is a size that always exists.
static KlondikeMove direct_move(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                                int card, bool to_foundation) {
    uint8_t waste = talon_is_open(puzzle) ? 0 : position->waste;
    return (KlondikeMove){(uint8_t)card, to_foundation, waste, position->recycles};
}

void klondike_visit_plays(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                          KlondikePlayVisitor *visit, void *context) {
    CardSet fetchable = position->home | (talon_is_open(puzzle) ? position->talon : 0);
    CardSet may_open = klondike_open_pairs(position) | with_twins(fetchable);
    CardSet may_be_bare = (position->face_up & may_open) | position->talon;
    CardSet movable = movable_bases(puzzle, position) | (position->talon & ~fetchable);
    Lister lister = {
        .puzzle = puzzle,
        .position = position,
        .fetchable = fetchable,
        .to_foundation = may_be_bare & next_for_foundations(position->home),
        .to_tableau = movable & (children(may_open) | ALL_KINGS),
        .visit = visit,
        .context = context,
    };
    visit_talon_cards(&lister);
    CardSet cards = (lister.to_foundation | lister.to_tableau) & ~position->talon;
    for (; cards != 0; cards &= cards - 1) {
        visit_card(&lister, direct_move(puzzle, position, lowest_card(cards), false));
    }
}

static void add_move(const Mover *mover, KlondikeMove move) {
    klondike_make_move(mover->puzzle, mover->position, move);
    mover->trail->moves[mover->trail->count++] = move;
}

// Lays the cards in the tableau, the highest first.
static void fetch(const Mover *mover, CardSet cards) {
    if (cards != 0) {
        fetch(mover, cards & (cards - 1));
        add_move(mover, direct_move(mover->puzzle, mover->position, lowest_card(cards), false));
    }
}

// The cards that the tableau can do without, once they are next for their foundation. Let the low
// cards be such a card, all that come before it in its suit, and all that could be in a run on
// those. The card is spare if every low card is home or next for its foundation.
//
// Take a winning line, and keep the low cards out of the runs: send them home whenever the line
// lays them in the tableau, and never fetch them. Only low cards can lie on low cards, so no other
// move misses them. And a dealt card that leaves early only uncovers another, or clears a column.
static CardSet spare_cards(CardSet home) {
    CardSet next_or_home = rank_above(home) | ALL_ACES;
    CardSet children_can_leave = rank_above(other_colour(pairs(next_or_home)));
    CardSet grandchildren_can_leave = rank_above(rank_above(pairs(next_or_home)));
    return (children_can_leave & grandchildren_can_leave) | ALL_ACES | rank_above(ALL_ACES);
}

// The cards that can go home with no loss: they can return, or they will never be missed. A talon
// card is among them only if the talon is open, as taking it changes what the draws bring.
static CardSet routine_cards(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    CardSet bare = position->face_up & klondike_open_pairs(position);
    CardSet in_reach = talon_is_open(puzzle) ? bare | position->talon : bare;
    CardSet harmless = (bare & ~position->bases) | (in_reach & spare_cards(position->home));
    return harmless & next_for_foundations(position->home);
}

void klondike_make_play(const KlondikePuzzle *puzzle, KlondikePosition *position, KlondikePlay play,
                        KlondikeTrail *trail) {
    Mover mover = {puzzle, position, trail};
    trail->count = 0;
    fetch(&mover, play.fetched);
    add_move(&mover, play.move);
    for (CardSet cards; (cards = routine_cards(puzzle, position)) != 0;) {
        add_move(&mover, direct_move(puzzle, position, lowest_card(cards), true));
    }
}
