// The safest cell is often a poor guess, since its number may tell nothing. So look one move ahead:
// for each number that a cell can show, see how safe the next move would be.
#include "patches/winmine/odds/guess.h"

#include "patches/winmine/odds/count.h"
#include "patches/winmine/odds/endgame.h"

enum { MOST_CANDIDATES = 24, MOST_LOOSE = 8, WORK = 1500000 };

// Just under five points, so that rounding never takes a guess beyond them.
static const double tolerance = 0.0499;
// What a next move that is certain is worth, beyond being safe.
static const double progress_bonus = 0.07;

static struct odds_view puzzle;

static bool is_loose(int cell) {
    bool loose = is_covered(&puzzle, cell);
    for (int i = 0; loose && i < NEIGHBOURS; i++) {
        loose = !is_number(&puzzle, cell + odds_around[i]);
    }
    return loose;
}

// Lower is better: by risk, and then by the chance of opening an area.
static double rank_of(const struct odds *odds, int cell) {
    double all_safe = 1;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int other = cell + odds_around[i];
        all_safe *= is_covered(&puzzle, other) ? 1 - odds->chance[other] : 1;
    }
    return odds->chance[cell] - all_safe * 1e-6;
}

// Lists the cells worth a look, best first. Loose cells are much alike, so only a few are taken.
static int list_candidates(const struct odds *odds, double limit, int *candidates) {
    static double rank[ODDS_CELLS];
    static int sorted[ODDS_CELLS];
    int count = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_covered(&puzzle, cell) && odds->chance[cell] <= limit) {
            rank[cell] = rank_of(odds, cell);
            int place = count++;
            for (; place > 0 && rank[sorted[place - 1]] > rank[cell] + 1e-12; place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = cell;
        }
    }
    int taken = 0, loose = 0;
    for (int i = 0; i < count && taken < MOST_CANDIDATES; i++) {
        if (!is_loose(sorted[i]) || loose++ < MOST_LOOSE) {
            candidates[taken++] = sorted[i];
        }
    }
    return taken;
}

// The two safest cells both count, since the safest may be of no use.
static double worth_of_position(const struct odds_view *position, const struct odds *odds) {
    double least = 1, second = 1;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_covered(position, cell) && odds->chance[cell] < second) {
            double chance = odds->chance[cell];
            second = chance < least ? least : chance;
            least = chance < least ? chance : least;
        }
    }
    if (least == 0 || least == 1) {
        return 1 + progress_bonus;
    }
    return 1 - (4 * least + second) / 5;
}

// Returns 0 as soon as the cell cannot beat `best`, and for one whose number is known already.
static double worth_of_guess(const struct odds *odds, int cell, double best, int *work) {
    static struct odds after;
    const double rounding = 1e-9;
    double safety = 1 - odds->chance[cell], unseen = safety, worth = 0;
    for (int shown = 0; shown <= covered_around(&puzzle, cell) && unseen > rounding; shown++) {
        if (worth + unseen * (1 + progress_bonus) < best + rounding || *work < 0) {
            return 0;
        }
        puzzle.cell[cell] = (uint8_t)shown;
        bool counted = count_layouts(&puzzle, &after, work);
        double share = after.layouts / odds->layouts;
        worth += share > 0 ? share * worth_of_position(&puzzle, &after) : 0;
        puzzle.cell[cell] = ODDS_COVERED;
        if (!counted || share > safety - rounding) {
            return 0;
        }
        unseen -= share;
    }
    return worth;
}

static int look_ahead(const struct odds *odds, const int *candidates, int count) {
    int chosen = candidates[0], work = WORK;
    double best = 0;
    for (int i = 0; i < count; i++) {
        double worth = worth_of_guess(odds, candidates[i], best, &work);
        if (worth > best + 1e-9) {
            best = worth;
            chosen = candidates[i];
        }
    }
    return chosen;
}

int choose_guess(const struct odds_view *view, const struct odds *odds) {
    puzzle_from_odds(&puzzle, view, odds);
    double least = 1;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_covered(&puzzle, cell) && odds->chance[cell] < least) {
            least = odds->chance[cell];
        }
    }
    int candidates[MOST_CANDIDATES];
    int count = list_candidates(odds, least + tolerance, candidates);
    if (count <= 1 || !odds->is_exact) {
        return count ? candidates[0] : 0;
    }
    int cell = solve_endgame(&puzzle, odds->layouts, tolerance);
    return cell ? cell : look_ahead(odds, candidates, count);
}
