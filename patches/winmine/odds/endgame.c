// Lists the layouts, and searches over sets of them: opening a cell loses those with a mine there,
// and splits the rest by the number that it shows.
#include "patches/winmine/odds/endgame.h"

enum { MOST_CELLS = 48, MOST_LAYOUTS = 1000, MEMO_SIZE = 1 << 14, WORK = 3000000 };
enum { MINE = NEIGHBOURS + 1 };

static int cell_count, cells[MOST_CELLS];
static int listed;
static uint8_t shows[MOST_CELLS][MOST_LAYOUTS]; // a number, or MINE
static int work;
static double allowance;

// Listing.

static uint8_t mines_beside[ODDS_CELLS], untried_beside[ODDS_CELLS];
static bool has_mine[MOST_CELLS];

// Makes (step 1) or takes back (step -1) a choice. Returns whether the numbers can still be met.
static bool lay(const struct odds_view *puzzle, int cell, int mine, int step) {
    bool fits = true;
    for (int i = 0; i < NEIGHBOURS; i++) {
        int other = cell + odds_around[i];
        mines_beside[other] = (uint8_t)(mines_beside[other] + step * mine);
        untried_beside[other] = (uint8_t)(untried_beside[other] - step);
        int lacking = puzzle->cell[other] - mines_beside[other];
        fits &= !is_number(puzzle, other) || (lacking >= 0 && lacking <= untried_beside[other]);
    }
    work -= NEIGHBOURS;
    return fits;
}

static void list_layouts(const struct odds_view *puzzle, int index, int mines) {
    if (mines < 0 || mines > cell_count - index || work < 0 || listed == MOST_LAYOUTS) {
        return;
    }
    if (index == cell_count) {
        for (int i = 0; i < cell_count; i++) {
            shows[i][listed] = has_mine[i] ? MINE : mines_beside[cells[i]];
        }
        listed++;
        return;
    }
    for (int mine = 0; mine <= 1; mine++) {
        has_mine[index] = mine;
        if (lay(puzzle, cells[index], mine, 1)) {
            list_layouts(puzzle, index + 1, mines - mine);
        }
        lay(puzzle, cells[index], mine, -1);
    }
}

static bool list_cells(const struct odds_view *puzzle) {
    cell_count = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_number(puzzle, cell)) {
            untried_beside[cell] = (uint8_t)covered_around(puzzle, cell);
        } else if (is_covered(puzzle, cell) && cell_count == MOST_CELLS) {
            return false;
        } else if (is_covered(puzzle, cell)) {
            cells[cell_count++] = cell;
        }
    }
    return true;
}

// Searching. A set of layouts is a run of their numbers, which a search may shuffle.

static struct memo {
    uint32_t check;
    uint16_t wins, size;
} memos[MEMO_SIZE];

static int count_wins(uint16_t *set, int size);

// In how many layouts a cell is safe, or 0 if it shows the same in all those, and so tells nothing.
static int useful_safety(const uint16_t *set, int size, int index) {
    int safe = 0;
    unsigned seen = 0;
    for (int i = 0; i < size; i++) {
        int shown = shows[index][set[i]];
        safe += shown != MINE;
        seen |= 1U << shown;
    }
    seen &= ~(1U << MINE);
    return seen & (seen - 1) ? safe : 0;
}

// Gives up once the cell cannot win more than `best`.
static int wins_after_opening(uint16_t *set, int size, int index, int safe, int best) {
    int wins = 0;
    for (int shown = 0; safe > 0 && wins + safe > best; shown++) {
        int part = 0;
        for (int i = 0; i < size; i++) {
            uint16_t layout = set[i];
            if (shows[index][layout] == shown) {
                set[i] = set[part];
                set[part++] = layout;
            }
        }
        work -= size;
        wins += count_wins(set, part);
        set += part;
        size -= part;
        safe -= part;
    }
    return wins;
}

static int safest_of(const int *safety) {
    int safest = 0;
    for (int i = 1; i < cell_count; i++) {
        safest = safety[i] > safety[safest] ? i : safest;
    }
    return safest;
}

// Tries the cells that are safe in at least `needed` layouts and near enough to the safest.
static int find_best_move(uint16_t *set, int size, int needed, int *move) {
    int safety[MOST_CELLS] = {0};
    for (int i = 0; i < cell_count; i++) {
        safety[i] = useful_safety(set, size, i);
        work -= size + NEIGHBOURS;
        if (safety[i] == size) {
            return wins_after_opening(set, size, i, size, 0); // which can do no harm
        }
    }
    int best = 0, index = safest_of(safety), near_enough = safety[index] - (int)(size * allowance);
    for (; safety[index] > best && safety[index] >= needed && safety[index] >= near_enough;
         index = safest_of(safety)) {
        int wins = wins_after_opening(set, size, index, safety[index], best);
        if (wins > best) {
            best = wins;
            *move = cells[index];
        }
        safety[index] = 0;
    }
    return best ? best : 1; // With nothing to learn, one layout is picked and played.
}

static uint32_t scramble(uint32_t value) {
    value = (value ^ value >> 16) * 0x9e3779b1;
    value = (value ^ value >> 15) * 0x85ebca6b;
    return value ^ value >> 13;
}

static int count_wins(uint16_t *set, int size) {
    if (size <= 1 || work < 0) {
        return size;
    }
    uint32_t place = 0, check = 0;
    for (int i = 0; i < size; i++) {
        place += scramble(set[i] + 1U);
        check += scramble(set[i] + 1U + MOST_LAYOUTS);
    }
    struct memo *memo = &memos[place % MEMO_SIZE];
    if (memo->size != size || memo->check != check) {
        int move, wins = find_best_move(set, size, 0, &move);
        *memo = (struct memo){check, (uint16_t)wins, (uint16_t)size};
    }
    return memo->wins;
}

static int greatest_safety(void) {
    int greatest = 0;
    for (int index = 0; index < cell_count; index++) {
        int safe = 0;
        for (int layout = 0; layout < listed; layout++) {
            safe += shows[index][layout] != MINE;
        }
        greatest = safe > greatest ? safe : greatest;
    }
    return greatest;
}

int solve_endgame(const struct odds_view *puzzle, double layout_count, double tolerance) {
    static uint16_t all[MOST_LAYOUTS];
    if (layout_count > MOST_LAYOUTS || !list_cells(puzzle)) {
        return 0;
    }
    work = WORK;
    allowance = tolerance;
    listed = 0;
    list_layouts(puzzle, 0, puzzle->mines);
    for (int i = 0; i < listed; i++) {
        all[i] = (uint16_t)i;
    }
    for (int i = 0; i < MEMO_SIZE; i++) {
        memos[i].size = 0;
    }
    int move = 0;
    find_best_move(all, listed, greatest_safety() - (int)(listed * tolerance), &move);
    return work < 0 ? 0 : move;
}
