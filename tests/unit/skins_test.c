// The `pictures` and `colours` lines of a game table, and the lines of a patch that use them.
#include "pe/bitmap.h"
#include "tests/support/pictures.h"
#include "tests/unit/linking.h"

static const Picture large = {40, 24, 17, .width = 9};

// The helper `painter` is built in, as the game's table is. It reads two colours.
static void start_skin(const char *lines) {
    static const Part part = {
        .defines = "paint",
        .size = 16,
        .uses = {{"table_colour", 1, USE_POINTER}, {"dark_bevel_colour", 6, USE_POINTER}}};
    start((Blueprint){0}, "");
    size_t first = rig->sources.count;
    rig_add_text(rig, "toy.game",
                 "game toy Toy\npictures painter 10 20\ncolours painter table dark-bevel\n"
                 "colors nobody frame");
    rig_add_object(rig, "painter.o", &part, 1);
    rig_add_text(rig, "painter.patch",
                 "game toy\npatch painter helper\nsummary P\npayload painter.o\nwrap call paint");
    for (size_t i = first; i < rig->sources.count; i++) {
        rig->sources.items[i].is_built_in = true;
    }
    rig_add(rig, "a.bmp", forged_bytes(paint_bmp(&rig->context, large)));
    rig_add_patch(rig, "skin", lines);
}

static bool painter_is_in(void) {
    return relative(FORGED_CALL + 1) != FORGED_FUNCTION;
}

// What the field at `offset` of the function that `site` calls points at.
static uint32_t read_by(uint32_t site, uint32_t offset) {
    return bytes_u32(at(absolute(relative(site + 1) + offset)), 0);
}

TEST(a_picture_in_the_range_brings_its_helper_and_is_stored_as_it_is_without_a_note) {
    for (uint32_t id = 9; id <= 21; id++) {
        start_skin("");
        rig_add_patch(rig, "p", format_string(&rig->context, "resource bitmap %u a.bmp", id));
        applies();
        bool is_in_range = id >= 10 && id <= 20;
        CHECK_EQ(painter_is_in(), is_in_range);
        CHECK_EQ(rig->patched.notes.count, !is_in_range);
        PeResources all;
        pe_read_resources(&rig->context, &rig->patched.image, &all);
        const PeResource *stored =
            pe_find_resource(all, (PeKey){.number = PE_TYPE_BITMAP}, (PeKey){.number = id});
        CHECK(stored && bytes_equal(pe_bitmap_to_file(&rig->context, stored->data),
                                    forged_bytes(paint_bmp(&rig->context, large))));
    }
    start_skin("resource rcdata 10 a.bmp\nresource bitmap TEN a.bmp");
    CHECK(applies() && !painter_is_in());
}

TEST(a_colour_brings_its_helper_which_reads_it_and_minus_one_for_the_rest) {
    static const char *const lines[] = {"colour table 1e90fF", "COLOR Table \"#1E90ff\" # blue",
                                        "with skin colour table 1e90ff"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        start_skin(lines[i]);
        applies();
        CHECK_EQ(read_by(FORGED_CALL, 1), 0x1e90ff);
        CHECK_EQ(read_by(FORGED_CALL, 6), UINT32_MAX);
    }
    start_skin("with other colour table 000000");
    rig_add_patch(rig, "other", "");
    CHECK(rig_apply(rig, (Choice){.only = {(const char *[]){"skin"}, 1}}) && !painter_is_in());
}

TEST(a_mod_keeps_its_own_variable_and_patch_that_are_named_like_a_colour_and_its_helper) {
    start_skin("colour table 000102");
    const Part parts[] = {{.defines = "f", .size = 8, .uses = {{"table_colour", 1, USE_POINTER}}},
                          {.defines = "table_colour", .size = 4, .kind = PART_DATA, .fill = 7}};
    rig_add_object(rig, "f.o", &parts[0], 1);
    rig_add_object(rig, "v.o", &parts[1], 1);
    rig_add_patch(rig, "painter", "payload f.o v.o\nwrap jump f");
    applies();
    CHECK_EQ(read_by(FORGED_CALL, 1), 0x000102);
    CHECK_EQ(read_by(FORGED_JUMP, 1), 0x07070707);
    CHECK_EQ(rig->patched.notes.count, 0);
}

TEST(each_mistake_with_a_colour_or_a_range_of_pictures_is_named) {
    static const char *const cases[][2] = {
        {"colour cloth 000000", "skin.patch:4:8: this game has no such colour. Its colours are: "
                                "table, dark-bevel, frame"},
        {"colour table #000000", "expected a colour as six hex digits, such as 1e90ff. Leave out "
                                 "the #, which starts a comment"},
        {"colour table 00000", "expected a colour as six hex digits"},
        {"colour table 0000000", "expected a colour as six hex digits"},
        {"colour table yellow", "expected a colour as six hex digits"},
        {"colour table 000000\ncolour TABLE 000001", "patch 'skin' sets colour table too"},
        {"colour frame 000000", "toy.game:4:8: there is no patch 'nobody' for this game"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_skin(cases[i][0]);
        check_refused(cases[i][1]);
    }
    static const char *const ranges[][2] = {
        {"pictures p", "expected the first bitmap's id"},
        {"pictures p 2", "expected the last bitmap's id"},
        {"pictures p 2 1", "the last id must not be less than the first"},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        start((Blueprint){0}, "");
        rig_add_text(rig, "toy.game", rig_join(rig, "game toy Toy\n", ranges[i][0]));
        check_refused(ranges[i][1]);
    }
}
