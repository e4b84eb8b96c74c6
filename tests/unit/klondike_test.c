// Tests the deal model, the rules checker, the solver and the table of winnable deals.
#include "patches/sol/solver/checker.h"
#include "patches/sol/solver/deadlock.h"
#include "patches/sol/solver/deal.h"
#include "patches/sol/solver/decide.h"
#include "patches/sol/solver/steps.h"
#include "patches/sol/solver/tidy.h"
#include "tests/unit/klondike_play.h"
#include "tests/unit/klondike_text.h"
#include "tests/unit/test.h"

#include <stdlib.h>
#include <string.h>

enum { STOCK, WASTE, HOME1, HOME2, HOME3, HOME4, COLUMN1, COLUMN2, COLUMN3 };

static const KlondikeStep draw = {.action = KLONDIKE_DRAW};
static const KlondikeStep recycle = {.action = KLONDIKE_RECYCLE};

static KlondikeStep turn(int pile) {
    return (KlondikeStep){.action = KLONDIKE_TURN, .from = pile};
}

static KlondikeStep move(int from, int to, int count) {
    return (KlondikeStep){KLONDIKE_MOVE, from, to, count};
}

static bool pile_is(const KlondikeLayout *layout, int number, const char *text) {
    const KlondikePile *got = &layout->piles[number];
    KlondikePile want = pile_of(text);
    return got->count == want.count && got->face_down == want.face_down &&
           memcmp(got->cards, want.cards, (size_t)want.count * sizeof *want.cards) == 0;
}

static KlondikeGame game_with(KlondikeRules rules, int pile, const char *cards) {
    KlondikeGame game = {.rules = rules};
    game.layout.piles[pile] = pile_of(cards);
    return game;
}

static bool can_move(int from, const char *source, int to, const char *target, int count) {
    KlondikeGame game = game_with(KLONDIKE_DRAW1, from, source);
    game.layout.piles[to] = pile_of(target);
    KlondikeGame before = game;
    bool legal = klondike_play(&game, move(from, to, count));
    CHECK_EQ(memcmp(&game.layout, &before.layout, sizeof game.layout) != 0, legal);
    return legal;
}

static KlondikeOutcome solve_with(KlondikeSolver *solver, KlondikeGame game, int budget,
                                  KlondikeLine *line) {
    KlondikeRoute route;
    KlondikeOutcome outcome =
        klondike_search(solver, &game, (KlondikeQuest){KLONDIKE_ANY_WIN, budget, NULL}, &route);
    klondike_spell(&game, route.moves, route.count, line);
    return outcome;
}

static KlondikeOutcome solve(KlondikeRules rules, unsigned deal, int budget, KlondikeLayout *layout,
                             KlondikeLine *line) {
    KlondikeSolver *solver = new_solver(budget);
    KlondikeGame game = dealt_game((int)rules, deal);
    *layout = game.layout;
    KlondikeOutcome outcome = solve_with(solver, game, budget, line);
    free(solver);
    return outcome;
}

TEST(klondike_deal_4_is_the_one_the_game_deals) {
    KlondikeLayout layout;
    klondike_deal(4, &layout);
    CHECK(pile_is(&layout, STOCK,
                  "3s 7s 2d 9d 8d Kd Js Ad Jd 9s 6h As Tc Jh Jc 4c Qs 6c Ac 4d Kc 7c 4h Ks|"));
    for (int pile = WASTE; pile <= HOME4; pile++) {
        CHECK(pile_is(&layout, pile, ""));
    }
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 0, "|5c"));
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 1, "Td|3d"));
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 2, "8s Ah|8h"));
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 3, "2s Ts 8c|3c"));
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 4, "9h 7d 9c Th|5d"));
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 5, "5h 6d 6s Kh Qh|2h"));
    CHECK(pile_is(&layout, KLONDIKE_TABLEAU + 6, "Qd Qc 4s 7h 5s 2c|3h"));
}

TEST(klondike_columns_build_down_in_alternating_colours) {
    CHECK(can_move(WASTE, "8d", COLUMN1, "9c", 1));
    CHECK(can_move(WASTE, "8h", COLUMN1, "9s", 1));
    CHECK(can_move(WASTE, "8c", COLUMN1, "9h", 1));
    CHECK(!can_move(WASTE, "8d", COLUMN1, "9h", 1));
    CHECK(!can_move(WASTE, "8c", COLUMN1, "9s", 1));
    CHECK(!can_move(WASTE, "8c", COLUMN1, "9c", 1));
    CHECK(!can_move(WASTE, "7d", COLUMN1, "9c", 1));
    CHECK(!can_move(WASTE, "9d", COLUMN1, "9c", 1));
    CHECK(!can_move(WASTE, "Td", COLUMN1, "9c", 1));
    CHECK(!can_move(WASTE, "Kd", COLUMN1, "Ac", 1));
}

