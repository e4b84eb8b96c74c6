// Solitaire's history on the host: what undo and redo do to the score, and the saved game.
#include "patches/sol/rules/records.h"
#include "patches/sol/rules/saved_game.h"
#include "tests/unit/klondike_play.h"
#include "tests/unit/test.h"

#include <stdlib.h>
#include <string.h>

static SavedGame saved, loaded;
static History *const history = &saved.history;
static const Snapshot any_cards;

TEST(undo_gives_back_what_a_move_cost_and_takes_2_in_standard) {
    history_start(history, &any_cards, 45);
    history_note_move(history, &any_cards, 0, false, false);
    CHECK_EQ(history_undo(history, true), 43);
    CHECK_EQ(history_redo(history, true), 0);
    history_note_penalty(history);
    CHECK_EQ(history_undo(history, true), 39);

    history_start(history, &any_cards, -22);
    history_note_move(history, &any_cards, -27, false, false);
    CHECK_EQ(history_undo(history, false), -22);
    CHECK_EQ(history_redo(history, false), -27);
}

TEST(a_move_and_what_follows_from_it_are_one_step) {
    history_start(history, &any_cards, 20);
    history_note_move(history, &any_cards, 30, false, false);
    history_note_move(history, &any_cards, 35, true, true);
    CHECK(history->count == 2 && !history->original_could_undo);
    CHECK_EQ(history_undo(history, true), 18);
    CHECK_EQ(history_redo(history, true), 33);
}

static int add_points(int score, int points, bool is_standard) {
    return is_standard && score + points < 0 ? 0 : score + points;
}

// `straight` holds the scores of a player who makes the same moves with no undo and no delay.
static void play_with_undo(bool is_standard, uint32_t *random) {
    enum { ACTIONS = 300 };
    static const int standard_points[] = {10, 10, 10, 5, 5, 5, 0, -15, -20, -100};
    static const int vegas_points[] = {5, 5, 5, 5, 0, 0, 0, 0, -5, -5};
    int straight[ACTIONS + 1] = {is_standard ? 0 : -52};
    int last_seen[ACTIONS + 1] = {straight[0]};
    int score = straight[0];
    history_start(history, &any_cards, score);
    for (int i = 0; i < ACTIONS; i++) {
        unsigned action = random_below(10, random);
        if (action < 4) {
            int points = (is_standard ? standard_points : vegas_points)[random_below(10, random)];
            history_note_score(history, score);
            score = add_points(score, points, is_standard);
            history_note_move(history, &any_cards, score, false, false);
            straight[history->current] =
                add_points(straight[history->current - 1], points, is_standard);
            last_seen[history->current] = score;
        } else if (action < 7 && history->current > 0) {
            score = history_undo(history, is_standard);
        } else if (action < 9 && history->current < history->count - 1) {
            score = history_redo(history, is_standard);
        } else if (is_standard) {
            history_note_penalty(history);
            score = add_points(score, -2, true);
        }
        CHECK(score <= last_seen[history->current]);
        CHECK(is_standard ? score >= 0 && score <= straight[history->current]
                          : score == straight[history->current]);
        last_seen[history->current] = score;
    }
}

TEST(no_sequence_of_moves_undos_and_redos_gains_points) {
    uint32_t random = 1;
    for (int i = 0; i < 1000; i++) {
        play_with_undo(i % 4 != 0, &random);
    }
}

static Snapshot snapshot_of(const KlondikeGame *game) {
    Snapshot snapshot = {.recycles = game->recycles};
    for (int number = 0; number < KLONDIKE_PILES; number++) {
        const KlondikePile *pile = &game->layout.piles[number];
        for (int i = 0; i < pile->count; i++) {
            snapshot.spots[pile->cards[i]] =
                (Spot){(uint8_t)number, (uint8_t)i, i >= pile->face_down};
        }
    }
    return snapshot;
}

