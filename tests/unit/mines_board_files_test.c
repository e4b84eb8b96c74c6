// Minesweeper's boards as .mbf files and as copied text.
#include "patches/winmine/rules/layout.h"
#include "tests/unit/test.h"

#include <string.h>

static struct deal_field field;

#define READ_MBF(...) \
    layout_from_mbf(&field, (const uint8_t[]){__VA_ARGS__}, sizeof(const uint8_t[]){__VA_ARGS__})

TEST(an_mbf_file_is_read_and_written_with_its_count_high_byte_first) {
    CHECK_EQ(READ_MBF(9, 8, 0, 2, 8, 0, 1, 7), LAYOUT_GOOD);
    CHECK(field.width == 9 && field.height == 8 && field.mine[0][8] && field.mine[7][1]);

    struct deal_field full = {30, 25, 700, {{0}}};
    uint8_t bytes[LARGEST_MBF];
    deal_opening(&full, 0, 0, &(struct deal_random){0});
    CHECK_EQ(layout_to_mbf(&full, bytes), 1404);
    CHECK(bytes[2] == 2 && bytes[3] == 188);
    CHECK_EQ(layout_from_mbf(&field, bytes, 1404), LAYOUT_GOOD);
    CHECK(!memcmp(field.mine, full.mine, sizeof full.mine));
}

TEST(a_bad_mbf_file_is_refused_for_its_reason) {
    CHECK_EQ(READ_MBF(31, 9, 0, 1, 0, 0), LAYOUT_TOO_LARGE);
    CHECK_EQ(READ_MBF(9, 26, 0, 1, 0, 0), LAYOUT_TOO_LARGE);
    CHECK_EQ(READ_MBF(7, 9, 0, 1, 0, 0), LAYOUT_TOO_SMALL);
    CHECK_EQ(READ_MBF(9, 9, 0, 0), LAYOUT_UNPLAYABLE);
    CHECK_EQ(READ_MBF(9, 9, 0), LAYOUT_NOT_MBF);
    CHECK_EQ(READ_MBF(9, 9, 0, 2, 0, 0), LAYOUT_NOT_MBF);
    CHECK_EQ(READ_MBF(9, 9, 0, 1, 0, 0, 0), LAYOUT_NOT_MBF);
    CHECK_EQ(READ_MBF(9, 9, 0, 1, 9, 0), LAYOUT_NOT_MBF);
    CHECK_EQ(READ_MBF(9, 9, 0, 2, 3, 3, 3, 3), LAYOUT_NOT_MBF);
    CHECK_EQ(READ_MBF('h', 'e', 'l', 'l', 'o', '\n'), LAYOUT_NOT_MBF);
}

#define READ_TEXT(text) layout_from_text(&field, u"" text, sizeof(u"" text) / 2)
#define HEAD "Size: 8 x 2   Mines: 2   Mines left: 0   Time: 3 s\r\n\r\n 1 2 3 4 5 6 7 8\r\n"

TEST(a_copied_board_is_read_however_it_was_passed_on) {
    CHECK_EQ(READ_TEXT(HEAD " 1 F ! # # # # 1 1\r\n 2 2 # # # # # 1 X"), LAYOUT_GOOD);
    CHECK(field.mine[0][0] && !field.mine[0][1] && field.mine[1][7]);
    CHECK_EQ(
        READ_TEXT("\ufeffTry this.\n> " HEAD "> 1\t* #\u00a0# # # # 1 1 \n\n> 2 2 # # # # # 1 *"),
        LAYOUT_GOOD);
    CHECK_EQ(READ_TEXT(HEAD "1 F 1 . . . . 1 1\n2 1 1 . . . . 1 F\n* mine  ! false flag"),
             LAYOUT_GOOD);
}

TEST(a_bad_copied_board_is_refused_for_its_reason) {
    CHECK_EQ(READ_TEXT(""), LAYOUT_NO_TEXT);
    CHECK_EQ(READ_TEXT("Size: large"), LAYOUT_NO_TEXT);
    CHECK_EQ(READ_TEXT("Size: 99999999999 x 2 Mines: 2 Time: 3 s"), LAYOUT_TOO_LARGE);
    CHECK_EQ(READ_TEXT(HEAD "1 F 1 . . . . 1 1\n2 1 1 . . . . 1 F"), LAYOUT_HIDES_MINES);
    CHECK_EQ(READ_TEXT(HEAD "1 * 1 . . . . 1 1\n2 1 1 . ."), LAYOUT_BROKEN_TEXT);
    CHECK_EQ(READ_TEXT(HEAD "1 * 1 . . . . 1 1\n2 1 1 . . . . * *"), LAYOUT_BROKEN_TEXT);
}
