// Tries each set of numbers that hang together through covered cells, and asks whether they leave
// any way to put a mine in the cell.
#include "patches/winmine/odds/proof.h"

enum { UNTRIED, NO_MINE, MINE };

// A number shares cells with at most 24 others.
enum { MOST_OFFERS = NEIGHBOURS + 24 * ODDS_LONGEST_PROOF };

struct search {
    const struct odds_view *puzzle;
    int *proof, length, *work;
    int offer_count, offers[MOST_OFFERS]; // the numbers that may join, each once
};

static uint8_t tried[ODDS_CELLS]; // UNTRIED between searches

static bool can_satisfy(struct search *search, int index);

// Lays the mines that a number of the proof lacks in its untried cells, in every way.
static bool can_lay(struct search *search, int index, const int *cells, int count, int mines) {
    if (mines < 0 || mines > count) {
        return false;
    }
    if (count == 0) {
        return can_satisfy(search, index + 1);
    }
    bool can = false;
    for (int mine = 0; mine <= 1 && !can; mine++) {
        tried[*cells] = mine ? MINE : NO_MINE;
        can = can_lay(search, index, cells + 1, count - 1, mines - mine);
    }
    tried[*cells] = UNTRIED;
    return can;
}

// Once the budget of steps is spent, it says yes, which proves nothing.
static bool can_satisfy(struct search *search, int index) {
    if (index == search->length || --*search->work < 0) {
        return true;
    }
    int number = search->proof[index], mines = search->puzzle->cell[number];
    int cells[NEIGHBOURS], count = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int cell = number + odds_around[i];
        mines -= tried[cell] == MINE;
        if (is_covered(search->puzzle, cell) && tried[cell] == UNTRIED) {
            cells[count++] = cell;
        }
    }
    return can_lay(search, index, cells, count, mines);
}

static void offer_numbers_beside(struct search *search, int cell) {
    for (int i = 0; i < NEIGHBOURS; i++) {
        int number = cell + odds_around[i];
        bool is_new = is_number(search->puzzle, number);
        for (int j = 0; is_new && j < search->offer_count; j++) {
            is_new = search->offers[j] != number;
        }
        if (is_new) {
            search->offers[search->offer_count++] = number;
        }
    }
}

// An offer that has been passed over is not taken later, so no set comes up twice.
static bool extend(struct search *search, int taken, int first_offer) {
    if (taken == search->length) {
        return !can_satisfy(search, 0);
    }
    int offer_count = search->offer_count;
    for (int offer = first_offer; *search->work > 0 && offer < offer_count; offer++) {
        int number = search->proof[taken] = search->offers[offer];
        for (int i = 0; taken + 1 < search->length && i < NEIGHBOURS; i++) {
            if (is_covered(search->puzzle, number + odds_around[i])) {
                offer_numbers_beside(search, number + odds_around[i]);
            }
        }
        if (extend(search, taken + 1, offer + 1)) {
            return true;
        }
        search->offer_count = offer_count;
    }
    return false;
}

bool find_proof(const struct odds_view *puzzle, int cell, int length, int *proof, int *work) {
    struct search search = {puzzle, proof, length, work, 0, {0}};
    offer_numbers_beside(&search, cell);
    tried[cell] = MINE;
    bool found = extend(&search, 0, 0);
    tried[cell] = UNTRIED;
    return found;
}

bool proves_mine(const struct odds_view *puzzle, int cell, int length, int *proof, int *work) {
    struct search search = {puzzle, proof, length, work, 0, {0}};
    tried[cell] = NO_MINE;
    bool can_be_safe = can_satisfy(&search, 0);
    tried[cell] = UNTRIED;
    return !can_be_safe;
}
