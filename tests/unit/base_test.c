// The base of pe/: bytes, text, sorting and the arena.
#include "tests/support/rig.h"
#include "tests/unit/test.h"

#include <string.h>

TEST(reads_outside_a_view_give_nothing) {
    Bytes bytes = bytes_of("\1\2\3\4", 4);
    CHECK_EQ(bytes_u32(bytes, 0), 0x04030201);
    CHECK_EQ(bytes_u32(bytes, 1), 0);
    CHECK_EQ(bytes_u16(bytes, UINT64_MAX), 0);
    CHECK_EQ(bytes_slice(bytes, 2, UINT64_MAX).size, 0);
    CHECK(bytes_string(bytes, 0, 100) == NULL);
    CHECK(!ranges_overlap(0, 4, 4, 4) && ranges_overlap(0, 5, 4, 1) && !ranges_overlap(2, 0, 0, 9));
}

TEST(formatted_strings_carry_no_control_codes) {
    Context *context = &rig_open()->context;
    const char *hostile = "\x1b[2J\n\x7f\xc2\x9b\xe2\x80\xae\xe2\x80\xac \xff\xc0\x80\xed\xa0\x80 "
                          "\xc3\xa9\xf0\x9f\x98\x8a";
    CHECK(strings_equal(
        format_string(context, "%s", hostile),
        "\\x1b[2J\\x0a\\x7f\\x9b\\u202e\\u202c \xef\xbf\xbd\xef\xbf\xbd\xef\xbf\xbd\xef\xbf\xbd"
        "\xef\xbf\xbd\xef\xbf\xbd \xc3\xa9\xf0\x9f\x98\x8a"));
}

TEST(numbers_and_widths_format_as_printf_would) {
    const char *text = format_string(&rig_open()->context, "%u %zu %04x %llx [%-*s] %.*s", 0u,
                                     (size_t)4096, 0xabu, 0x100000000ull, 4, "ab", 2, "xyz");
    CHECK(strings_equal(text, "0 4096 00ab 100000000 [ab  ] xy"));
}

TEST(full_text_is_cut_between_characters) {
    char storage[10];
    Text text = text_in(storage, sizeof storage);
    text_put(&text, "abcd\xf0\x9f\x98\x8a\xc3\xa9z");
    CHECK(strings_equal(storage, "abcd\xf0\x9f\x98\x8a"));
    CHECK_EQ(text.wanted, 11);
}

TEST(utf16_pairs_are_joined_and_lone_halves_replaced) {
    char storage[32];
    Text text = text_in(storage, sizeof storage);
    text_put_utf16(&text, bytes_of("\x3d\xd8\x0a\xde\x3d\xd8\x41\x00", 8), false);
    CHECK(strings_equal(storage, "\xf0\x9f\x98\x8a\xef\xbf\xbd\x41"));
}

static bool has_fewer_thousands(const void *a, const void *b) {
    return *(const int *)a / 1000 < *(const int *)b / 1000;
}

TEST(sorting_keeps_equal_items_in_order) {
    Context *context = &rig_open()->context;
    LIST(int) list = {0};
    for (int i = 0; i < 999; i++) {
        APPEND(context, list, i * 7 % 10 * 1000 + i);
    }
    CHECK(SORT(context, list, has_fewer_thousands));
    for (size_t i = 1; i < list.count; i++) {
        CHECK(list.items[i - 1] < list.items[i]);
    }
}

TEST(an_impossible_allocation_is_an_error_and_the_first_error_is_kept) {
    Context *context = &rig_open()->context;
    CHECK(allocate(context, SIZE_MAX / 2, 4) == NULL);
    fail(context, STATUS_USAGE, "later");
    CHECK_EQ(context->status, STATUS_SYSTEM);
    CHECK_CONTAINS(context->message, "out of memory");
    CHECK(allocate(context, 1, 1) == NULL);
}
