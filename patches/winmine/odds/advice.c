// Chooses the hint: the safe cell that is easiest to understand, or else a guess.
#include "patches/winmine/odds/guess.h"
#include "patches/winmine/odds/proof.h"

enum { PROOF_WORK = 100000 };

static int squared_distance(int cell, int other) {
    int across = cell % ODDS_ROW - other % ODDS_ROW, down = cell / ODDS_ROW - other / ODDS_ROW;
    return across * across + down * down;
}

// Lists the safe cells whose flag is as wanted, nearest first.
static int list_safe(const struct odds_view *view, const struct odds *odds, const bool *flagged,
                     bool wanted, int near, uint16_t *safe) {
    int count = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        bool is_closed = is_covered(view, cell) || view->cell[cell] == ODDS_KNOWN_SAFE;
        if (is_closed && flagged[cell] == wanted && odds_risk(odds, cell) == 0) {
            int place = count++, distance = squared_distance(cell, near);
            for (; place > 0 && squared_distance(safe[place - 1], near) > distance; place--) {
                safe[place] = safe[place - 1];
            }
            safe[place] = (uint16_t)cell;
        }
    }
    return count;
}

static struct odds_hint easiest_of(const struct odds_view *view, const uint16_t *safe, int count) {
    struct odds_view puzzle;
    struct odds_hint hint = {.cell = safe[0]};
    int work = PROOF_WORK;
    puzzle_from_view(&puzzle, view);
    for (int length = 1; length <= ODDS_LONGEST_PROOF; length++) {
        for (int i = 0; i < count; i++) {
            if (is_covered(&puzzle, safe[i]) &&
                find_proof(&puzzle, safe[i], length, hint.proof, &work)) {
                hint.cell = safe[i];
                hint.proof_length = length;
                return hint;
            }
        }
    }
    return hint;
}

struct odds_hint odds_hint(const struct odds_view *view, const struct odds *odds,
                           const bool flagged[ODDS_CELLS], int near) {
    uint16_t safe[ODDS_CELLS];
    int count = list_safe(view, odds, flagged, true, near, safe);
    if (!count) {
        count = list_safe(view, odds, flagged, false, near, safe);
    }
    if (count) {
        return easiest_of(view, safe, count);
    }
    int guess = choose_guess(view, odds);
    return (struct odds_hint){
        .cell = guess, .risk = odds_risk(odds, guess), .is_exact = odds->is_exact};
}

void odds_implied_mines(const struct odds_view *view, const struct odds_hint *hint,
                        bool is_mine[ODDS_CELLS]) {
    struct odds_view puzzle;
    struct odds_hint copy = *hint;
    puzzle_from_view(&puzzle, view);
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        is_mine[cell] = false;
    }
    for (int i = 0; i < hint->proof_length * NEIGHBOURS; i++) {
        int cell = hint->proof[i / NEIGHBOURS] + odds_around[i % NEIGHBOURS];
        int work = PROOF_WORK;
        is_mine[cell] = is_covered(&puzzle, cell) &&
                        proves_mine(&puzzle, cell, copy.proof_length, copy.proof, &work);
    }
}

int odds_nearest_safe(const struct odds_view *view, const struct odds *odds, int near) {
    const bool no_flags[ODDS_CELLS] = {false};
    uint16_t safe[ODDS_CELLS];
    return list_safe(view, odds, no_flags, false, near, safe) ? safe[0] : 0;
}
