// Tests Minesweeper's recorded moves: playing, judging, undoing and storing them, and RAWVF files.
#include "patches/winmine/moves/playback.h"
#include "patches/winmine/moves/rawvf.h"
#include "patches/winmine/moves/saved_game.h"
#include "patches/winmine/odds/odds.h"
#include "tests/unit/test.h"

#include <stdio.h>
#include <string.h>

static struct recording game, copy;
static struct position position;
static struct judgement judgements[MOST_MOVES];

static void play(enum move_kind kind, int x, int y) {
    game.milliseconds = 500 * game.count;
    struct move move = {game.milliseconds, (uint16_t)grid_cell(x, y), (uint8_t)kind};
    recording_add(&game, move);
    position_play(&position, move);
}

// Two mines at (2, 2) and (4, 2), and a wall in column 7 that ends at row 8.
static void begin(void) {
    game = (struct recording){.field = {.width = 9, .height = 9, .mines = 10}};
    game.field.mine[1][1] = game.field.mine[1][3] = 1;
    for (int y = 0; y < 8; y++) {
        game.field.mine[y][6] = 1;
    }
    position_begin(&position, &game.field);
    play(MOVE_OPEN, 3, 3);
}

static int picture_at(int x, int y) {
    return position.cells[grid_cell(x, y)] & TILE_PICTURE;
}

TEST(a_chord_needs_its_flags_and_loses_if_one_is_false) {
    begin();
    play(MOVE_FLAG, 2, 2);
    play(MOVE_CHORD, 3, 3);
    CHECK_EQ(position_opened(&position), 1);
    play(MOVE_FLAG, 3, 2);
    struct position before = position;
    play(MOVE_CHORD, 3, 3);
    CHECK(position.outcome == GAME_LOST && picture_at(4, 2) == TILE_EXPLODED);
    CHECK(picture_at(3, 2) == TILE_FALSE_FLAG && picture_at(7, 1) == TILE_SHOWN_MINE);
    CHECK_EQ(position_mines_left(&position), 8);
    position = before;
    play(MOVE_REFUSED_CHORD, 3, 3);
    CHECK(position.outcome == STILL_IN_PLAY && position.refused[grid_cell(4, 2)]);
    CHECK(picture_at(4, 2) == TILE_COVERED && picture_at(2, 3) == 1);
}

// Judging and watching.

static void play_one_of_each_verdict(void) {
    begin();
    play(MOVE_OPEN, 1, 9);
    play(MOVE_FLAG, 2, 2);
    play(MOVE_OPEN, 3, 2);
    play(MOVE_OPEN, 9, 1);
    play(MOVE_OPEN, 4, 2);
    judge_moves(&game, judgements);
}

TEST(each_move_is_judged_by_what_could_be_seen) {
    static const int verdicts[] = {NOT_JUDGED,  FORCED_GUESS,   NOT_JUDGED,
                                   PROVEN_SAFE, NEEDLESS_GUESS, PROVEN_MINE};
    play_one_of_each_verdict();
    for (int i = 0; i < game.count; i++) {
        CHECK_EQ(judgements[i].verdict, verdicts[i]);
    }
}

TEST(a_needless_guess_has_its_risk_and_the_safe_cell_that_was_missed) {
    begin();
    play(MOVE_OPEN, 1, 9);
    play(MOVE_OPEN, 9, 1);
    judge_moves(&game, judgements);
    CHECK(judgements[1].risk > 0 && judgements[1].missed == 0);
    CHECK_EQ(judgements[2].verdict, NEEDLESS_GUESS);
    CHECK(judgements[2].risk > 0 && judgements[2].risk < ODDS_CERTAIN);
    CHECK_EQ(judgements[2].missed, grid_cell(6, 2));
}

TEST(mines_that_were_refused_are_known_to_the_judge) {
    begin();
    play(MOVE_REFUSED_OPEN, 2, 2);
    play(MOVE_REFUSED_OPEN, 4, 2);
    play(MOVE_OPEN, 3, 2);
    play(MOVE_REFUSED_OPEN, 2, 2);
    judge_moves(&game, judgements);
    CHECK_EQ(judgements[3].verdict, PROVEN_SAFE);
    CHECK_EQ(judgements[4].verdict, PROVEN_MINE);
}