// Returns the bytes of a game of that many random steps, which the caller frees.
static uint8_t *save_random_game(int steps, size_t *size) {
    uint32_t random = 3;
    KlondikeGame game = dealt_game(KLONDIKE_DRAW3, 4);
    Snapshot cards = snapshot_of(&game);
    history_start(history, &cards, 0);
    for (int i = 1; i <= steps; i++) {
        play_at_random(&game, i < 300, &random);
        cards = snapshot_of(&game);
        history_note_move(history, &cards, i, i % 2, false);
    }
    history_undo(history, true);
    saved.deal = 4;
    saved.rule_set = saved.timed = 1;
    saved.marks = MARK_HINT;
    saved.progress = (Progress){.score = 9, .result = 8, .ticks = 7, .moves = 6, .cheated = 1};
    uint8_t *bytes = malloc(record_room(GAME_RECORD, &saved));
    *size = record_encode(GAME_RECORD, &saved, bytes);
    return bytes;
}

static bool same_moment(const Moment *a, const Moment *b) {
    return memcmp(a->cards.spots, b->cards.spots, sizeof a->cards.spots) == 0 &&
           a->cards.recycles == b->cards.recycles && a->standing == b->standing &&
           a->turned_card == b->turned_card;
}

TEST(the_longest_history_forgets_its_start_and_is_saved_whole) {
    size_t size;
    uint8_t *bytes = save_random_game(LONGEST_HISTORY + 4, &size);
    CHECK_EQ(history->moments[0].standing, 5);
    CHECK_EQ(record_decode(GAME_RECORD, &loaded, bytes, size), RECORD_SOUND);
    CHECK_EQ(loaded.history.count, LONGEST_HISTORY);
    CHECK(memcmp(&loaded, &saved, offsetof(SavedGame, history.moments)) == 0);
    for (int i = 0; i < LONGEST_HISTORY; i++) {
        CHECK(same_moment(&loaded.history.moments[i], &history->moments[i]));
    }
    free(bytes);
}

TEST(any_flipped_bit_or_cut_damages_a_saved_game) {
    size_t size;
    uint8_t *bytes = save_random_game(5, &size);
    CHECK_EQ(record_decode(GAME_RECORD, &loaded, bytes, size), RECORD_SOUND);
    for (size_t bit = 0; bit < 8 * size; bit++) {
        CHECK_EQ(record_decode(GAME_RECORD, &loaded, bytes, bit / 8), RECORD_DAMAGED);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK_EQ(record_decode(GAME_RECORD, &loaded, bytes, size), RECORD_DAMAGED);
        CHECK_EQ(loaded.history.count, 0);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    free(bytes);
}

// The game's piles have fixed room, which only the rules keep them within.
TEST(a_position_that_play_cannot_reach_is_refused) {
    enum { FIVE_OF_CLUBS = 16, THREE_OF_DIAMONDS = 9, COLUMN = KLONDIKE_TABLEAU };
    static const Spot wrong_spots[] = {
        {KLONDIKE_PILES, 0, true},      {COLUMN + 1, 1, true},      {COLUMN, 1, true},
        {COLUMN + 1, 2, true},          {COLUMN + 1, 2, false},     {KLONDIKE_STOCK, 24, false},
        {KLONDIKE_FOUNDATION, 0, true}, {KLONDIKE_WASTE, 0, false},
    };
    KlondikeGame game = dealt_game(KLONDIKE_DRAW1, 4);
    Snapshot cards = snapshot_of(&game);
    KlondikeLayout layout;
    CHECK(cards.spots[FIVE_OF_CLUBS].pile == COLUMN);
    CHECK(cards.spots[THREE_OF_DIAMONDS].pile == COLUMN + 1);
    CHECK(snapshot_lay_out(&cards, &layout));
    for (size_t i = 0; i < sizeof wrong_spots / sizeof *wrong_spots; i++) {
        cards.spots[FIVE_OF_CLUBS] = wrong_spots[i];
        CHECK(!snapshot_lay_out(&cards, &layout));
    }
}