TEST(klondike_empty_columns_take_only_kings) {
    CHECK(can_move(COLUMN2, "2c|Kd Qs", COLUMN1, "", 2));
    CHECK(!can_move(COLUMN2, "2c|Kd Qs", COLUMN1, "", 1));
}

TEST(klondike_foundations_build_up_in_suit_one_card_at_a_time) {
    CHECK(can_move(WASTE, "Ah", HOME1, "", 1));
    CHECK(can_move(COLUMN1, "2h", HOME4, "Ah", 1));
    CHECK(!can_move(WASTE, "2h", HOME1, "", 1));
    CHECK(!can_move(WASTE, "2d", HOME1, "Ah", 1));
    CHECK(!can_move(WASTE, "3h", HOME1, "Ah", 1));
    CHECK(!can_move(COLUMN1, "2h As", HOME1, "Ah", 2));
}

TEST(klondike_only_the_top_card_leaves_the_waste_or_a_foundation) {
    CHECK(can_move(HOME1, "Ah 2h", COLUMN1, "3s", 1));
    CHECK(!can_move(HOME1, "Ah 2h", COLUMN1, "2s", 2));
    CHECK(!can_move(WASTE, "8d 7c", COLUMN1, "9c", 2));
}

TEST(klondike_part_of_a_run_moves_in_order) {
    KlondikeGame game = game_with(KLONDIKE_DRAW1, COLUMN1, "2c|9s 8d 7c");
    game.layout.piles[COLUMN2] = pile_of("9c");
    CHECK(klondike_play(&game, move(COLUMN1, COLUMN2, 2)));
    CHECK(pile_is(&game.layout, COLUMN1, "2c|9s"));
    CHECK(pile_is(&game.layout, COLUMN2, "9c 8d 7c"));
}

TEST(klondike_face_down_cards_neither_move_nor_take_cards) {
    CHECK(!can_move(COLUMN2, "8d|", COLUMN1, "9c", 1));
    CHECK(!can_move(COLUMN2, "8d|7c", COLUMN1, "9c", 2));
    CHECK(!can_move(COLUMN2, "8d", COLUMN1, "9c|", 1));
}

TEST(klondike_cards_are_not_dragged_from_the_stock_or_to_the_talon) {
    CHECK(!can_move(STOCK, "8d", COLUMN1, "9c", 1));
    CHECK(!can_move(COLUMN1, "8d", WASTE, "9c", 1));
    CHECK(!can_move(COLUMN1, "Kd", STOCK, "", 1));
}

TEST(klondike_malformed_steps_are_refused) {
    KlondikeGame game = game_with(KLONDIKE_DRAW1, COLUMN1, "Kd");
    CHECK(!klondike_play(&game, move(COLUMN1, COLUMN1, 1)));
    CHECK(!klondike_play(&game, move(COLUMN1, COLUMN2, 0)));
    CHECK(!klondike_play(&game, move(COLUMN1, COLUMN2, -1)));
    CHECK(!klondike_play(&game, move(COLUMN1, COLUMN2, 2)));
    CHECK(!klondike_play(&game, move(COLUMN2, COLUMN3, 1)));
    CHECK(!klondike_play(&game, move(COLUMN1, KLONDIKE_PILES, 1)));
    CHECK(!klondike_play(&game, move(-1, COLUMN2, 1)));
    CHECK(!klondike_play(&game, turn(KLONDIKE_PILES)));
    CHECK(!klondike_play(&game, (KlondikeStep){.action = (KlondikeAction)(KLONDIKE_MOVE + 1)}));
}

TEST(klondike_an_uncovered_card_stays_face_down_until_turned) {
    KlondikeGame game = game_with(KLONDIKE_DRAW1, COLUMN1, "5s 2c|Ad");
    CHECK(!klondike_play(&game, turn(COLUMN1)));
    CHECK(klondike_play(&game, move(COLUMN1, HOME1, 1)));
    CHECK(pile_is(&game.layout, COLUMN1, "5s 2c|"));
    CHECK(klondike_play(&game, turn(COLUMN1)));
    CHECK(pile_is(&game.layout, COLUMN1, "5s|2c"));
}