TEST(a_replay_goes_both_ways_by_moves_and_by_time) {
    struct playback playback;
    play_one_of_each_verdict();
    playback_begin(&playback, &game, judgements);
    playback_seek_time(&playback, 1000);
    CHECK(playback.played == 3 && playback_last_judged(&playback) == 1);
    playback_seek(&playback, 99);
    CHECK(playback_has_ended(&playback) && playback.position.outcome == GAME_LOST);
    CHECK_EQ(playback_next_mistake(&playback), 5);
    playback_seek(&playback, 5);
    CHECK(!playback_has_ended(&playback) && playback_next_mistake(&playback) == 6);
    playback_seek(&playback, 1);
    CHECK(position_opened(&playback.position) == 1 && playback.milliseconds == 0);
    playback_seek(&playback, -1);
    CHECK(position_opened(&playback.position) == 0 && playback_last_judged(&playback) == -1);
    CHECK_EQ(playback_count(&playback, NOT_JUDGED), 2);
}

// Undoing.

static struct saved_game saved;

static void play_and_log(enum move_kind kind, int x, int y) {
    struct position before = position;
    int moves_before = game.count;
    play(kind, x, y);
    undo_log_add(&saved.undo, &before, &position, moves_before);
}

TEST(a_move_that_is_taken_back_becomes_an_idle_click) {
    begin();
    saved.undo.count = 0;
    struct position start = position;
    play_and_log(MOVE_OPEN, 1, 9);
    play_and_log(MOVE_IDLE, 1, 9);
    play_and_log(MOVE_OPEN, 2, 2);
    undo_log_take_back(&saved.undo, &position, &game);
    CHECK(game.moves[1].kind == MOVE_OPEN && game.moves[3].kind == MOVE_IDLE);
    undo_log_take_back(&saved.undo, &position, &game);
    CHECK(saved.undo.count == 0 && !memcmp(position.cells, start.cells, sizeof start.cells));
    recording_play(&game, game.count, &position);
    CHECK(!memcmp(position.cells, start.cells, sizeof start.cells));
}

TEST(a_full_undo_log_keeps_at_least_the_last_2047_flags) {
    begin();
    saved.undo.count = 0;
    for (int i = 0; i < 7800; i++) {
        play_and_log(i % 2 ? MOVE_CLEAR : MOVE_FLAG, 1, 1);
    }
    int steps = 0;
    for (; saved.undo.count > 0; steps++) {
        undo_log_take_back(&saved.undo, &position, &game);
        CHECK_EQ(picture_at(1, 1), steps % 2 ? TILE_COVERED : TILE_FLAG);
    }
    CHECK(steps >= 2047 && steps < 7800);
}

// Stored forms. The patched game wrote these files, and every release must read them.

static uint8_t bytes[LARGEST_SAVED_GAME];

