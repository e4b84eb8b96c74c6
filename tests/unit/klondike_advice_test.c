// Tests the advice behind Solitaire's hint, and the finding that no useful move is left.
#include "patches/sol/solver/adviser.h"
#include "patches/sol/solver/stuck.h"
#include "tests/unit/klondike_pointless.h"
#include "tests/unit/klondike_text.h"
#include "tests/unit/test.h"

#include <stdlib.h>

static KlondikeAdviser adviser;

// Follows the advice for as long as there is any, and returns the first outlook. The hints must be
// legal, and hold no circle and no pointless move.
static KlondikeOutlook follow(KlondikeSolver *solver, KlondikeGame *game) {
    uint64_t series[KLONDIKE_MAX_STEPS];
    const KlondikeGame start = *game;
    KlondikeAdvice advice = klondike_advise(&adviser, solver, game, NULL);
    const KlondikeAdvice first = advice;
    KlondikeLine hints = {0};
    while (advice.has_step) {
        if (!CHECK(hints.count < KLONDIKE_MAX_STEPS && !comes_again(game, series, hints.count)) ||
            !CHECK(klondike_play(game, advice.step))) {
            break;
        }
        hints.steps[hints.count++] = advice.step;
        advice = klondike_advise(&adviser, solver, game, NULL);
        CHECK_EQ(advice.is_proven_lost, first.is_proven_lost);
    }
    Pointless pointless = count_pointless(&start, &hints);
    CHECK_EQ(pointless.repeats, 0);
    CHECK_EQ(pointless.repeats_after_turn, 0);
    CHECK_EQ(pointless.detours, 0);
    return first.outlook;
}

TEST(hints_alone_win_a_listed_deal_under_every_rule_set) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    uint32_t random = 5;
    for (int i = 0; i < 5 * KLONDIKE_RULE_SETS; i++) {
        KlondikeGame game = random_listed_game(i % KLONDIKE_RULE_SETS, &random);
        CHECK_EQ(follow(solver, &game), KLONDIKE_CAN_BE_WON);
        CHECK_EQ(cards_home(&game), KLONDIKE_CARDS);
    }
    free(solver);
}

// A seven can go on either of two eights here, and one of them is needed at once for another.
TEST(a_hint_does_not_move_a_card_that_the_next_hint_moves_again) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    KlondikeGame game = dealt_game(KLONDIKE_VEGAS1, 7641);
    CHECK_EQ(follow(solver, &game), KLONDIKE_CAN_BE_WON);
    free(solver);
}

// In each of these, a card must move a second time once the card that it left has been turned.
TEST(hints_do_not_move_a_card_again_straight_after_a_turn) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    const unsigned deals[] = {46, 68, 85};
    for (size_t i = 0; i < sizeof deals / sizeof *deals; i++) {
        KlondikeGame game = dealt_game(KLONDIKE_DRAW3, deals[i]);
        CHECK_EQ(follow(solver, &game), KLONDIKE_CAN_BE_WON);
    }
    free(solver);
}

TEST(the_count_of_pointless_moves_sees_repeats_detours_and_fetches) {
    const int column = KLONDIKE_TABLEAU;
    KlondikeGame game = {.rules = KLONDIKE_DRAW1};
    game.layout.piles[KLONDIKE_STOCK] = pile_of("Kc|");
    game.layout.piles[KLONDIKE_FOUNDATION] = pile_of("Ac");
    game.layout.piles[column] = pile_of("2d");
    game.layout.piles[column + 1] = pile_of("2h");
    KlondikeLine line = {4,
                         {{KLONDIKE_MOVE, KLONDIKE_FOUNDATION, column, 1},
                          {KLONDIKE_MOVE, column, column + 1, 1},
                          {.action = KLONDIKE_DRAW},
                          {KLONDIKE_MOVE, column + 1, KLONDIKE_FOUNDATION, 1}}};
    Pointless pointless = count_pointless(&game, &line);
    CHECK_EQ(pointless.repeats, 1);
    CHECK_EQ(pointless.detours, 2);
    CHECK_EQ(pointless.fetches, 1);
}

TEST(the_count_of_pointless_moves_sees_a_repeat_after_a_turn) {
    const int column = KLONDIKE_TABLEAU;
    KlondikeGame game = {.rules = KLONDIKE_DRAW1};
    game.layout.piles[column] = pile_of("8c|7h");
    game.layout.piles[column + 1] = pile_of("8s");
    KlondikeLine line = {3,
                         {{KLONDIKE_MOVE, column, column + 1, 1},
                          {.action = KLONDIKE_TURN, .from = column},
                          {KLONDIKE_MOVE, column + 1, column, 1}}};
    CHECK_EQ(count_pointless(&game, &line).repeats_after_turn, 1);
}

TEST(a_win_that_only_a_complete_search_finds_is_listed_and_hinted) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    KlondikeGame game = dealt_game(KLONDIKE_VEGAS3, 2215);
    CHECK(in_table(KLONDIKE_VEGAS3, 2215));
    CHECK_EQ(follow(solver, &game), KLONDIKE_CAN_BE_WON);
    CHECK_EQ(cards_home(&game), KLONDIKE_CARDS);
    free(solver);
}

