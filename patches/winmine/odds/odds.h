// The chance of a mine in each covered cell, and the move to make, from what a player can see.
//
// The code is freestanding, and runs the same in the game and on the host. Calls share their
// scratch memory, so one runs at a time. Work is limited by counting steps, never by a clock.
#ifndef PATCHES_WINMINE_ODDS_ODDS_H
#define PATCHES_WINMINE_ODDS_ODDS_H

#include <stdbool.h>
#include <stdint.h>

// Cell (x, y), both from 1, is number y * ODDS_ROW + x. The field is at most 30 by 25.
enum { ODDS_ROW = 32, ODDS_CELLS = 27 * ODDS_ROW };

// What a cell shows, other than a number from 0 to 8.
enum {
    ODDS_COVERED = 9,
    ODDS_OUTSIDE,
    ODDS_KNOWN_MINE, // covered, but the game has given it away
    ODDS_KNOWN_SAFE
};

struct odds_view {
    int mines; // in all
    uint8_t cell[ODDS_CELLS];
};

struct odds {
    bool is_exact; // or else there were too many layouts to count, and the chances are estimates
    double layouts;
    // Exactly 0 or 1 only where that is proven, even in an estimate. Opened cells have 0.
    double chance[ODDS_CELLS];
};

// Lends ODDS_MEMORY bytes for counting, for good. Until then all odds are estimates.
enum { ODDS_MEMORY = 14 << 20 };
void odds_use_memory(void *memory);

// Makes a view of a field with every cell covered.
void odds_cover(struct odds_view *view, int width, int height, int mines);

// Takes every layout that fits the view as equally likely.
void odds_find(const struct odds_view *view, struct odds *odds);

enum { ODDS_CERTAIN = 1000000 };

// A cell's chance in millionths: 0 or ODDS_CERTAIN only if that is proven.
int odds_risk(const struct odds *odds, int cell);

// A risk in hundredths of a percent. Only what is certain comes out as 0 or as 100%.
static inline int odds_hundredths(int risk) {
    int hundredths = (risk + 50) / 100;
    if (hundredths == 0 && risk > 0) {
        return 1;
    }
    return hundredths == 10000 && risk < ODDS_CERTAIN ? 9999 : hundredths;
}

enum { ODDS_LONGEST_PROOF = 4 };

struct odds_hint {
    int cell; // 0 if only mines are left
    int risk;
    bool is_exact;    // of a guess: whether its risk is
    int proof_length; // 0 if it takes more numbers, or the mine count
    int proof[ODDS_LONGEST_PROOF];
};

// Chooses, from the odds of the view, a safe cell that is flagged, or else any safe cell, or else
// the best guess. Of safe cells it takes the one with the shortest proof, nearest to the cell
// `near`.
struct odds_hint odds_hint(const struct odds_view *view, const struct odds *odds,
                           const bool flagged[ODDS_CELLS], int near);

// Sets is_mine for each covered cell that the numbers of a hint's proof, by themselves, show to be
// a mine. It clears the others.
void odds_implied_mines(const struct odds_view *view, const struct odds_hint *hint,
                        bool is_mine[ODDS_CELLS]);

// Returns 0 if no covered cell is proven safe.
int odds_nearest_safe(const struct odds_view *view, const struct odds *odds, int near);

#endif
