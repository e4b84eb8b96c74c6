// A card's place follows from its pile and the cards under it, but for the fan of the waste.
#include "patches/sol/helpers/cards.h"

#include "patches/sol/piles.h"
#include "patches/sol/view.h"

// The last draw is fanned out from the place of the card under it. The rest is squared up, with a
// small step after every tenth card. The game's own undo can leave the waste at another size than
// the rest, so this goes by the slope of each step and not by its length.
static int count_squared(const Pile *waste) {
    enum { FLATTEST_SQUARED_STEP = 5 }; // it is 2 across for 1 down, and that of the fan 14
    const PileKind *kind = waste->kind;
    for (int i = 1; i < waste->count; i++) {
        LONG across = waste->cards[i].at.x - waste->cards[i - 1].at.x;
        LONG down = waste->cards[i].at.y - waste->cards[i - 1].at.y;
        if (across > down * FLATTEST_SQUARED_STEP) {
            return i - 1;
        }
        if (across == 0 && i % kind->face_down_group == 0) {
            return i;
        }
    }
    return waste->count;
}

Snapshot cards_read(void) {
    Snapshot snapshot = {.squared = (uint8_t)count_squared(table()->piles[WASTE]),
                         .recycles = table()->recycles};
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        snapshot.spots[card].pile = PILE_COUNT;
    }
    for (int number = 0; number < PILE_COUNT; number++) {
        const Pile *pile = table()->piles[number];
        for (int i = 0; i < pile->count; i++) {
            int face = pile->cards[i].face;
            snapshot.spots[(face & ~CARD_FACE_UP) % CARDS_IN_PACK] =
                (Spot){(uint8_t)number, (uint8_t)i, (face & CARD_FACE_UP) != 0};
        }
    }
    return snapshot;
}

bool cards_describe(int rule_set, KlondikeGame *described) {
    Snapshot cards = cards_read();
    return snapshot_describe(&cards, rule_set, described);
}

static bool fill_pile(Pile *pile, int number, const Snapshot *snapshot) {
    bool changed = false;
    int count = 0;
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        Spot spot = snapshot->spots[card];
        if (spot.pile == number) {
            uint16_t face = (uint16_t)(card | (spot.face_up ? CARD_FACE_UP : 0));
            changed = changed || pile->cards[spot.height].face != face;
            pile->cards[spot.height].face = face;
            count++;
        }
    }
    changed = changed || pile->count != count;
    pile->count = count;
    pile->selection = NULL;
    return changed;
}

// The lowest `squared` cards are spaced as if they were face down.
static void place_cards(Pile *pile, int squared) {
    const PileKind *kind = pile->kind;
    POINT at = corner_of(pile);
    for (int i = 0; i < pile->count; i++) {
        pile->cards[i].at = at;
        bool is_spread = pile->cards[i].face & CARD_FACE_UP && i >= squared;
        POINT step = is_spread ? kind->face_up_step : kind->face_down_step;
        int group = is_spread ? kind->face_up_group : kind->face_down_group;
        if ((i + 1) % group == 0 && i + 1 != squared) {
            at = (POINT){at.x + step.x, at.y + step.y};
        }
    }
}

void cards_place_column(Pile *column) {
    place_cards(column, 0);
}

void cards_write(const Snapshot *snapshot) {
    for (int number = 0; number < PILE_COUNT; number++) {
        Pile *pile = table()->piles[number];
        if (fill_pile(pile, number, snapshot)) {
            InvalidateRect(main_window, &pile->area, TRUE);
        }
        place_cards(pile, number == WASTE ? snapshot->squared : 0);
    }
    table()->recycles = snapshot->recycles;
}
