// Tests the odds and the hint, against brute force and the oracle.
#include "patches/winmine/odds/puzzle.h"
#include "tests/oracle/mines_odds.h"
#include "tests/oracle/mines_table.h"
#include "tests/unit/test.h"

#include <string.h>

static const bool no_flags[ODDS_CELLS];
static struct mines_table table;
static struct odds odds;
static struct deal_random chance;

static int at(int x, int y) {
    return y * ODDS_ROW + x;
}

static void find_odds(void) {
    static double memory[ODDS_MEMORY / sizeof(double)];
    odds_use_memory(memory);
    odds_find(&table.view, &odds);
}

static struct odds_hint next_hint(void) {
    find_odds();
    return odds_hint(&table.view, &odds, no_flags, 0);
}

// Rows of digits and `#`, each ended by `/`.
static void show(const char *rows, int mines) {
    int width = (int)strcspn(rows, "/");
    odds_cover(&table.view, width, (int)strlen(rows) / (width + 1), mines);
    for (int i = 0; rows[i]; i++) {
        if (rows[i] >= '0') {
            table.view.cell[at(1 + i % (width + 1), 1 + i / (width + 1))] =
                (uint8_t)(rows[i] - '0');
        }
    }
}

// Certainty must be exact; other chances may differ by rounding.
static bool odds_are(const double *expected) {
    bool agree = odds.is_exact;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        double difference = odds.chance[cell] - expected[cell];
        agree = agree && difference < 1e-9 && difference > -1e-9 &&
                (odds.chance[cell] == 0) == (expected[cell] == 0);
    }
    return agree;
}

// Brute force: every way to put the mines in the covered cells.

static bool has_mine[ODDS_CELLS];
static double layouts, mined[ODDS_CELLS];

static bool is_met(int number) {
    int mines = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        mines += has_mine[number + odds_around[i]];
    }
    return mines == table.view.cell[number];
}

static void try_all_layouts(int first, int end, int mines) {
    for (int cell = first; mines > 0 && cell < end; cell++) {
        if (is_covered(&table.view, cell)) {
            has_mine[cell] = true;
            try_all_layouts(cell + 1, end, mines - 1);
            has_mine[cell] = false;
        }
    }
    bool fits = mines == 0;
    for (int cell = 0; fits && cell < end; cell++) {
        fits = !is_number(&table.view, cell) || is_met(cell);
    }
    layouts += fits;
    for (int cell = 0; fits && cell < end; cell++) {
        mined[cell] += has_mine[cell];
    }
}

TEST(the_odds_of_small_boards_are_those_of_brute_force) {
    for (int game = 0; game < 300; game++) {
        int width = 3 + game % 3, height = 3 + game % 2;
        table_deal(&table, width, height, 1 + game % 7, &chance);
        table_scatter(&table, game % 5, &chance);
        layouts = 0;
        memset(mined, 0, sizeof mined);
        try_all_layouts(0, at(0, height + 1), table.view.mines);
        for (int cell = 0; cell < ODDS_CELLS; cell++) {
            mined[cell] /= layouts;
        }
        find_odds();
        CHECK(odds_are(mined));
    }
}

TEST(the_odds_of_large_boards_are_those_of_the_oracle) {
    int compared = 0;
    for (int game = 0; game < 30; game++) {
        table_deal(&table, 30, game % 3 ? 16 : 24, game % 3 ? 99 : 170, &chance);
        for (int move = 0; table.safe_left; move++) {
            struct odds_hint hint = next_hint();
            double expected[ODDS_CELLS];
            if ((hint.risk || move % 40 == 0) && mines_odds(&table.view, expected)) {
                CHECK(odds_are(expected));
                compared++;
            }
            if (!table_open(&table, hint.cell)) {
                CHECK(hint.risk > 0);
                break;
            }
        }
    }
    CHECK(compared > 150);
}

TEST(only_a_certain_risk_is_shown_as_0_or_100_percent) {
    CHECK(odds_hundredths(0) == 0 && odds_hundredths(1) == 1 && odds_hundredths(111150) == 1112);
    CHECK(odds_hundredths(ODDS_CERTAIN - 1) == 9999 && odds_hundredths(ODDS_CERTAIN) == 10000);
}

