// Solitaire's stored records, on the host: the first release's bytes, and what counts as damage.
#include "patches/sol/rules/records.h"
#include "patches/sol/rules/saved_game.h"
#include "tests/unit/stored_scores_v1.h"
#include "tests/unit/test.h"

#include <stdio.h>
#include <string.h>

enum { HEADER_SIZE = 8, CHECK_SIZE = 4 };

static uint32_t crc32(const uint8_t *data, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * size; bit++) {
        crc = crc >> 1 ^ ((crc ^ (uint32_t)data[bit / 8] >> bit % 8) & 1) * 0xedb88320u;
    }
    return ~crc;
}

static Scores scores;
static Bankroll bankroll;
static uint8_t bytes[LARGEST_RECORD];

static RecordVerdict decode_scores(size_t size) {
    return record_decode(SCORES_RECORD, &scores, bytes, size);
}

// Changes one byte of the fixture, and gives the result a check that holds.
static RecordVerdict decode_resealed(size_t offset, uint8_t value) {
    size_t checked = sizeof scores_v1 - CHECK_SIZE;
    memcpy(bytes, scores_v1, checked);
    bytes[offset] = value;
    uint32_t check = crc32(bytes, checked);
    for (size_t i = 0; i < CHECK_SIZE; i++) {
        bytes[checked + i] = (uint8_t)(check >> 8 * i);
    }
    return decode_scores(sizeof scores_v1);
}

TEST(scores_stored_by_version_1_are_read_and_stored_again_whole) {
    static const Name irina = {{0x418, 0x440, 0x438, 0x43d, 0x430}};
    static const Name yamada = {{0x5c71, 0x7530}};
    CHECK_EQ(record_decode(SCORES_RECORD, &scores, scores_v1, sizeof scores_v1), RECORD_SOUND);
    const Entry standard = {irina, 7935, 95, 62, 20011124, 1, true, 0};
    const Entry vegas = {yamada, 208, 61, 64, 20011124, 2, true, MARK_CHOSEN_DEAL};
    const Entry given_up = {yamada, -47, UNTIMED, 65, 20011124, 3, false, MARK_EXTRA_UNDO};
    const Scores expected = {
        .last_name = yamada,
        .tallies = {[1] = {1, 1, 1, 1, 0, 0}, [2] = {1, 1, 1, 1, 0, 0}, [3] = {.played = 1}},
        .all_games = {.played = 3, .won = 2, .best_streak = 1},
        .lists = {{0}, {1, {standard}}, {1, {vegas}}, {1, {given_up}}, {2, {vegas, standard}}},
    };
    CHECK(memcmp(&scores, &expected, sizeof expected) == 0);
    CHECK_EQ(decode_scores(record_encode(SCORES_RECORD, &scores, bytes)), RECORD_SOUND);
    CHECK_EQ(bytes[4], 2);
    CHECK(memcmp(&scores, &expected, sizeof expected) == 0);
}

TEST(a_bankroll_stored_by_version_1_is_read) {
    CHECK_EQ(record_decode(BANKROLL_RECORD, &bankroll, bankroll_v1, sizeof bankroll_v1),
             RECORD_SOUND);
    const Bankroll expected = {5, {{1, 15516, 0}, {3, 12345, MARK_CHOSEN_DEAL}}};
    CHECK(memcmp(&bankroll, &expected, sizeof expected) == 0);
}

TEST(the_fullest_scores_fit_and_come_back_unchanged) {
    static Scores full;
    for (int i = 0; i < LONGEST_NAME; i++) {
        full.last_name.text[i] = 0xd7ff;
    }
    for (List *list = full.lists; list < full.lists + LIST_COUNT; list++) {
        while (list->count < LIST_LENGTH) {
            list->entries[list->count++] =
                (Entry){full.last_name, INT32_MIN, INT32_MAX, 32767, 99991231, 5, 1, ALL_MARKS};
        }
    }
    CHECK_EQ(decode_scores(record_encode(SCORES_RECORD, &full, bytes)), RECORD_SOUND);
    CHECK(memcmp(&scores, &full, sizeof full) == 0);
}

TEST(any_flipped_bit_or_change_of_length_damages_stored_scores) {
    memcpy(bytes, scores_v1, sizeof scores_v1);
    for (size_t bit = 0; bit < 8 * sizeof scores_v1; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK_EQ(decode_scores(sizeof scores_v1), RECORD_DAMAGED);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    for (size_t size = 0; size < sizeof scores_v1 + 8; size++) {
        CHECK_EQ(decode_scores(size), size == sizeof scores_v1 ? RECORD_SOUND : RECORD_DAMAGED);
    }
}

TEST(one_stored_record_is_not_taken_for_the_other) {
    CHECK_EQ(record_decode(BANKROLL_RECORD, &bankroll, scores_v1, sizeof scores_v1),
             RECORD_DAMAGED);
}

TEST(a_later_version_of_stored_scores_is_told_from_damage) {
    CHECK_EQ(decode_resealed(4, 3), RECORD_NEWER);
    CHECK_EQ(decode_resealed(4, 0), RECORD_DAMAGED);
}

// The dialog indexes tables with these fields.
TEST(stored_scores_with_a_good_check_are_still_held_to_their_ranges) {
    static const Scores empty;
    int refused = 0;
    for (size_t offset = HEADER_SIZE; offset < sizeof scores_v1 - CHECK_SIZE; offset++) {
        if (decode_resealed(offset, 0xf0) == RECORD_DAMAGED) {
            refused++;
            CHECK(memcmp(&scores, &empty, sizeof empty) == 0);
        }
        for (const List *list = scores.lists; list < scores.lists + LIST_COUNT; list++) {
            CHECK(list->count >= 0 && list->count <= LIST_LENGTH);
            CHECK((uint32_t)list->entries[0].marks <= ALL_MARKS);
            CHECK((uint32_t)list->entries[0].rule_set < RULE_SET_COUNT);
        }
    }
    CHECK(refused > 0);
}

TEST(a_bankroll_out_of_range_is_never_written) {
    Bankroll rich = {.money = MOST_MONEY + 1};
    CHECK_EQ(record_encode(BANKROLL_RECORD, &rich, bytes), 0);
}

static bool decodes(const char *path, RecordKind kind, void *record) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    return file && !fclose(file) && record_decode(kind, record, bytes, size) == RECORD_SOUND;
}

TEST(a_saved_game_of_version_1_and_scores_of_version_2_are_read) {
    static SavedGame saved;
    CHECK(decodes("tests/compatibility/saved-game-v1.bin", GAME_RECORD, &saved));
    CHECK(saved.deal == 4 && saved.rule_set == 1 && saved.timed && saved.marks == MARK_HINT);
    CHECK(saved.progress.score == 9 && saved.progress.ticks == 7 && saved.progress.moves == 6);
    CHECK(saved.history.count == 6 && saved.history.current == 4 && saved.history.penalties == 2);
    CHECK(saved.history.moments[4].standing == 4 &&
          saved.history.moments[4].cards.spots[51].pile == 1);
    CHECK(decodes("tests/compatibility/scores-v2.bin", SCORES_RECORD, &scores));
    CHECK(scores.all_games.played == 3 && scores.all_games.winning_seconds == 156);
    CHECK_EQ(scores.lists[1].entries[0].score, 7935);
}
