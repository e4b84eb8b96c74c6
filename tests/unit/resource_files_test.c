// The files that a mod's resources come in: .res files, bare templates, and bitmaps with runs.
#include "pe/base/buffer.h"
#include "pe/bitmap.h"
#include "pe/res_file.h"
#include "pe/template.h"
#include "tests/support/rig.h"
#include "tests/support/templates.h"
#include "tests/unit/test.h"

static Context *context;
static Bytes taken;

// The problem, or "" if there is none.
static const char *take(Bytes file, uint32_t type, PeKey id) {
    const char *problem = pe_resource_from_file(context, file, (PeKey){.number = type}, id, &taken);
    return problem ? problem : "";
}

static PeKey number(uint32_t value) {
    return (PeKey){.number = value};
}

TEST(a_res_file_gives_each_template_by_its_id_and_one_that_is_cut_anywhere_is_refused) {
    const struct {
        uint32_t type;
        PeKey id;
        size_t size;
        bool (*is_valid)(Bytes bytes);
    } cases[] = {
        {PE_TYPE_MENU, {.number = 500}, 26, pe_is_menu},
        {PE_TYPE_MENU, {.name = BYTES("E\0X\0")}, 52, pe_is_menu},
        {PE_TYPE_DIALOG, {.number = 80}, 62, pe_is_dialog},
        {PE_TYPE_DIALOG, {.number = 81}, 78, pe_is_dialog},
        {PE_TYPE_ACCELERATORS, {.number = 501}, 16, pe_is_accelerators},
    };
    context = &rig_open()->context;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(!*take(compiled_templates, cases[i].type, cases[i].id));
        Bytes whole = taken;
        CHECK_EQ(whole.size, cases[i].size);
        CHECK(!*take(whole, cases[i].type, number(7)) && bytes_equal(taken, whole));
        // The first bytes of a menu are a menu without items.
        for (size_t size = 9; size < whole.size; size++) {
            CHECK(!cases[i].is_valid(bytes_limit(whole, size)));
        }
        for (size_t j = 0; j < COUNT_OF(cases); j++) {
            CHECK_EQ(cases[j].is_valid(whole), cases[j].type == cases[i].type);
        }
        PeResource resource = {.type = number(cases[i].type), .id = cases[i].id, .data = whole};
        Bytes written = pe_resource_to_res_file(context, &resource);
        CHECK(!*take(written, cases[i].type, cases[i].id) && bytes_equal(taken, whole));
    }
}

TEST(the_only_resource_of_a_type_is_taken_whatever_its_id_and_other_types_are_left_alone) {
    context = &rig_open()->context;
    CHECK(!*take(compiled_templates, PE_TYPE_ACCELERATORS, number(1)) && taken.size == 16);
    CHECK(!*take(compiled_templates, PE_TYPE_DATA, number(1)));
    CHECK(bytes_equal(taken, compiled_templates));
}

TEST(a_script_or_malformed_bytes_are_refused_with_what_to_do) {
    context = &rig_open()->context;
    static const char *const script = "this is a script, and the game needs it compiled. Run";
    CHECK_CONTAINS(take(BYTES("500\tMENU\r\nBEGIN\r\nEND\r\n"), PE_TYPE_MENU, number(500)), script);
    CHECK_CONTAINS(take(BYTES("\xff\xfe/\0/\0"), PE_TYPE_DIALOG, number(80)), script);
    CHECK_CONTAINS(take(BYTES(""), PE_TYPE_MENU, number(1)), "this is not a valid menu. Save it");
    CHECK_CONTAINS(take(BYTES("\1\0\x70\0\1\0\0\0"), PE_TYPE_ACCELERATORS, number(1)),
                   "this is not a valid table of accelerators");
    CHECK_CONTAINS(take(compiled_templates, PE_TYPE_MENU, number(1)),
                   "this .res file has no menu with the id of this line. Give it that id");
    CHECK_CONTAINS(take(compiled_templates, PE_TYPE_VERSION, number(1)), "has no version resource");
    CHECK_CONTAINS(take(bytes_limit(compiled_templates, 70), PE_TYPE_MENU, number(500)),
                   "this .res file is damaged or cut short");
}

TEST(a_menu_that_is_nested_without_end_is_refused) {
    Buffer menu = {.context = &rig_open()->context};
    buffer_put_zeros(&menu, 4);
    for (int i = 0; i < 100000; i++) {
        buffer_put_number(&menu, 0x90, 4);
    }
    buffer_put_number(&menu, 0x80, 6);
    CHECK(!pe_is_menu(buffer_bytes(&menu)));
}

// The rows of a bitmap of 5 by 3 pixels that has these runs, or nothing if it is refused.
static Bytes expanded(uint32_t depth, uint32_t packing, Bytes runs) {
    enum { BEFORE_ROWS = 44 };
    Buffer file = {.context = context};
    static const uint32_t start[] = {40, 5, 3};
    for (size_t i = 0; i < COUNT_OF(start); i++) {
        buffer_put_number(&file, start[i], 4);
    }
    buffer_put_number(&file, 1 | depth << 16, 4);
    buffer_put_number(&file, packing, 4);
    buffer_put_zeros(&file, BEFORE_ROWS - file.size);
    buffer_set_number(&file, 32, 1, 4); // One colour.
    buffer_put(&file, runs);
    Bytes bitmap = {0};
    if (pe_bitmap_from_file(context, buffer_bytes(&file), &bitmap)) {
        CHECK(bytes_u32(bitmap, 16) == 0 && bytes_u32(bitmap, 20) == bitmap.size - BEFORE_ROWS);
    }
    return bytes_from(bitmap, BEFORE_ROWS);
}

TEST(runs_are_expanded_with_their_skips_and_padding_and_refused_if_cut_short) {
    context = &rig_open()->context;
    // A run past the edge; three plain pixels; a skip to the next row, and the end.
    Bytes eight = BYTES("\10\7\0\0"
                        "\0\3\1\2\3\0"
                        "\0\2\1\1\1\4\0\1");
    CHECK(bytes_equal(expanded(8, 1, eight), BYTES("\7\7\7\7\7\0\0\0"
                                                   "\1\2\3\0\0\0\0\0"
                                                   "\0\0\0\0\4\0\0\0")));
    Bytes four = BYTES("\5\x12\0\0"
                       "\1\x90\0\3\x34\x50\0\0"
                       "\0\5\x67\x89\xa0\0\0\0");
    CHECK(bytes_equal(expanded(4, 2, four), BYTES("\x12\x12\x10\0\x93\x45\0\0\x67\x89\xa0\0")));
    for (size_t size = 0; size < eight.size; size++) {
        CHECK_EQ(expanded(8, 1, bytes_limit(eight, size)).size, 0);
    }
    CHECK_EQ(expanded(24, 1, eight).size, 0);
}