TEST(hints_make_no_pointless_move_after_the_player_has_left_their_line) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    uint32_t random = 8;
    for (int i = 0; i < 3 * KLONDIKE_RULE_SETS; i++) {
        KlondikeGame game = random_listed_game(i % KLONDIKE_RULE_SETS, &random);
        for (int steps = 0; steps < 40; steps++) {
            klondike_play(&game, klondike_advise(&adviser, solver, &game, NULL).step);
        }
        play_at_random(&game, 4, &random);
        KlondikeOutlook outlook = follow(solver, &game);
        CHECK_EQ(outlook == KLONDIKE_CAN_BE_WON, cards_home(&game) == KLONDIKE_CARDS);
    }
    free(solver);
}

// Deal 4 can be won with two recycles left, and not with none.
TEST(advice_is_not_carried_over_to_the_same_cards_with_other_recycles_or_rules) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    KlondikeGame game = dealt_game(KLONDIKE_VEGAS3, 4);
    CHECK_EQ(klondike_advise(&adviser, solver, &game, NULL).outlook, KLONDIKE_CAN_BE_WON);
    game.recycles = 2;
    CHECK(klondike_advise(&adviser, solver, &game, NULL).is_proven_lost);
    game.rules = KLONDIKE_DRAW3;
    CHECK(!klondike_advise(&adviser, solver, &game, NULL).is_proven_lost);
    free(solver);
}

TEST(after_random_play_hints_win_if_they_say_so_and_otherwise_come_to_an_end) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    uint32_t random = 6;
    int outlooks[KLONDIKE_NO_MOVE_LEFT + 1] = {0};
    for (int i = 0; i < 6 * KLONDIKE_RULE_SETS; i++) {
        KlondikeGame game = random_listed_game(i % KLONDIKE_RULE_SETS, &random);
        play_at_random(&game, 40, &random);
        KlondikeOutlook outlook = follow(solver, &game);
        CHECK(outlook != KLONDIKE_CAN_BE_WON || cards_home(&game) == KLONDIKE_CARDS);
        outlooks[outlook]++;
    }
    CHECK(outlooks[KLONDIKE_CAN_BE_WON] > 3 && outlooks[KLONDIKE_NO_WIN_FOUND] > 3);
    free(solver);
}

// A card can be sent home and fetched back here, which invites a circle.
TEST(hints_in_a_lost_game_do_not_return_to_their_start) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    uint32_t random = 1040053005U;
    KlondikeGame game = dealt_game(KLONDIKE_VEGAS1, 7934);
    play_at_random(&game, 78, &random);
    adviser = (KlondikeAdviser){0};
    CHECK_EQ(follow(solver, &game), KLONDIKE_NO_WIN_FOUND);
    free(solver);
}

TEST(a_stopped_search_finds_nothing_and_does_not_spoil_the_next) {
    KlondikeSolver *solver = new_solver(KLONDIKE_ADVICE_BUDGET);
    KlondikeGame game = dealt_game(KLONDIKE_DRAW3, 62);
    adviser = (KlondikeAdviser){0};
    const bool stop = true;
    KlondikeAdvice advice = klondike_advise(&adviser, solver, &game, &stop);
    CHECK(advice.outlook != KLONDIKE_CAN_BE_WON && !advice.is_proven_lost);
    CHECK_EQ(follow(solver, &game), KLONDIKE_CAN_BE_WON);
    free(solver);
}

static int cards_unplayed(const KlondikeGame *game) {
    int count = game->layout.piles[KLONDIKE_WASTE].count;
    for (int pile = 0; pile < KLONDIKE_PILES; pile++) {
        count += game->layout.piles[pile].face_down;
    }
    return count;
}

// The random steps are the checker's, which shares nothing with the finding.
TEST(once_no_useful_move_is_left_no_play_gets_any_further) {
    uint32_t random = 7;
    int stuck_games = 0;
    for (int i = 0; i < 60; i++) {
        KlondikeGame game = dealt_game(i % KLONDIKE_RULE_SETS, (unsigned)i);
        for (int steps = 0; steps < 250 && !klondike_is_stuck(&game); steps++) {
            play_at_random(&game, 1, &random);
        }
        if (!klondike_is_stuck(&game)) {
            continue;
        }
        stuck_games++;
        KlondikeAdvice advice = klondike_advise(&adviser, NULL, &game, NULL);
        CHECK(advice.outlook == KLONDIKE_NO_MOVE_LEFT && advice.is_proven_lost);
        const KlondikeGame stuck = game;
        for (int steps = 0; steps < 200; steps++) {
            play_at_random(&game, 1, &random);
            CHECK_EQ(cards_unplayed(&game), cards_unplayed(&stuck));
            CHECK(cards_home(&game) <= cards_home(&stuck));
        }
    }
    CHECK(stuck_games >= 15);
}
