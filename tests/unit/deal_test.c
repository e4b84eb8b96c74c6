// Tests the board dealers, their solver, and the oracle that judges them.
#include <stdlib.h>
#include <string.h>

#include "patches/winmine/deal/deal.h"
#include "patches/winmine/deal/solver.h"
#include "patches/winmine/rules/bbbv.h"
#include "tests/oracle/mines_oracle.h"
#include "tests/unit/test.h"

static struct deal_workspace workspace;

static struct deal_random seeded(uint32_t seed) {
    struct deal_random random = {0};
    deal_random_stir(&random, seed);
    return random;
}

static struct deal_field field_of(int width, int height, int mines) {
    return (struct deal_field){.width = width, .height = height, .mines = mines};
}

static int mines_within(const struct deal_field *field, int x, int y, int distance) {
    int mines = 0;
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            if (abs(column - x) <= distance && abs(row - y) <= distance) {
                mines += field->mine[row][column];
            }
        }
    }
    return mines;
}

static int all_mines(const struct deal_field *field) {
    return mines_within(field, 0, 0, DEAL_MAX_WIDTH);
}

static bool has_opening_and_all_mines(const struct deal_field *field, int x, int y) {
    return mines_within(field, x, y, 1) == 0 && all_mines(field) == field->mines;
}

static enum mines_verdict judge_field(const struct deal_field *field, int x, int y) {
    struct mines_board board = {.width = field->width, .height = field->height};
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            board.mine[row][column] = field->mine[row][column];
        }
    }
    return mines_judge(&board, x, y);
}

// Reads rows of * and . with a space between them.
static struct mines_board board_of(const char *rows) {
    struct mines_board board = {.width = (int)strcspn(rows, " ")};
    board.height = ((int)strlen(rows) + 1) / (board.width + 1);
    for (int y = 0; y < board.height; y++) {
        for (int x = 0; x < board.width; x++) {
            board.mine[y][x] = rows[y * (board.width + 1) + x] == '*';
        }
    }
    return board;
}

static enum mines_verdict judge(const char *rows, int x, int y) {
    struct mines_board board = board_of(rows);
    return mines_judge(&board, x, y);
}

static int clicks_to_clear(const char *rows) {
    struct mines_board board = board_of(rows);
    return mines_3bv(&board);
}

TEST(mines_oracle_rejects_a_fifty_fifty) {
    CHECK_EQ(judge("...* ....", 0, 0), MINES_NEEDS_GUESS);
}

TEST(mines_oracle_rejects_a_first_click_that_tells_too_little) {
    CHECK_EQ(judge("*.. ... ...", 1, 1), MINES_NEEDS_GUESS);
    CHECK_EQ(judge("*.. ... ...", 0, 0), MINES_NEEDS_GUESS);
    CHECK_EQ(judge("*.. ... ...", 2, 2), MINES_DEDUCIBLE);
}

TEST(mines_oracle_solves_the_one_two_one_pattern) {
    CHECK_EQ(judge("... ... *.* ..*", 1, 0), MINES_NEEDS_GUESS);
    CHECK_EQ(judge("..... ..... .*.*.", 2, 0), MINES_DEDUCIBLE);
}

TEST(mines_oracle_uses_the_mine_count_behind_a_wall) {
    CHECK_EQ(judge("..*..", 0, 0), MINES_DEDUCIBLE);
    CHECK_EQ(judge("..*.*", 0, 0), MINES_NEEDS_GUESS);
}

TEST(mines_3bv_counts_openings_and_lone_numbers) {
    CHECK_EQ(clicks_to_clear("... ... ..."), 1);
    CHECK_EQ(clicks_to_clear("... .*. ..."), 8);
    CHECK_EQ(clicks_to_clear("..*.*.."), 3);
}