TEST(klondike_neither_the_stock_nor_an_empty_column_can_be_turned) {
    KlondikeGame game = game_with(KLONDIKE_DRAW1, STOCK, "5s|");
    CHECK(!klondike_play(&game, turn(STOCK)));
    CHECK(!klondike_play(&game, turn(COLUMN1)));
}

TEST(klondike_the_rules_set_how_many_cards_a_draw_takes) {
    static const char *const waste[] = {"4c", "4c 3c 2c", "4c", "4c 3c 2c"};
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        KlondikeGame game = game_with((KlondikeRules)rules, STOCK, "Ac 2c 3c 4c|");
        CHECK(klondike_play(&game, draw));
        CHECK(pile_is(&game.layout, WASTE, waste[rules]));
    }
}

TEST(klondike_only_an_empty_stock_is_recycled_and_its_order_returns) {
    KlondikeGame game = game_with(KLONDIKE_DRAW3, STOCK, "Ac 2c 3c 4c|");
    CHECK(klondike_play(&game, draw));
    CHECK(!klondike_play(&game, recycle));
    CHECK(klondike_play(&game, draw));
    CHECK(!klondike_play(&game, draw));
    CHECK(klondike_play(&game, recycle));
    CHECK(pile_is(&game.layout, STOCK, "Ac 2c 3c 4c|"));
    CHECK(pile_is(&game.layout, WASTE, ""));
}

TEST(klondike_an_empty_waste_is_not_recycled) {
    KlondikeGame game = game_with(KLONDIKE_DRAW1, WASTE, "");
    CHECK(!klondike_play(&game, recycle));
}

static int recycles_allowed_of_ten(KlondikeRules rules) {
    KlondikeGame game = game_with(rules, STOCK, "5s|");
    int count = 0;
    while (count < 10 && klondike_play(&game, draw) && klondike_play(&game, recycle)) {
        count++;
    }
    return count;
}

TEST(klondike_only_vegas_limits_recycles) {
    CHECK_EQ(recycles_allowed_of_ten(KLONDIKE_DRAW1), 10);
    CHECK_EQ(recycles_allowed_of_ten(KLONDIKE_DRAW3), 10);
    CHECK_EQ(recycles_allowed_of_ten(KLONDIKE_VEGAS1), 0);
    CHECK_EQ(recycles_allowed_of_ten(KLONDIKE_VEGAS3), 2);
}

TEST(klondike_a_line_must_be_legal_throughout_and_end_with_the_win) {
    KlondikeLayout layout;
    KlondikeLine line;
    if (!CHECK_EQ(solve(KLONDIKE_DRAW1, 4, 5000, &layout, &line), KLONDIKE_SOLVED)) {
        return;
    }
    CHECK(klondike_line_wins(KLONDIKE_DRAW1, &layout, &line));
    CHECK(!klondike_line_wins(KLONDIKE_VEGAS1, &layout, &line));

    KlondikeLine unfinished = line;
    unfinished.count--;
    CHECK(!klondike_line_wins(KLONDIKE_DRAW1, &layout, &unfinished));

    KlondikeLine overlong = line;
    overlong.steps[overlong.count++] = move(HOME1, COLUMN1, 1);
    overlong.steps[overlong.count++] = move(COLUMN1, HOME1, 1);
    CHECK(!klondike_line_wins(KLONDIKE_DRAW1, &layout, &overlong));

    KlondikeLine flawed = {.count = line.count + 1, .steps = {recycle}};
    memcpy(&flawed.steps[1], line.steps, (size_t)line.count * sizeof *line.steps);
    CHECK(!klondike_line_wins(KLONDIKE_DRAW1, &layout, &flawed));
}

static bool tidies_to(KlondikeLine line, KlondikeLine want) {
    klondike_tidy(&line);
    return line.count == want.count &&
           memcmp(line.steps, want.steps, (size_t)want.count * sizeof *want.steps) == 0;
}

TEST(klondike_two_moves_of_the_same_cards_become_one_or_none) {
    KlondikeStep down = move(WASTE, COLUMN1, 1);
    KlondikeStep across = move(COLUMN1, COLUMN2, 1);
    CHECK(tidies_to((KlondikeLine){3, {down, across, move(COLUMN2, HOME1, 1)}},
                    (KlondikeLine){1, {move(WASTE, HOME1, 1)}}));
    CHECK(tidies_to((KlondikeLine){3, {across, move(COLUMN2, COLUMN1, 1), draw}},
                    (KlondikeLine){1, {draw}}));
}

