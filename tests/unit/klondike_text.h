// Piles written as text, for the tests of Solitaire's solver.
#ifndef TESTS_UNIT_KLONDIKE_TEXT_H
#define TESTS_UNIT_KLONDIKE_TEXT_H

#include "patches/sol/solver/game.h"

#include <string.h>

// Reads cards bottom first, as in "Kc 2d|9h 8s". Those before a bar lie face down.
static inline KlondikePile pile_of(const char *text) {
    static const char ranks[] = "A23456789TJQK";
    static const char suits[] = "cdhs";
    KlondikePile pile = {0};
    for (; *text != '\0'; text++) {
        if (*text == '|') {
            pile.face_down = pile.count;
        } else if (*text != ' ') {
            int rank = (int)(strchr(ranks, *text++) - ranks);
            pile.cards[pile.count++] = rank * 4 + (int)(strchr(suits, *text) - suits);
        }
    }
    return pile;
}

#endif