TEST(bbbv_is_that_of_the_oracle) {
    struct deal_random chance = {0};
    for (int mines = 1; mines < 400; mines += 3) {
        struct deal_field field = {8 + mines % 23, 25 - mines % 3, mines / 3 + 1, {{0}}};
        struct mines_board board = {field.width, field.height, {{0}}};
        uint8_t cells[27 * 32] = {0};
        deal_opening(&field, 3, 3, &chance);
        for (int y = 0; y < field.height; y++) {
            for (int x = 0; x < field.width; x++) {
                board.mine[y][x] = field.mine[y][x];
                cells[32 * (y + 1) + x + 1] = field.mine[y][x] ? 0x80 : 0;
            }
        }
        struct bbbv bbbv = bbbv_of(cells, field.width, field.height);
        CHECK(bbbv.total == mines_3bv(&board) && bbbv.solved == 0);
    }
}

// The definition of "deducible", affordable on a tiny board: layouts and sets of cells are masks.
enum { TINY_WIDTH = 4, TINY_CELLS = 12, TINY_LAYOUTS = 1 << TINY_CELLS };

static int bits(int mask) {
    return mask ? 1 + bits(mask & (mask - 1)) : 0;
}

static int tiny_number(int layout, int cell) {
    int columns = (7 << cell % TINY_WIDTH >> 1 & 0xF) * 0x111;
    int rows = 0xFFF << cell / TINY_WIDTH * TINY_WIDTH >> TINY_WIDTH;
    return bits(layout & columns & rows);
}

static bool looks_the_same(int layout, int other, int opened) {
    bool same = !(other & opened) && bits(other) == bits(layout);
    for (int cell = 0; same && cell < TINY_CELLS; cell++) {
        same = !(opened >> cell & 1) || tiny_number(layout, cell) == tiny_number(other, cell);
    }
    return same;
}

static bool deducible_by_definition(int layout) {
    int opened = 0;
    for (int safe = 1; safe != opened;) {
        opened = safe;
        safe = TINY_LAYOUTS - 1;
        for (int other = 0; other < TINY_LAYOUTS; other++) {
            safe &= looks_the_same(layout, other, opened) ? ~other : ~0;
        }
    }
    return (opened | layout) == TINY_LAYOUTS - 1;
}

TEST(mines_oracle_agrees_with_brute_force_on_every_tiny_board_with_a_corner_opening) {
    for (int layout = 0; layout < TINY_LAYOUTS; layout++) {
        if (tiny_number(layout, 0) > 0) {
            continue;
        }
        struct mines_board board = {.width = TINY_WIDTH, .height = TINY_CELLS / TINY_WIDTH};
        for (int cell = 0; cell < TINY_CELLS; cell++) {
            board.mine[cell / TINY_WIDTH][cell % TINY_WIDTH] = layout >> cell & 1;
        }
        CHECK_EQ(mines_judge(&board, 0, 0),
                 deducible_by_definition(layout) ? MINES_DEDUCIBLE : MINES_NEEDS_GUESS);
    }
}

TEST(mines_oracle_rejects_most_unrepaired_expert_boards) {
    struct deal_random random = seeded(1);
    struct deal_field field = field_of(30, 16, 99);
    int rejected = 0;
    for (int i = 0; i < 20; i++) {
        deal_opening(&field, 15, 8, &random);
        rejected += judge_field(&field, 15, 8) == MINES_NEEDS_GUESS;
    }
    CHECK(rejected > 10);
}

TEST(deal_opening_frees_the_click_and_its_neighbours_wherever_it_is) {
    struct deal_random random = seeded(2);
    struct deal_field field = field_of(9, 8, 63);
    for (int cell = 0; cell < 9 * 8; cell++) {
        CHECK_EQ(deal_opening(&field, cell % 9, cell / 9, &random), DEAL_OPENING);
        CHECK(has_opening_and_all_mines(&field, cell % 9, cell / 9));
    }
}

TEST(deal_opening_frees_what_it_can_when_mines_crowd_the_click) {
    struct deal_random random = seeded(3);
    for (int mines = 17; mines <= 25; mines++) {
        struct deal_field field = field_of(5, 5, mines);
        CHECK_EQ(deal_opening(&field, 2, 2, &random),
                 mines < 25 ? DEAL_SAFE_CLICK : DEAL_ALL_MINES);
        CHECK_EQ(all_mines(&field), mines);
        CHECK_EQ(mines_within(&field, 2, 2, 1), mines - 16);
        CHECK_EQ(field.mine[2][2], mines == 25);
    }
}

