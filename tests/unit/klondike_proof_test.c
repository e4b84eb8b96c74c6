// Tests the proof that a game of Solitaire is lost. A wrong proof is the solver's worst fault.
#include "patches/sol/solver/adviser.h"
#include "patches/sol/solver/seen.h"
#include "patches/sol/solver/steps.h"
#include "tests/unit/klondike_brute_force.h"
#include "tests/unit/klondike_text.h"
#include "tests/unit/test.h"

#include <stdlib.h>

// A win counts only once the checker has replayed it.
static KlondikeOutcome decide(KlondikeSolver *solver, KlondikeGame game) {
    KlondikeRoute route;
    KlondikeLine line;
    KlondikeOutcome outcome = klondike_decide(solver, &game, NULL, &route);
    klondike_spell(&game, route.moves, route.count, &line);
    CHECK_EQ(klondike_is_won(&game), outcome == KLONDIKE_SOLVED);
    return outcome;
}

// The search for a short win can prove a loss too, and it treats single draws differently.
static KlondikeOutcome search_for_short_win(KlondikeSolver *solver, const KlondikeGame *game) {
    KlondikeRoute route;
    KlondikeQuest quest = {.goal = KLONDIKE_SHORT_WIN, .budget = KLONDIKE_BUDGET};
    return klondike_search(solver, game, quest, &route);
}

TEST(brute_force_wins_no_small_game_that_is_proven_lost) {
    KlondikeSolver *solver = new_solver(KLONDIKE_BUDGET);
    BruteForce *search = malloc(sizeof *search);
    uint32_t random = 1;
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        int confirmed = 0;
        for (int i = 0; i < 400; i++) {
            KlondikeGame game = random_small_game(rules, &random);
            KlondikeOutcome outcome = decide(solver, game);
            CHECK_EQ(search_for_short_win(solver, &game), outcome);
            if (outcome != KLONDIKE_SOLVED) {
                BruteForceResult result = brute_force(search, &game);
                CHECK(outcome == KLONDIKE_LOST && result != BRUTE_FORCE_WINS);
                confirmed += result == BRUTE_FORCE_LOSES;
            }
        }
        CHECK(confirmed >= 15);
    }
    free(search);
    free(solver);
}

// Without this, a brute force that overlooked moves would confirm any proof.
TEST(brute_force_loses_no_small_game_that_is_solved) {
    KlondikeSolver *solver = new_solver(KLONDIKE_BUDGET);
    BruteForce *search = malloc(sizeof *search);
    uint32_t random = 2;
    int wins = 0;
    for (int i = 0; i < 100; i++) {
        KlondikeGame game = random_small_game(i % KLONDIKE_RULE_SETS, &random);
        if (decide(solver, game) == KLONDIKE_SOLVED) {
            BruteForceResult result = brute_force(search, &game);
            CHECK(result != BRUTE_FORCE_LOSES);
            wins += result == BRUTE_FORCE_WINS;
        }
    }
    CHECK(wins >= 50);
    free(search);
    free(solver);
}

// This reaches the games that brute force cannot finish. Somewhere along a win that a wrong proof
// has missed, a game is proven lost one step before a game that is solved.
TEST(no_legal_step_leads_from_a_proven_loss_to_a_win) {
    KlondikeSolver *solver = new_solver(KLONDIKE_BUDGET);
    uint32_t random = 3;
    int losses = 0;
    for (int i = 0; i < 2000; i++) {
        KlondikeGame game = random_small_game(i % KLONDIKE_RULE_SETS, &random);
        if (decide(solver, game) != KLONDIKE_LOST) {
            continue;
        }
        losses++;
        KlondikeStep steps[MOST_LEGAL_STEPS];
        for (int count = legal_steps(&game, steps); count > 0; count--) {
            KlondikeGame next = game;
            klondike_play(&next, steps[count - 1]);
            CHECK(decide(solver, next) != KLONDIKE_SOLVED);
        }
    }
    CHECK(losses >= 100);
    free(solver);
}

// The cards that are not in the talon or the columns are on the foundations.
typedef struct {
    KlondikeRules rules;
    int recycles;
    const char *stock, *waste;
    const char *columns[KLONDIKE_COLUMNS];
} Endgame;

static KlondikeGame game_of(Endgame endgame) {
    KlondikeGame game = {.rules = endgame.rules, .recycles = endgame.recycles};
    KlondikePile *piles = game.layout.piles;
    piles[KLONDIKE_STOCK] = pile_of(endgame.stock);
    piles[KLONDIKE_WASTE] = pile_of(endgame.waste);
    for (int column = 0; column < KLONDIKE_COLUMNS && endgame.columns[column]; column++) {
        piles[KLONDIKE_TABLEAU + column] = pile_of(endgame.columns[column]);
    }
    CardSet placed = 0;
    for (const KlondikePile *pile = piles; pile < piles + KLONDIKE_PILES; pile++) {
        for (int i = 0; i < pile->count; i++) {
            placed |= only(pile->cards[i]);
        }
    }
    for (int card = 0; card < KLONDIKE_CARDS; card++) {
        KlondikePile *home = &piles[KLONDIKE_FOUNDATION + card % KLONDIKE_SUITS];
        if (!has_card(placed, card)) {
            home->cards[home->count++] = card;
        }
    }
    return game;
}