TEST(the_mine_count_weighs_the_layouts) {
    // One mine between the numbers leaves one for three loose cells; two beside them leave none.
    show("#1#1####/", 2);
    find_odds();
    CHECK_EQ(odds_risk(&odds, at(1, 1)), 250000);
    CHECK_EQ(odds_risk(&odds, at(3, 1)), 750000);
    CHECK_EQ(odds_risk(&odds, at(8, 1)), 250000);
    show("#1#1####/", 1);
    struct odds_hint hint = next_hint();
    CHECK(hint.risk == 0 && hint.proof_length == 0 && hint.cell != at(3, 1));
}

TEST(a_proof_has_the_fewest_numbers_and_a_false_flag_comes_first) {
    show("1111/####/", 2);
    struct odds_hint hint = next_hint();
    CHECK_EQ(hint.cell, at(2, 2));
    CHECK_EQ(hint.proof_length, 2);
    CHECK_EQ(hint.proof[0] + hint.proof[1], at(3, 1) + at(4, 1));

    bool flagged[ODDS_CELLS] = {0};
    flagged[at(1, 2)] = flagged[at(3, 2)] = true;
    CHECK_EQ(odds_hint(&table.view, &odds, flagged, 0).cell, at(3, 2));
}

// With a mine in the cell, no count of mines may fit the proof's numbers.
static bool proof_stands_alone(struct odds_hint hint) {
    struct odds_view whole = table.view;
    odds_cover(&table.view, 0, 0, 0);
    for (int i = 0; i < hint.proof_length; i++) {
        table.view.cell[hint.proof[i]] = whole.cell[hint.proof[i]];
        for (int j = 0; j < NEIGHBOURS; j++) {
            if (is_covered(&whole, hint.proof[i] + odds_around[j])) {
                table.view.cell[hint.proof[i] + odds_around[j]] = ODDS_COVERED;
            }
        }
    }
    layouts = mined[hint.cell] = 0;
    bool is_beside = is_covered(&table.view, hint.cell);
    for (int mines = 0; mines <= 10; mines++) {
        try_all_layouts(0, at(0, 10), mines);
    }
    table.view = whole;
    return is_beside && layouts > 0 && mined[hint.cell] == 0;
}

TEST(the_numbers_of_a_proof_are_enough_by_themselves) {
    int proofs = 0;
    for (int game = 0; game < 30; game++) {
        table_deal(&table, 9, 9, 10, &chance);
        struct odds_hint hint;
        do {
            hint = next_hint();
            proofs += hint.proof_length && CHECK(proof_stands_alone(hint));
        } while (table_open(&table, hint.cell) && table.safe_left);
    }
    CHECK(proofs > 200);
}

TEST(a_guess_is_within_five_points_of_the_least_risk) {
    for (int game = 0; game < 200; game++) {
        table_deal(&table, 9, 9, 22, &chance);
        struct odds_hint hint;
        do {
            hint = next_hint();
            int least = ODDS_CERTAIN;
            for (int cell = 0; cell < ODDS_CELLS; cell++) {
                if (is_covered(&table.view, cell) && odds_risk(&odds, cell) < least) {
                    least = odds_risk(&odds, cell);
                }
            }
            CHECK(is_covered(&table.view, hint.cell));
            CHECK(hint.risk <= (least ? least + 50000 : 0));
        } while (table_open(&table, hint.cell) && table.safe_left);
    }
}

TEST(a_no_guess_board_always_has_a_safe_cell) {
    static struct deal_workspace workspace;
    for (int mines = 60; mines <= 300; mines += 20) {
        struct deal_field field = {30, 24, mines, {{0}}};
        CHECK(deal_no_guess(&workspace, &field, 10, 10, &chance));
        table_lay(&table, &field);
        struct odds_hint hint = {.cell = at(11, 11)};
        while (hint.risk == 0 && table_open(&table, hint.cell) && table.safe_left) {
            hint = next_hint();
        }
        CHECK_EQ(table.safe_left, 0);
    }
}

TEST(an_estimate_says_so_and_is_certain_only_of_what_is_true) {
    odds.is_exact = true;
    for (int tries = 0; tries < 100 && odds.is_exact; tries++) {
        table_deal(&table, 30, 24, 260, &chance);
        table_scatter(&table, 200, &chance);
        find_odds();
    }
    CHECK(!odds.is_exact);
    double sum = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        CHECK(odds_risk(&odds, cell) != (table.mine[cell] ? 0 : ODDS_CERTAIN));
        sum += odds.chance[cell];
    }
    CHECK(sum > 259 && sum < 261);
}
