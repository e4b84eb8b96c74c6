// Turns a snapshot into piles, and holds them to the rules.
#include "patches/sol/rules/snapshot.h"

#include "patches/sol/rules/rule_set.h"
#include "patches/sol/solver/position.h"

static bool may_lie_on(int card, int under, int pile) {
    if (pile < KLONDIKE_TABLEAU) {
        return card == under + KLONDIKE_SUITS;
    }
    return has_card(parents(only(card)), under);
}

static bool is_legal(const KlondikePile *pile, int number) {
    if (number == KLONDIKE_STOCK) {
        return pile->face_down == pile->count;
    }
    if (pile->face_down > (number < KLONDIKE_TABLEAU ? 0 : KLONDIKE_COLUMNS - 1)) {
        return false;
    }
    if (number == KLONDIKE_WASTE || pile->count == 0) {
        return true;
    }
    for (int i = pile->face_down + 1; i < pile->count; i++) {
        if (!may_lie_on(pile->cards[i], pile->cards[i - 1], number)) {
            return false;
        }
    }
    return number >= KLONDIKE_TABLEAU || has_card(ALL_ACES, pile->cards[0]);
}

static bool count_piles(const Snapshot *snapshot, KlondikePile *piles) {
    for (int i = 0; i < KLONDIKE_PILES; i++) {
        piles[i].count = piles[i].face_down = 0;
    }
    for (const Spot *spot = snapshot->spots; spot < snapshot->spots + KLONDIKE_CARDS; spot++) {
        if (spot->pile >= KLONDIKE_PILES) {
            return false;
        }
        piles[spot->pile].count++;
        piles[spot->pile].face_down += !spot->face_up;
    }
    return piles[KLONDIKE_STOCK].count + piles[KLONDIKE_WASTE].count <= KLONDIKE_TALON_CARDS;
}

static bool fill_piles(const Snapshot *snapshot, KlondikePile *piles) {
    uint32_t taken[KLONDIKE_PILES] = {0};
    for (int card = 0; card < KLONDIKE_CARDS; card++) {
        Spot spot = snapshot->spots[card];
        KlondikePile *pile = &piles[spot.pile];
        if (spot.height >= pile->count || spot.height >= KLONDIKE_TALON_CARDS ||
            taken[spot.pile] >> spot.height & 1 ||
            spot.face_up != (spot.height >= pile->face_down)) {
            return false;
        }
        taken[spot.pile] |= UINT32_C(1) << spot.height;
        pile->cards[spot.height] = card;
    }
    return true;
}

bool snapshot_lay_out(const Snapshot *snapshot, KlondikeLayout *layout) {
    bool legal = count_piles(snapshot, layout->piles) && fill_piles(snapshot, layout->piles);
    for (int i = 0; legal && i < KLONDIKE_PILES; i++) {
        legal = is_legal(&layout->piles[i], i);
    }
    return legal;
}

bool snapshot_describe(const Snapshot *snapshot, int rule_set, KlondikeGame *game) {
    game->rules = rule_set_for_solver(rule_set);
    game->recycles = snapshot->recycles;
    return snapshot_lay_out(snapshot, &game->layout);
}