static bool is_solved(Endgame endgame) {
    KlondikeSolver *solver = new_solver(KLONDIKE_BUDGET);
    KlondikeOutcome outcome = decide(solver, game_of(endgame));
    free(solver);
    return outcome == KLONDIKE_SOLVED;
}

// Each of the following games is wrongly found lost by a search that cuts one corner.

TEST(a_win_may_need_a_card_from_a_foundation) {
    CHECK(is_solved((Endgame){KLONDIKE_VEGAS1, 0, "Kd Ks Kh|", "Js Qc Qs", {"Kc"}}));
}

TEST(a_win_may_need_one_parent_from_a_foundation_and_not_the_other) {
    CHECK(is_solved(
        (Endgame){KLONDIKE_VEGAS3, 2, "Tc 9c|", "9s Kc Ts Kd Qd Js", {"Jc Qc Kh Qs|", "Ks"}}));
    CHECK(is_solved((Endgame){
        KLONDIKE_VEGAS1, 0, "Kc Qh|", "Qs", {"Qd Tc|Jc Th", "8d Kh Kd Qc|9d", "Jh Td Jd|", "Ks"}}));
}

TEST(a_win_may_need_a_card_to_come_down_so_that_its_twin_can_go_home) {
    CHECK(is_solved((Endgame){KLONDIKE_VEGAS1, 0, "", "", {"Kc Kh Qc Qh Ks Qd|", "Kd|Qs Jd"}}));
}

TEST(a_win_may_need_a_card_to_stay_down_for_its_grandchild) {
    CHECK(is_solved(
        (Endgame){KLONDIKE_VEGAS3, 1, "Ks Qc 9c Kd|", "", {"Qs Td|Kc", "Qh Qd Jc Jd Kh|Tc"}}));
}

TEST(a_win_may_need_a_spare_card_to_stay_in_the_stock) {
    CHECK(is_solved((Endgame){
        KLONDIKE_DRAW3, 0, "Qs Tc Kd Qc Jd Qh Kh|", "", {"Js 9s Kc Jc Jh Ts|Td 9c", "Ks|Qd"}}));
}

TEST(a_win_may_need_the_parent_that_a_twin_leaves_for_home) {
    CHECK(is_solved((Endgame){KLONDIKE_DRAW1, 0, "Kc|", "", {"Th Ks Qh Ts Kh Qc|Js", "Qs Jh"}}));
}

TEST(a_position_is_not_dropped_for_one_that_has_used_more_recycles) {
    KlondikeGame game = dealt_game(KLONDIKE_VEGAS3, 4);
    KlondikePuzzle puzzle;
    KlondikePosition position;
    klondike_start(&game, &puzzle, &position);
    KlondikeSeen seen;
    void *memory = malloc(klondike_seen_size(1));
    klondike_seen_init(&seen, 1, memory);
    klondike_seen_clear(&seen);
    position.recycles = 1;
    CHECK(klondike_seen_add(&seen, &puzzle, &position));
    position.recycles = 2;
    CHECK(!klondike_seen_add(&seen, &puzzle, &position));
    position.recycles = 0;
    CHECK(klondike_seen_add(&seen, &puzzle, &position));
    free(memory);
}

// One budget after another ends the search at every point, and only the last is enough.
TEST(a_search_that_is_cut_short_proves_nothing) {
    KlondikeSolver *solver = new_solver(KLONDIKE_BUDGET);
    KlondikeGame game = dealt_game(KLONDIKE_DRAW1, 4);
    KlondikeRoute route;
    KlondikeQuest quest = {.goal = KLONDIKE_ANY_WIN, .budget = 1};
    while (klondike_search(solver, &game, quest, &route) == KLONDIKE_OUT_OF_BUDGET) {
        quest.budget++;
    }
    CHECK_EQ(klondike_search(solver, &game, quest, &route), KLONDIKE_SOLVED);
    free(solver);
}

TEST(the_first_deals_are_listed_if_they_are_solved_and_otherwise_proven_lost) {
    KlondikeSolver *solver = new_solver(KLONDIKE_BUDGET);
    for (int rules = 0; rules < KLONDIKE_RULE_SETS; rules++) {
        for (unsigned deal = 0; deal < 20; deal++) {
            CHECK_EQ(decide(solver, dealt_game(rules, deal)),
                     in_table(rules, deal) ? KLONDIKE_SOLVED : KLONDIKE_LOST);
        }
    }
    free(solver);
}
