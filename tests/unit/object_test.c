// Reading COFF objects.
#include "patcher/link/object.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

static const Part plain = {
    .defines = "f@8", .size = 8, .uses = {{"__imp_Sleep@4", 2, USE_POINTER}}};

static bool read_forged(Rig *rig, Forged forged, Object *object) {
    return object_read(&rig->context, forged_bytes(forged), object);
}

TEST(x86_names_lose_their_decorations) {
    Rig *rig = rig_open();
    Object object;
    if (CHECK(read_forged(rig, forge_object(&rig->context, false, &plain, 1), &object))) {
        CHECK(strings_equal(object.symbols.items[0].name, "f"));
        CHECK(strings_equal(object.symbols.items[1].name, "Sleep") &&
              object.symbols.items[1].is_slot);
    }
}

TEST(an_x64_field_that_an_immediate_follows_counts_from_the_instruction_end) {
    Rig *rig = rig_open();
    Part part = {.defines = "f", .size = 12, .uses = {{"v", 2, 8}}};
    Object object;
    if (CHECK(read_forged(rig, forge_object(&rig->context, true, &part, 1), &object))) {
        CHECK_EQ(object.sections.items[0].fixups.items[0].addend, -4);
    }
}

TEST(a_32_bit_addend_is_signed) {
    enum { CONTENTS = 60 };
    Rig *rig = rig_open();
    Part part = {.defines = "f", .size = 4, .uses = {{"v", 0, USE_CALL}}};
    Forged forged = forge_object(&rig->context, true, &part, 1);
    store_number(forged.data + CONTENTS, 0xfffffff8, 4);
    Object object;
    if (CHECK(read_forged(rig, forged, &object))) {
        CHECK_EQ(object.sections.items[0].fixups.items[0].addend, -8);
    }
}

TEST(each_defect_of_an_object_is_named) {
    enum { SECTION = 20, FIXUP = 68, SYMBOLS = 78 };
    static const struct {
        size_t at;
        uint16_t value;
        const char *error;
    } defects[] = {
        {0, 0x457f, "not a COFF object for x86 or x64"},
        {2, 9, "this object is damaged"},
        {12, 99, "damaged"},
        {SECTION + 16, 999, "damaged"},
        {FIXUP, 5, "damaged"},
        {FIXUP + 4, 2, "damaged"},
        {FIXUP + 8, 11, "section .text has a relocation that payloads cannot use"},
        {SYMBOLS + 12, 2, "damaged"},
        {SYMBOLS + 16, 105, "'f' is a weak or common symbol"},
        {SYMBOLS + 18 + 8, 4, "'Sleep' is a weak or common symbol"},
    };
    for (size_t i = 0; i < COUNT_OF(defects); i++) {
        Rig *rig = rig_open();
        Forged forged = forge_object(&rig->context, false, &plain, 1);
        store_number(forged.data + defects[i].at, defects[i].value, 2);
        Object object;
        CHECK(!read_forged(rig, forged, &object));
        CHECK_CONTAINS(rig->context.message, defects[i].error);
    }
}

TEST(objects_may_share_a_comdat_section) {
    Rig *rig = rig_forge((Blueprint){0});
    Part shared = {.defines = "f", .size = 1, .flags = 0x1000};
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_object(rig, "a.o", &shared, 1);
    rig_add_object(rig, "b.o", &shared, 1);
    rig_add_patch(rig, "p", "payload a.o b.o\nwrap call f");
    CHECK(rig_apply_all(rig));
}

TEST(a_comdat_section_that_allows_no_duplicate_is_not_shared) {
    enum { SYMBOL_SIZE = 18, NO_DUPLICATES = 1, ANY = 2 };
    for (int selection = NO_DUPLICATES; selection <= ANY; selection++) {
        Rig *rig = rig_open();
        Part parts[] = {{.defines = "f", .size = 1, .flags = 0x1000}, {.defines = "g", .size = 1}};
        Forged forged = forge_object(&rig->context, false, parts, COUNT_OF(parts));
        // Make the first symbol the section's own, and the second its extra record.
        uint8_t *symbols = forged.data + bytes_u32(forged_bytes(forged), 8);
        symbols[16] = 3;
        symbols[17] = 1;
        symbols[SYMBOL_SIZE + 14] = (uint8_t)selection;
        Object object;
        if (CHECK(read_forged(rig, forged, &object))) {
            CHECK_EQ(object.sections.items[0].is_shared, selection == ANY);
        }
    }
}

TEST(an_object_with_a_constructor_or_a_thread_local_variable_is_refused) {
    static const struct {
        Part part;
        const char *error;
    } cases[] = {
        {{.defines = "c", .size = 4, .section = ".ctors"}, "has a constructor or destructor"},
        {{.defines = "c", .size = 4, .section = ".CRT$XCU"}, "has a constructor or destructor"},
        {{.defines = "v", .size = 4, .section = ".tls$"}, "has a thread-local variable"},
        {{.defines = "__emutls_v.v", .size = 16}, "has a thread-local variable"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_forge((Blueprint){0});
        rig_add_build(rig, "");
        rig_add_object(rig, "p.o", &cases[i].part, 1);
        rig_add_patch(rig, "p", "payload p.o");
        CHECK(!rig_apply_all(rig));
        CHECK_CONTAINS(rig->context.message, "p.patch:4:9: this object ");
        CHECK_CONTAINS(rig->context.message, cases[i].error);
    }
}