TEST(deal_opening_makes_every_layout_equally_likely) {
    struct deal_random random = seeded(4);
    struct deal_field field = field_of(6, 1, 2);
    int times[16] = {0};
    for (int i = 0; i < 6000; i++) {
        deal_opening(&field, 0, 0, &random);
        const uint8_t *row = field.mine[0];
        times[row[2] | row[3] << 1 | row[4] << 2 | row[5] << 3]++;
    }
    for (int layout = 0; layout < 16; layout++) {
        // The margin is four standard deviations.
        CHECK(bits(layout) == 2 ? abs(times[layout] - 1000) < 116 : times[layout] == 0);
    }
}

TEST(deals_refuse_values_out_of_range_and_leave_the_field_alone) {
    static const struct {
        int width, height, mines, x, y;
    } cases[] = {{0, 9, 0, 0, 0},  {31, 9, 1, 0, 0}, {9, 26, 1, 0, 0},
                 {9, 9, -1, 0, 0}, {9, 9, 82, 0, 0}, {9, 9, 1, -1, 0},
                 {9, 9, 1, 9, 0},  {9, 9, 1, 0, -1}, {9, 9, 1, 0, 9}};
    struct deal_random random = seeded(5);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct deal_field field = field_of(cases[i].width, cases[i].height, cases[i].mines);
        field.mine[0][0] = 7;
        CHECK_EQ(deal_opening(&field, cases[i].x, cases[i].y, &random), DEAL_INVALID);
        CHECK(!deal_no_guess(&workspace, &field, cases[i].x, cases[i].y, &random));
        CHECK_EQ(field.mine[0][0], 7);
    }
}

static bool solved_as_from_scratch(const struct deal_field *field, int click) {
    static struct deal_workspace fresh;
    deal_solver_start(&fresh, field, click);
    bool same = fresh.covered.count == workspace.covered.count &&
                fresh.covered_mines == workspace.covered_mines;
    for (int cell = 0; cell < DEAL_GRID_SIZE; cell++) {
        same &= fresh.grid[cell].state == workspace.grid[cell].state;
    }
    return same;
}

TEST(deal_solver_ends_each_move_where_a_fresh_solve_does) {
    struct deal_random random = seeded(6);
    struct deal_field field = field_of(12, 12, 26);
    deal_opening(&field, 6, 6, &random);
    deal_solver_start(&workspace, &field, deal_cell_at(6, 6));
    for (int moves = 0; moves < 2000;) {
        int from_x = deal_random_below(&random, 12), from_y = deal_random_below(&random, 12);
        int x = deal_random_below(&random, 12), y = deal_random_below(&random, 12);
        if (field.mine[from_y][from_x] && !field.mine[y][x] && (abs(x - 6) > 1 || abs(y - 6) > 1)) {
            field.mine[from_y][from_x] = 0;
            field.mine[y][x] = 1;
            deal_solver_move_mine(&workspace, deal_cell_at(from_x, from_y), deal_cell_at(x, y));
            if (!CHECK(solved_as_from_scratch(&field, deal_cell_at(6, 6)))) {
                return;
            }
            moves++;
        }
    }
}

// Clicks the corners, the middles of the edges and the centre.
static void check_guess_free(int width, int height, int mines) {
    struct deal_random random = seeded(7);
    struct deal_field field = field_of(width, height, mines);
    for (int place = 0; place < 9; place++) {
        int x = place % 3 * (width - 1) / 2;
        int y = place / 3 * (height - 1) / 2;
        CHECK(deal_no_guess(&workspace, &field, x, y, &random));
        CHECK(has_opening_and_all_mines(&field, x, y));
        CHECK_EQ(judge_field(&field, x, y), MINES_DEDUCIBLE);
    }
}

TEST(deal_no_guess_satisfies_the_oracle_at_the_standard_levels) {
    check_guess_free(8, 8, 10);
    check_guess_free(9, 9, 10);
    check_guess_free(16, 16, 40);
    check_guess_free(30, 16, 99);
}

