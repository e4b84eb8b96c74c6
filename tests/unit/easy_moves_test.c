// The moves that Solitaire's patches make for the player.
#include "patches/sol/rules/easy_moves.h"
#include "tests/unit/klondike_play.h"
#include "tests/unit/test.h"

#include <string.h>

enum { COLUMN = KLONDIKE_TABLEAU, HOME = KLONDIKE_FOUNDATION };

static KlondikeGame game;

// Cards are written like "Ac Td", from the bottom up.
static void put(int number, int face_down, const char *cards) {
    static const char ranks[] = "A23456789TJQK", suits[] = "cdhs";
    KlondikePile *pile = &game.layout.piles[number];
    *pile = (KlondikePile){.face_down = face_down};
    for (size_t i = 0; i + 1 < strlen(cards); i += 3) {
        long rank = strchr(ranks, cards[i]) - ranks, suit = strchr(suits, cards[i + 1]) - suits;
        pile->cards[pile->count++] = (int)(rank * KLONDIKE_SUITS + suit);
    }
}

// Empties the table, and fills each suit's foundation with so many cards.
static void start(KlondikeRules rules, int clubs, int diamonds, int hearts, int spades) {
    game = (KlondikeGame){.rules = rules};
    const int counts[KLONDIKE_SUITS] = {clubs, diamonds, hearts, spades};
    for (int suit = 0; suit < KLONDIKE_SUITS; suit++) {
        KlondikePile *pile = &game.layout.piles[HOME + suit];
        for (; pile->count < counts[suit]; pile->count++) {
            pile->cards[pile->count] = pile->count * KLONDIKE_SUITS + suit;
        }
    }
}

TEST(a_click_prefers_the_foundation_and_further_clicks_visit_every_place) {
    start(KLONDIKE_DRAW3, 0, 0, 2, 0);
    put(KLONDIKE_WASTE, 0, "3h");
    put(COLUMN + 1, 0, "4c");
    put(COLUMN + 4, 0, "4s");
    int from = KLONDIKE_WASTE;
    const int places[] = {HOME + 2, COLUMN + 1, COLUMN + 4, HOME + 2};
    for (int i = 0; i < 4; i++) {
        int to = place_for_click(&game, from, 1, i > 0);
        CHECK_EQ(to, places[i]);
        CHECK(klondike_play(&game, (KlondikeStep){KLONDIKE_MOVE, from, to, 1}));
        from = to;
    }
    put(HOME + 2, 0, "Ah 2h");
    put(COLUMN + 1, 0, "4c 3h");
    CHECK_EQ(place_for_click(&game, COLUMN + 1, 1, false), HOME + 2);
}

TEST(a_click_takes_a_run_round_to_the_left_but_never_a_king_from_one_gap_to_another) {
    start(KLONDIKE_DRAW3, 1, 0, 0, 0);
    put(COLUMN, 0, "4s");
    put(COLUMN + 3, 1, "9d 3h 2c");
    CHECK_EQ(place_for_click(&game, COLUMN + 3, 2, false), COLUMN);
    put(COLUMN + 5, 0, "Kh Qs");
    CHECK_EQ(place_for_click(&game, COLUMN + 5, 2, false), NOWHERE);
    put(COLUMN + 5, 1, "5d Kh Qs");
    CHECK_EQ(place_for_click(&game, COLUMN + 5, 2, false), COLUMN + 6);
    CHECK_EQ(place_for_click(&game, HOME, 1, false), NOWHERE);
}

TEST(a_click_does_not_depend_on_hidden_cards) {
    uint32_t random = 1;
    for (unsigned deal = 0; deal < 50; deal++) {
        game = dealt_game(KLONDIKE_DRAW3, deal);
        play_at_random(&game, 30, &random);
        KlondikeGame blind = game;
        for (int number = 0; number < KLONDIKE_PILES; number++) {
            KlondikePile *pile = &blind.layout.piles[number];
            memset(pile->cards, 0, (size_t)pile->face_down * sizeof *pile->cards);
        }
        for (int from = KLONDIKE_WASTE; from < KLONDIKE_PILES; from++) {
            CHECK_EQ(place_for_click(&blind, from, 1, false),
                     place_for_click(&game, from, 1, false));
        }
    }
}

TEST(a_card_is_unneeded_once_nothing_could_come_to_lie_on_it) {
    const struct {
        int clubs, diamonds, spades, pile;
    } cases[] = {{4, 3, 4, COLUMN}, {3, 3, 4, NOWHERE}, {4, 3, 3, NOWHERE}, {4, 2, 4, NOWHERE}};
    for (int i = 0; i < 4; i++) {
        start(KLONDIKE_DRAW1, cases[i].clubs, cases[i].diamonds, 4, cases[i].spades);
        put(COLUMN, 0, "5h");
        CHECK_EQ(pile_with_unneeded_card(&game), cases[i].pile);
    }
    start(KLONDIKE_DRAW1, 0, 0, 1, 0);
    put(KLONDIKE_WASTE, 0, "2h");
    CHECK_EQ(pile_with_unneeded_card(&game), KLONDIKE_WASTE);
    game.rules = KLONDIKE_DRAW3;
    CHECK_EQ(pile_with_unneeded_card(&game), NOWHERE);
}

TEST(plain_play_must_win_within_the_passes_and_with_no_card_hidden) {
    KlondikeStep step;
    start(KLONDIKE_DRAW1, 13, 13, 13, 10);
    put(KLONDIKE_WASTE, 0, "Js Qs");
    put(COLUMN, 0, "Ks");
    CHECK(plain_play_wins(&game, &step) && step.action == KLONDIKE_RECYCLE);
    game.rules = KLONDIKE_VEGAS1;
    CHECK(!plain_play_wins(&game, &step));
    game.rules = KLONDIKE_DRAW3; // the queen stays on top of the jack for ever
    CHECK(!plain_play_wins(&game, &step));
    put(KLONDIKE_WASTE, 0, "Js");
    put(COLUMN + 1, 0, "Qs");
    CHECK(plain_play_wins(&game, &step) && step.from == KLONDIKE_WASTE && step.to == HOME + 3);
    put(COLUMN + 1, 0, "");
    put(COLUMN, 1, "Ks Qs");
    CHECK(!plain_play_wins(&game, &step));
}
