// `string` and `resource` lines.
#include "pe/bitmap.h"
#include "pe/icon.h"
#include "pe/string_block.h"
#include "tests/support/pictures.h"
#include "tests/unit/linking.h"

#define WIDE(string) bytes_of(string, sizeof(string))

static const Picture sixteen = {40, 4, 16, .width = 7};
static PeResources resources;

static Bytes bmp(Picture picture) {
    return forged_bytes(paint_bmp(&rig->context, picture));
}

static Bytes found(uint32_t type, uint32_t id) {
    const PeResource *resource =
        pe_find_resource(resources, (PeKey){.number = type}, (PeKey){.number = id});
    return resource ? resource->data : (Bytes){0};
}

static bool applies_to_resources(void) {
    resources = (PeResources){0};
    return applies() && CHECK(pe_read_resources(&rig->context, &rig->patched.image, &resources));
}

// A Russian game with strings, two bitmaps of which 410 is a sprite, an icon and a named resource.
static void start_game(const char *lines) {
    start((Blueprint){.language = 0x419}, "");
    rig_add(rig, "a.bmp", bmp(sixteen));
    rig_add(rig, "a.ico", forged_bytes(paint_ico(&rig->context, 1, 1)));
    rig_add_patch(rig, "p",
                  "string 1 a\nstring 2 b\nresource bitmap 410 a.bmp\nresource bitmap 5 a.bmp\n"
                  "resource icon 100 a.ico\nresource wave Tick a.ico");
    rig_keep_result(rig);
    rig_add_build(rig, "");
    rig_add_text(rig, "toy.game", "game toy Toy\nsprites 410");
    rig_add_patch(rig, "p", lines);
}

TEST(a_string_is_replaced_at_any_length_and_its_neighbours_stay) {
    start_game("string 1 \"A longer\\t\xd1\x8f\"");
    rig_add_patch(rig, "q", "string 3 c\nstring 65535 d\nstring 65534 \"\"");
    applies_to_resources();
    CHECK(bytes_equal(bytes_from(pe_string_in(found(PE_TYPE_STRINGS, 1), 1), 14),
                      bytes_of("r\0\t\0\x4f\4", 6)));
    CHECK(bytes_equal(pe_string_in(found(PE_TYPE_STRINGS, 1), 2), WIDE("b")));
    CHECK(bytes_equal(pe_string_in(found(PE_TYPE_STRINGS, 1), 3), WIDE("c")));
    CHECK(bytes_equal(pe_string_in(found(PE_TYPE_STRINGS, 4096), 65535), WIDE("d")));
    CHECK_CONTAINS(notes(), "The game has no string 3, so patch 'q' adds it.");
    CHECK_EQ(resources.count, 8);
    for (EACH(const PeResource, resource, resources)) {
        CHECK_EQ(resource->language, 0x419);
    }
}

TEST(raw_bytes_replace_a_resource_by_number_or_by_name_in_any_case) {
    start_game("resource WAVE tick sounds\\a b.wav\nresource 16 1 \"./sounds/a b.wav\"");
    rig_add_text(rig, "sounds/a b.wav", "RIFF");
    applies_to_resources();
    CHECK(bytes_equal(resources.items[0].type.name, WIDE("W\0A\0V\0E")) &&
          resources.items[0].data.size == 4);
    CHECK(bytes_equal(found(PE_TYPE_VERSION, 1), bytes_of_string("RIFF")));
    CHECK_EQ(rig->patched.notes.count, 0);
}

TEST(an_icon_file_becomes_a_list_and_images_of_new_ids) {
    start_game("resource icon 100 b.ico");
    rig_add(rig, "b.ico", forged_bytes(paint_ico(&rig->context, 2, 7)));
    applies_to_resources();
    Bytes icon = found(PE_TYPE_ICON, 100);
    CHECK(icon.size == 34 && bytes_u16(icon, 18) == 2 && bytes_u16(icon, 32) == 3 &&
          bytes_u16(icon, 12) == 4);
    CHECK(bytes_u8(found(PE_TYPE_ICON_IMAGE, 1), 39) == 1 &&
          bytes_u8(found(PE_TYPE_ICON_IMAGE, 3), 39) == 7);
    CHECK_EQ(pe_icon_to_file(&rig->context, icon, resources).size, 6 + 2 * 56);
}

TEST(a_bitmap_keeps_its_depth_but_a_sprite_gets_the_games_with_the_same_colours) {
    static const Picture pictures[] = {
        {40, 24, 16, .width = 7},      {124, 32, 16, 7, .has_masks = true},
        {40, 32, 9, 7, true, true, 2}, {108, 8, 11, .width = 7},
        {40, 4, 3, .width = 7},        {12, 1, 2, .width = 7},
        {40, 16, 8, .width = 7},       {40, 4, 16, .width = 7},
    };
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        start_game("resource bitmap 410 b.bmp\nresource bitmap 5 b.bmp");
        rig_add(rig, "b.bmp", bmp(pictures[i]));
        applies_to_resources();
        Picture plain = pictures[i];
        plain.header = plain.header == 12 ? 12 : 40;
        plain.gap = 0;
        CHECK(bytes_equal(pe_bitmap_to_file(&rig->context, found(PE_TYPE_BITMAP, 5)), bmp(plain)));
        Bytes sprite = found(PE_TYPE_BITMAP, 410);
        CHECK(sprite.size == 40 + 64 + 4 * PICTURE_HEIGHT && bytes_u16(sprite, 14) == 4 &&
              !*notes());
        for (int pixel = 0; pixel < 7 * PICTURE_HEIGHT; pixel++) {
            int x = pixel % 7;
            unsigned index =
                bytes_u8(sprite, (unsigned)(104 + 4 * (pixel / 7) + x / 2)) >> (x % 2 ? 0 : 4) &
                15u;
            CHECK_EQ(bytes_u32(sprite, 40 + 4 * index), picture_colour(pictures[i], x, pixel / 7));
        }
    }
}