TEST(deal_no_guess_satisfies_the_oracle_on_dense_boards) {
    check_guess_free(9, 9, 35);
    check_guess_free(30, 24, 250);
    check_guess_free(30, 25, 300);
}

TEST(deal_no_guess_handles_empty_full_and_narrow_boards) {
    check_guess_free(1, 1, 0);
    check_guess_free(30, 25, 0);
    check_guess_free(30, 24, 10);
    check_guess_free(1, 25, 1);
    check_guess_free(30, 3, 9);
    struct deal_random random = seeded(8);
    struct deal_field field = field_of(9, 9, 72);
    CHECK(deal_no_guess(&workspace, &field, 4, 4, &random));
}

TEST(deal_no_guess_falls_back_to_an_opening_when_too_dense) {
    struct deal_random random = seeded(9);
    struct deal_field field = field_of(30, 24, 600);
    CHECK(!deal_no_guess(&workspace, &field, 3, 4, &random));
    CHECK(has_opening_and_all_mines(&field, 3, 4));
}

TEST(deal_no_guess_keeps_the_click_safe_when_no_opening_fits) {
    struct deal_random random = seeded(10);
    struct deal_field field = field_of(9, 9, 78);
    CHECK(!deal_no_guess(&workspace, &field, 4, 4, &random));
    CHECK_EQ(field.mine[4][4], 0);
    CHECK_EQ(all_mines(&field), 78);
}

static struct deal_field expert_deal(uint32_t seed, int workspace_byte) {
    struct deal_random random = seeded(seed);
    struct deal_field field = field_of(30, 16, 99);
    memset(&workspace, workspace_byte, sizeof workspace);
    deal_no_guess(&workspace, &field, 5, 5, &random);
    return field;
}

TEST(deal_no_guess_depends_on_the_seed_and_not_on_the_workspace) {
    struct deal_field first = expert_deal(11, 0);
    struct deal_field again = expert_deal(11, 0xA5);
    struct deal_field other = expert_deal(12, 0);
    CHECK(memcmp(first.mine, again.mine, sizeof first.mine) == 0);
    CHECK(memcmp(first.mine, other.mine, sizeof first.mine) != 0);
}

TEST(deal_no_guess_does_not_heap_mines_on_the_edge) {
    enum { BOARDS = 100, SIDE = 17, MINES = 110 };
    struct deal_random random = seeded(13);
    struct deal_field field = field_of(SIDE, SIDE, MINES);
    int on_edge = 0;
    for (int i = 0; i < BOARDS; i++) {
        CHECK(deal_no_guess(&workspace, &field, SIDE / 2, SIDE / 2, &random));
        on_edge += MINES - mines_within(&field, SIDE / 2, SIDE / 2, SIDE / 2 - 1);
    }
    int fair_share = BOARDS * MINES * 4 * (SIDE - 1) / (SIDE * SIDE - 9);
    CHECK(abs(on_edge - fair_share) < fair_share / 20);
}

TEST(a_start_is_found_for_every_board_that_no_guessing_deals) {
    static struct deal_workspace workspace;
    struct deal_random chance = {0};
    for (int i = 0; i < 30; i++) {
        struct deal_field field = {.width = 16, .height = 16, .mines = 50};
        struct mines_board board = {.width = 16, .height = 16};
        int x, y;
        CHECK(deal_no_guess(&workspace, &field, i % 16, i / 2, &chance));
        CHECK(deal_find_start(&workspace, &field, &x, &y));
        for (int cell = 0; cell < 16 * 16; cell++) {
            board.mine[cell / 16][cell % 16] = field.mine[cell / 16][cell % 16];
        }
        CHECK_EQ(mines_judge(&board, x, y), MINES_DEDUCIBLE);
    }
    struct deal_field coin_toss = {.width = 8, .height = 2, .mines = 1, .mine = {{1}}};
    int x, y;
    CHECK(!deal_find_start(&workspace, &coin_toss, &x, &y));
}
