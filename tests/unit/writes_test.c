// What a `write` line can hold, and lines for one build.
#include "patcher/version.h"
#include "tests/unit/linking.h"

static void start_with_two_builds(const char *lines) {
    start((Blueprint){0}, "");
    rig_add_text(
        rig, "other.build",
        "game toy\nbuild other Other\nmachine x86\nbase 0\nentry 0\nsection a 0 0\ncode sha256:"
        "0000000000000000000000000000000000000000000000000000000000000000\nsite bytes bytes 0 00");
    rig_add_patch(rig, "p", lines);
}

TEST(a_write_takes_bytes_numbers_text_and_nop) {
    static const char *const cases[][2] = {
        {"write bytes nop", "\x90\x90\x90\x90"},
        {"write bytes 31 c0 NOP", "\x31\xc0\x90\x90"},
        {"write bytes int32 999", "\xe7\3\0\0"},
        {"write bytes b0 int8 -128 int16 0xfffe", "\xb0\x80\xfe\xff"},
        {"write bytes text \"a#\" # a comment", "a#\0\0"},
        {"write bytes text \"\\\"\\\\\\q\"", "\"\\\\q"},
        {"write bytes text \"\xc3\xa9\\n\" 07", "\xc3\xa9\n\7"},
        {"write bytes text \"\"", "\0\0\0\0"},
        {"write bytes utf16 \xf0\x9f\x98\x8a", "\x3d\xd8\x0a\xde"},
        {"write bytes utf16 \"\\u00e9\"", "\xe9\0\0\0"},
        {"write bytes nop\non own write bytes int32 -1", "\xff\xff\xff\xff"},
        {"on other write bytes 00\nwrite bytes nop", "\x90\x90\x90\x90"},
        {"on other write bytes 00\non own write bytes int32 1", "\1\0\0\0"},
        {"on other site far bytes 0 00\non other write far 01\non own write bytes nop",
         "\x90\x90\x90\x90"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_with_two_builds(cases[i][0]);
        CHECK(applies() && bytes_start_with(at(FORGED_BYTES), bytes_of(cases[i][1], 4)));
    }
}

TEST(a_write_that_does_not_fit_or_read_is_refused) {
    static const char *const cases[][2] = {
        {"write bytes text hello", "this site has 4 bytes on build own, not 5"},
        {"write bytes int16 1", "this site has 4 bytes on build own, not 2"},
        {"write bytes int8 256", "this is too large for a number"},
        {"write bytes int8 -129", "this is too large for a negative number"},
        {"write bytes int8 -", "expected a negative number"},
        {"write bytes nop 90", "expected the end of the line"},
        {"write bytes text \"a\\\"", "this quote is never closed"},
        {"write bytes text caf\xe9", "this text is in an old encoding. Save the table as UTF-8"},
        {"on own site z bytes 0x402800 00\nwrite z 01",
         "this is memory that starts as zero, and the file holds no bytes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_with_two_builds(cases[i][0]);
        check_refused(cases[i][1]);
    }
}

TEST(a_patch_is_unavailable_where_a_line_for_another_build_has_no_match) {
    static const char *const cases[] = {
        "on other write bytes 00\nstring 1 Title",
        "on own site bytes bytes 0x401169 02\non other write bytes 00"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_with_two_builds(cases[i]);
        const char *name = "p";
        CHECK(!rig_apply(rig, (Choice){.only = {&name, 1}}));
        CHECK_CONTAINS(rig->context.message, "a line for bytes");
    }
    start_with_two_builds("on other write far 01");
    check_refused("this line is for build other, and there is none like it for build own. Add one");
}

TEST(the_linker_fills_a_cave_only_after_what_a_write_has_put_there) {
    start((Blueprint){0}, "cave code 0x4011b0 80");
    rig_add_patch(rig, "hand", "on own site c bytes 0x4011b4 00 00\nwrite c c3 c3");
    add_wrapper("a", 'a', "wrap call a");
    applies();
    CHECK(relative(FORGED_CALL + 1) >= 0x11b6 && relative(FORGED_CALL + 1) < 0x1200);
}

TEST(the_helpers_of_microsofts_compiler_are_explained_as_gccs_are) {
    static const char *const helpers[] = {"__divdi3", "_alldiv", "_chkstk", "_aullrem"};
    for (size_t i = 0; i < COUNT_OF(helpers); i++) {
        start((Blueprint){0}, "");
        Part part = function("f", 'f', helpers[i]);
        rig_add_object(rig, "f.o", &part, 1);
        rig_add_patch(rig, "p", "payload f.o\nwrap call f");
        check_refused("The compiler added this call, for");
    }
}

TEST(a_payload_can_ask_for_the_version_and_the_chosen_patches) {
    start((Blueprint){0}, "");
    Part part = {
        .defines = "f",
        .size = 16,
        .uses = {{"patcher_patches", 1, USE_POINTER}, {"patcher_version", 6, USE_POINTER}}};
    rig_add_object(rig, "f.o", &part, 1);
    rig_add_text(rig, "aid.patch",
                 "game toy\npatch aid helper\nsummary A\npayload f.o\nwrap call f");
    rig_add_patch(rig, "p", "needs aid");
    rig_add_patch(rig, "q", "write bytes nop");
    if (applies()) {
        uint32_t function = relative(FORGED_CALL + 1);
        CHECK(bytes_start_with(at(absolute(function + 1)), bytes_of("p, q", 5)));
        CHECK(bytes_start_with(at(absolute(function + 6)),
                               bytes_of(PATCHER_VERSION, sizeof PATCHER_VERSION)));
    }
}