TEST(a_sprite_with_too_many_colours_or_another_size_gets_a_note) {
    start_game("resource bitmap 410 b.bmp");
    rig_add(rig, "b.bmp", bmp((Picture){40, 24, 17, .width = 9}));
    applies();
    CHECK_CONTAINS(notes(),
                   "The game draws bitmap 410 in 16 colours, so those of b.bmp were reduced.");
    CHECK_CONTAINS(notes(),
                   "The game expects bitmap 410 to be 7 by 6 pixels, so b.bmp will look wrong.");
}

TEST(each_mistake_with_a_resource_is_named_at_its_line) {
    static const char *const cases[][2] = {
        {"resource bitmap 5 b.png",
         "p.patch:4:19: this is not a bitmap file, or it is cut short. Save the picture as .bmp"},
        {"resource bitmap 5 cut.bmp", "this is not a bitmap file, or it is cut short"},
        {"resource bitmap 410 runs.bmp",
         "this bitmap cannot be converted to the form that the game reads"},
        {"resource icon 100 runs.bmp",
         "this is not an icon file, or it is cut short. Save the picture as .ico"},
        {"resource icon 100 cut.ico", "this is not an icon file, or it is cut short"},
        {"resource menu 1 b.png", "p.patch:4:17: "},
        {"resource menu 1 none.bin", "there is no such file within the mod"},
        {"resource menu 1 a/../../b.png", "a mod may not use a file outside its own folder"},
        {"resource menu 1 /b.png", "a mod may not use a file outside its own folder"},
        {"resource menu 1 c:b.png", "a mod may not use a file outside its own folder"},
        {"resource menu \"\" b.png", "expected the resource's id"},
        {"resource", "expected a type such as bitmap"},
        {"string 2 x",
         "q.patch:4:8: patch 'p' sets string 2 too, at p.patch:4. Leave one of the two out"},
        {"resource 6 1 b.png", "patch 'p' sets 6 1 too"},
        {"resource 10 \"X\" b.png", "patch 'p' sets rcdata \"X\" too"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_game(cases[i][0]);
        rig_add_patch(rig, "q", "string 2 y\nresource rcdata x b.png");
        Forged runs = paint_bmp(&rig->context, sixteen);
        runs.data[30] = 2; // It has runs, and is too large for them to be expanded.
        runs.data[19] = runs.data[23] = 0x20;
        rig_add(rig, "runs.bmp", forged_bytes(runs));
        rig_add(rig, "cut.bmp", bytes_limit(bmp(sixteen), runs.size - 1));
        rig_add(rig, "cut.ico", bytes_limit(forged_bytes(paint_ico(&rig->context, 1, 0)), 61));
        rig_add_text(rig, "b.png", "\x89PNG");
        CHECK(!rig_apply(rig, (Choice){.only = {(const char *[]){"p", "q"}, 2}}));
        CHECK_EQ(rig->context.status, STATUS_USAGE);
        CHECK_CONTAINS(rig->context.message, cases[i][1]);
    }
}

TEST(many_new_strings_get_ten_notes_and_a_count) {
    start((Blueprint){0}, "");
    const char *lines = "";
    for (unsigned i = 0; i < 100; i++) {
        lines = rig_join(rig, lines, format_string(&rig->context, "string %u x\n", i * 37 % 100));
    }
    rig_add_patch(rig, "p", lines);
    applies_to_resources();
    for (uint32_t i = 0; i < 100; i++) {
        CHECK(bytes_equal(pe_string_in(found(PE_TYPE_STRINGS, i / 16 + 1), i), WIDE("x")));
    }
    CHECK_EQ(rig->patched.notes.count, 11);
    CHECK_CONTAINS(notes(),
                   "In all, the patches add 100 strings and resources that the game did not have.");
}

TEST(a_string_that_is_too_long_and_a_tree_that_loops_are_refused) {
    start((Blueprint){0}, "");
    rig_add_patch(rig, "p", format_string(&rig->context, "string 1 \"%-*s\"", 65536, ""));
    check_refused("a string may have up to 65,535 characters");
    rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){0});
    rig_use(rig, forged_bytes(forged));
    store_number(forged.data + rig->image.sections[2].offset + 20, 0x80000000u, 4);
    CHECK(!pe_read_resources(&rig->context, &rig->image, &resources));
    CHECK_CONTAINS(rig->context.message, "the file's resources are malformed");
}