static size_t load(const char *name) {
    char path[80];
    snprintf(path, sizeof path, "tests/compatibility/%s", name);
    FILE *file = fopen(path, "rb");
    if (!CHECK(file)) {
        return 0;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

TEST(a_saved_game_of_version_1_opens_whole_and_any_damage_is_noticed) {
    static uint8_t again[LARGEST_SAVED_GAME];
    size_t size = load("mines-game-v1.bin");
    CHECK(saved_game_decode(&saved, bytes, size) == RECORD_SOUND && saved.is_there);
    CHECK(saved.progress.seconds == 3 && saved.progress.clicks == 6 && saved.progress.hits == 1);
    CHECK(saved.progress.help == HELP_OTHER && saved.recording.milliseconds == 2500);
    CHECK(saved.position.refused[grid_cell(4, 2)] && position_mines_left(&saved.position) == 9);
    CHECK(saved_game_encode(&saved, again) == size && !memcmp(again, bytes, size));
    for (size_t i = 0; i < size; i++) {
        CHECK_EQ(saved_game_decode(&saved, bytes, i), RECORD_DAMAGED);
        bytes[i] ^= 1;
        CHECK(saved_game_decode(&saved, bytes, size) == RECORD_DAMAGED && !saved.is_there);
        bytes[i] ^= 1;
    }
}

TEST(a_game_that_could_not_be_played_on_is_not_saved) {
    size_t size = load("mines-game-v1.bin");
    static uint8_t out[LARGEST_SAVED_GAME];
    for (int fault = 0; fault < 4 && CHECK(!saved_game_decode(&saved, bytes, size)); fault++) {
        saved.position.cells[grid_cell(2, 2)] |= fault == 0 ? TILE_OPENED : 0;
        saved.position.refused[grid_cell(1, 1)] = fault == 1;
        saved.undo.changes[1].cell = fault == 2 ? GRID_CELLS : saved.undo.changes[1].cell;
        saved.recording.field.mines += fault == 3;
        CHECK_EQ(saved_game_encode(&saved, out), 0);
    }
}

TEST(a_stored_replay_of_version_1_and_its_rawvf_file_are_one_game) {
    size_t size = load("mines-replay-v1.bin");
    CHECK(recording_decode(&game, bytes, size) && !recording_decode(&copy, bytes, size - 1));
    CHECK_EQ(rawvf_read(&copy, bytes, load("mines-replay-v1.rawvf")), LAYOUT_GOOD);
    CHECK(game.count == 8 && game.milliseconds == 2500);
    CHECK(copy.count == 8 && copy.milliseconds == 2500);
    struct position other;
    recording_play(&game, game.count, &position);
    recording_play(&copy, copy.count, &other);
    CHECK(position.outcome == GAME_LOST && !memcmp(position.cells, other.cells, GRID_CELLS));
}

// RAWVF.

static char text[1 << 20];
static size_t length;

static void append(const void *piece, int size) {
    memcpy(text + length, piece, (size_t)size);
    length += (size_t)size;
    text[length] = 0;
}

#define HEADER "Width: 8\r\nheight: 2\nMines: 2\nSquareSize: 10\n"
#define BOARD "Board:\n*0*00000\n00000000\nEvents:\n"

static enum layout_fault read_text(const char *whole) {
    return rawvf_read(&copy, (const uint8_t *)whole, strlen(whole));
}

// One digit for each move's kind.
static const char *kinds_of(const char *events) {
    static char kinds[16];
    snprintf(text, sizeof text, HEADER "Marks: On\n" BOARD "0 lc (15 15)\n0 lr 2 2 (15 15)\n%s",
             events);
    memset(kinds, 0, sizeof kinds);
    if (CHECK_EQ(read_text(text), LAYOUT_GOOD)) {
        for (int i = 1; i < copy.count; i++) {
            kinds[i - 1] = (char)('0' + copy.moves[i].kind);
        }
    }
    return kinds;
}

TEST(the_buttons_of_a_rawvf_file_become_the_moves_of_a_tournament_program) {
    static const char *const cases[][2] = {
        {"1 lc (15 15)\n1 rc (15 15)\n1 lr (15 15)\n1 rr (15 15)", "2"},
        {"1 rc (15 15)\n1 lc (15 15)\n1 rr (15 15)\n1 lr (15 15)", "2"},
        {"1 rc (5 5)\n1 lc (15 15)\n1 lr (15 15)\n1 rr (15 15)", "32"},
        {"1 mc (15 15)\n1 mr (15 15)\n2 sc (15 15)\n2 lr (15 15)", "22"},
        {"1 rc (5 5)\n1 rr (5 5)\n1 rc (5 5)\n1 rr (5 5)\n1 rc (5 5)\n1 rr (5 5)", "345"},
        {"1 rc (15 15)\nflag 1 1\n1 mv (15 15)\n1 rr (15 15)", "0"},
        {"1 lc (5 5)\n1 lr (-5 5)\n1 lc (5 5)\n1 lr (80 5)", ""},
        {"1 lc (5 5)\n1 lr (5 5)\n2 lc (75 5)\n2 lr (75 5)", "1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *kinds = kinds_of(cases[i][0]);
        CHECK(!strcmp(kinds, cases[i][1]));
    }
}

TEST(a_bad_rawvf_file_is_refused_for_its_reason) {
#define CLICK "0 lc (15 15)\n0.25 lr (15 15)\n"
    CHECK(read_text(HEADER BOARD CLICK) == LAYOUT_GOOD && copy.milliseconds == 250);
    CHECK_EQ(read_text(""), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER BOARD), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER "Width: 31\n" BOARD CLICK), LAYOUT_TOO_LARGE);
    CHECK_EQ(read_text(HEADER "Height: 99999999999\n" BOARD CLICK), LAYOUT_TOO_LARGE);
    CHECK_EQ(read_text(HEADER "Width: 7\n" BOARD CLICK), LAYOUT_TOO_SMALL);
    CHECK_EQ(read_text(HEADER "Width: 9\n" BOARD CLICK), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER "Mines: 3\n" BOARD CLICK), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER "SquareSize: 0\n" BOARD CLICK), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER "Time: 9.5\n" BOARD CLICK), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER BOARD CLICK "1 lc (15"), LAYOUT_NOT_RAWVF);
    CHECK_EQ(read_text(HEADER BOARD CLICK "2000000 mv (1 1)"), LAYOUT_TOO_LONG);
    CHECK_EQ(rawvf_read(&copy, bytes, LARGEST_RAWVF + 1), LAYOUT_TOO_LONG);
    length = 0;
    append(HEADER BOARD, sizeof(HEADER BOARD) - 1);
    for (int i = 0; i <= MOST_MOVES; i++) {
        CHECK(i < MOST_MOVES || read_text(text) == LAYOUT_GOOD);
        append(CLICK, sizeof CLICK - 1);
    }
    CHECK_EQ(read_text(text), LAYOUT_TOO_LONG);
}

