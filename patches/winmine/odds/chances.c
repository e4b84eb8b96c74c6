// Finds the odds by the first way that is within reach.
#include "patches/winmine/odds/odds.h"

#include "patches/winmine/odds/count.h"
#include "patches/winmine/odds/estimate.h"

void odds_cover(struct odds_view *view, int width, int height, int mines) {
    view->mines = mines;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        int x = cell % ODDS_ROW, y = cell / ODDS_ROW;
        bool is_inside = x >= 1 && x <= width && y >= 1 && y <= height;
        view->cell[cell] = is_inside ? ODDS_COVERED : ODDS_OUTSIDE;
    }
}

static bool try_counting(const struct odds_view *puzzle, struct odds *odds) {
    int work = 0;
    odds->is_exact = puzzle->mines >= 0 && count_layouts(puzzle, odds, &work) && odds->layouts > 0;
    return odds->is_exact;
}

void odds_find(const struct odds_view *view, struct odds *odds) {
    struct odds_view puzzle;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        odds->chance[cell] = view->cell[cell] == ODDS_KNOWN_MINE;
    }
    puzzle_from_view(&puzzle, view);
    settle_by_single_numbers(&puzzle, odds);
    if (try_counting(&puzzle, odds)) {
        return;
    }
    // These are the dealer's rules, so its boards have a safe cell even in an estimate.
    settle_by_pairs_and_count(&puzzle, odds);
    if (!try_counting(&puzzle, odds)) {
        estimate_chances(&puzzle, odds);
    }
}

int odds_risk(const struct odds *odds, int cell) {
    double chance = odds->chance[cell];
    int risk = (int)(chance * ODDS_CERTAIN + 0.5);
    if (risk == 0 && chance > 0) {
        return 1;
    }
    return risk == ODDS_CERTAIN && chance < 1 ? ODDS_CERTAIN - 1 : risk;
}
