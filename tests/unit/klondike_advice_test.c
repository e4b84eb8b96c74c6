// Tests the advice behind Solitaire's hint, and the finding that no useful move is left.
#include "patches/sol/solver/adviser.h"
#include "patches/sol/solver/stuck.h"
#include "tests/unit/klondike_play.h"
#include "tests/unit/test.h"

#include <stdlib.h>

static KlondikeAdviser adviser;

static KlondikeSolver *new_solver(void) {
    void *memory = malloc(klondike_solver_size(KLONDIKE_ADVICE_BUDGET));
    return klondike_solver_in(memory, KLONDIKE_ADVICE_BUDGET);
}

// Follows the advice for as long as there is any, and returns the first outlook.
static KlondikeOutlook follow(KlondikeSolver *solver, KlondikeGame *game) {
    uint64_t series[KLONDIKE_MAX_STEPS];
    KlondikeAdvice advice = klondike_advise(&adviser, solver, game, NULL);
    KlondikeOutlook first = advice.outlook;
    for (int i = 0; advice.has_step && cards_home(game) < KLONDIKE_CARDS; i++) {
        if (!CHECK(i < KLONDIKE_MAX_STEPS && !comes_again(game, series, i)) ||
            !CHECK(klondike_play(game, advice.step))) {
            break;
        }
        advice = klondike_advise(&adviser, solver, game, NULL);
    }
    return first;
}

TEST(hints_alone_win_a_listed_deal_under_every_rule_set) {
    KlondikeSolver *solver = new_solver();
    uint32_t random = 5;
    for (int i = 0; i < 5 * KLONDIKE_RULE_SETS; i++) {
        KlondikeGame game = random_listed_game(i % KLONDIKE_RULE_SETS, &random);
        CHECK_EQ(follow(solver, &game), KLONDIKE_CAN_BE_WON);
        CHECK_EQ(cards_home(&game), KLONDIKE_CARDS);
    }
    free(solver);
}

TEST(after_random_play_hints_win_if_they_say_so_and_otherwise_come_to_an_end) {
    KlondikeSolver *solver = new_solver();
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

// The best line that the search finds here starts by sending a card home and fetching it back.
TEST(a_line_that_returns_to_its_start_is_taken_up_from_there) {
    KlondikeSolver *solver = new_solver();
    uint32_t random = 1040053005U;
    KlondikeGame game = dealt_game(KLONDIKE_VEGAS1, 7934);
    play_at_random(&game, 78, &random);
    adviser = (KlondikeAdviser){0};
    CHECK_EQ(follow(solver, &game), KLONDIKE_NO_WIN_FOUND);
    free(solver);
}

TEST(a_stopped_search_finds_nothing_and_does_not_spoil_the_next) {
    KlondikeSolver *solver = new_solver();
    KlondikeGame game = dealt_game(KLONDIKE_DRAW3, 62);
    adviser = (KlondikeAdviser){0};
    const bool stop = true;
    CHECK(klondike_advise(&adviser, solver, &game, &stop).outlook != KLONDIKE_CAN_BE_WON);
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
        const KlondikeGame stuck = game;
        for (int steps = 0; steps < 200; steps++) {
            play_at_random(&game, 1, &random);
            CHECK_EQ(cards_unplayed(&game), cards_unplayed(&stuck));
            CHECK(cards_home(&game) <= cards_home(&stuck));
        }
    }
    CHECK(stuck_games >= 15);
}