TEST(klondike_two_moves_that_share_some_cards_change_places) {
    CHECK(tidies_to((KlondikeLine){2, {move(COLUMN1, COLUMN2, 3), move(COLUMN2, HOME1, 1)}},
                    (KlondikeLine){2, {move(COLUMN1, HOME1, 1), move(COLUMN1, COLUMN2, 2)}}));
    CHECK(tidies_to(
        (KlondikeLine){3, {move(WASTE, COLUMN1, 1), move(COLUMN1, COLUMN2, 3), turn(COLUMN1)}},
        (KlondikeLine){3, {move(COLUMN1, COLUMN2, 2), turn(COLUMN1), move(WASTE, COLUMN2, 1)}}));
}

TEST(klondike_a_column_is_still_cleared_before_a_king_moves_into_it) {
    KlondikeLine line = {2, {move(COLUMN1, COLUMN2, 1), move(COLUMN2, COLUMN1, 2)}};
    CHECK(tidies_to(line, line));
}

static void replace_card(KlondikeLayout *layout, int card, int replacement) {
    for (KlondikePile *pile = layout->piles; pile < layout->piles + KLONDIKE_PILES; pile++) {
        for (int i = 0; i < pile->count; i++) {
            if (pile->cards[i] == card) {
                pile->cards[i] = replacement;
            }
        }
    }
}

// Takes a winnable deal and exchanges cards until one of its columns is the given one.
static bool is_deadlocked_with_column(const char *text) {
    KlondikeLayout layout;
    klondike_deal(4, &layout);
    KlondikePile want = pile_of(text);
    int *column = layout.piles[KLONDIKE_TABLEAU + want.count - 1].cards;
    for (int i = 0; i < want.count; i++) {
        replace_card(&layout, want.cards[i], column[i]);
        column[i] = want.cards[i];
    }
    KlondikePuzzle puzzle;
    KlondikePosition position;
    klondike_start(&(KlondikeGame){KLONDIKE_DRAW1, layout, 0}, &puzzle, &position);
    return klondike_is_deadlocked(&puzzle, &position);
}

TEST(klondike_a_card_over_both_parents_and_its_own_suit_is_a_deadlock) {
    CHECK(is_deadlocked_with_column("9c 9s 2h|8h"));
    CHECK(!is_deadlocked_with_column("9c 9s 2d|8h"));
    CHECK(!is_deadlocked_with_column("9c 9d 2h|8h"));
}

TEST(klondike_the_solver_stops_at_its_budget) {
    KlondikeLayout layout;
    KlondikeLine line;
    CHECK_EQ(solve(KLONDIKE_DRAW1, 4, 10, &layout, &line), KLONDIKE_OUT_OF_BUDGET);
}

// One solver serves all the deals, as it does for the table, but in another order.
TEST(klondike_a_sample_of_listed_deals_solves_and_replays) {
    void *memory = malloc(klondike_solver_size(KLONDIKE_BUDGET));
    KlondikeSolver *solver = klondike_solver_in(memory, KLONDIKE_BUDGET);
    uint32_t random = 1;
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        for (int i = 0; i < 15; i++) {
            KlondikeLine line;
            KlondikeGame game = random_listed_game(rules, &random);
            CHECK_EQ(solve_with(solver, game, KLONDIKE_BUDGET, &line), KLONDIKE_SOLVED);
            CHECK(klondike_line_wins(game.rules, &game.layout, &line));
        }
    }
    free(memory);
}

static int percent_in_table(KlondikeRules rules) {
    int count = 0;
    for (unsigned deal = 0; deal < KLONDIKE_DEALS; deal++) {
        count += in_table((int)rules, deal);
    }
    return 100 * count / KLONDIKE_DEALS;
}

TEST(klondike_the_table_holds_enough_deals) {
    CHECK(percent_in_table(KLONDIKE_DRAW1) >= 80);
    CHECK(percent_in_table(KLONDIKE_DRAW3) >= 75);
    CHECK(percent_in_table(KLONDIKE_VEGAS1) >= 20);
    CHECK(percent_in_table(KLONDIKE_VEGAS3) >= 55);
}
