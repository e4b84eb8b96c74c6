// Shuffles and deals as Solitaire does.
#include "patches/sol/solver/deal.h"

#include <stdint.h>

enum { SHUFFLE_PASSES = 5 };

// The rand() of Microsoft's C library.
static int next_random(uint32_t *state) {
    *state = *state * 214013U + 2531011U;
    return (int)(*state >> 16 & 0x7FFF);
}

static void shuffle(int cards[KLONDIKE_CARDS], uint32_t state) {
    for (int pass = 0; pass < SHUFFLE_PASSES; pass++) {
        for (int i = 0; i < KLONDIKE_CARDS; i++) {
            int other = next_random(&state) % KLONDIKE_CARDS;
            int card = cards[i];
            cards[i] = cards[other];
            cards[other] = card;
        }
    }
}

void klondike_deal(unsigned deal, KlondikeLayout *layout) {
    *layout = (KlondikeLayout){0};
    KlondikePile *stock = &layout->piles[KLONDIKE_STOCK];
    for (int card = 0; card < KLONDIKE_CARDS; card++) {
        stock->cards[stock->count++] = card;
    }
    shuffle(stock->cards, deal);

    for (int row = 0; row < KLONDIKE_COLUMNS; row++) {
        for (int column = row; column < KLONDIKE_COLUMNS; column++) {
            KlondikePile *pile = &layout->piles[KLONDIKE_TABLEAU + column];
            pile->face_down = pile->count;
            pile->cards[pile->count++] = stock->cards[--stock->count];
        }
    }
    stock->face_down = stock->count;
}