TEST(a_rawvf_file_is_read_as_the_reference_parser_writes_it) {
    CHECK_EQ(read_text(HEADER "RAW_3BV: 3   \n*0*00000\n00000000\nEvents:\n" CLICK
                              "Cell opened (Number 2) 2 2\n0.25 Solved 3BV: 1 of 3\n"),
             LAYOUT_GOOD);
    CHECK(copy.field.mine[0][0] && copy.field.mine[0][2] && copy.count == 1);
}

TEST(a_rawvf_file_may_have_a_byte_order_mark_and_be_utf_16) {
    static const char plain[] = HEADER BOARD CLICK, marked[] = "\xef\xbb\xbf" HEADER BOARD CLICK;
    memcpy(bytes, marked, sizeof marked);
    CHECK_EQ(rawvf_read(&copy, bytes, rawvf_to_ascii(bytes, sizeof marked - 1)), LAYOUT_GOOD);
    for (size_t low = 0; low <= 1; low++) {
        memset(bytes, 0, 2 * sizeof plain);
        bytes[low] = 0xff;
        bytes[1 - low] = 0xfe;
        for (size_t i = 0; plain[i]; i++) {
            bytes[2 + 2 * i + low] = (uint8_t)plain[i];
        }
        CHECK_EQ(rawvf_to_ascii(bytes, 2 * sizeof plain), sizeof plain - 1);
        CHECK(!memcmp(bytes, plain, sizeof plain - 1));
        CHECK_EQ(rawvf_to_ascii(bytes, sizeof plain - 1), sizeof plain - 1);
    }
}

TEST(a_refused_mine_is_written_so_that_other_programs_do_not_lose_on_it) {
    begin();
    play(MOVE_REFUSED_OPEN, 2, 2);
    play(MOVE_FLAG, 2, 2);
    play(MOVE_FLAG, 3, 2);
    play(MOVE_REFUSED_CHORD, 3, 3);
    play(MOVE_QUESTION, 3, 2);
    play(MOVE_CLEAR, 3, 2);
    game.is_helped = true;
    length = 0;
    rawvf_write(&game, append);
    CHECK_CONTAINS(text, "Time: 3.000\nBBBV: 13\nStatus: unfinished\nMode: Cheat\n");
    struct position other;
    CHECK_EQ(read_text(text), LAYOUT_GOOD);
    recording_play(&copy, copy.count, &other);
    CHECK(!memcmp(position.cells, other.cells, GRID_CELLS));
}
