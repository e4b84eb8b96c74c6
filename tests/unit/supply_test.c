// `supply` lines. A forged image imports Sleep, Beep and ordinal 7 from kernel32.dll.
#include "pe/relocations.h"
#include "tests/unit/linking.h"

#define ALL_THREE \
    "supply KERNEL32.DLL Sleep s\nsupply kernel32.dll Beep b\nsupply kernel32.dll 7 b\n"

static void start_supplying(Blueprint blueprint, const char *lines) {
    start(blueprint, "");
    const Part parts[] = {{.defines = "s", .size = 8, .fill = 's'},
                          {.defines = "b", .size = 8, .fill = 'b'}};
    rig_add_object(rig, "p.o", parts, COUNT_OF(parts));
    rig_add_patch(rig, "p", rig_join(rig, lines, "\npayload p.o"));
}

static bool is_relocated(uint32_t rva) {
    PeRelocations all;
    pe_read_relocations(&rig->context, &rig->patched.image, &all);
    size_t i = pe_first_relocation(all, rva);
    return i < all.count && all.items[i].rva == rva && all.items[i].size == rig->image.pointer_size;
}

TEST(a_supplied_dll_is_no_longer_imported_and_its_slots_lead_to_the_payload) {
    for (int kind = 0; kind < 8; kind++) {
        Blueprint blueprint = {.wide = kind & 1, .relocations = kind & 2, .bound = kind & 4};
        start_supplying(blueprint, ALL_THREE "supply kernel32.dll Unused s\nsupply a.dll Deal s");
        if (!applies()) {
            continue;
        }
        CHECK(!pe_imports_dll(&rig->patched.image, "kernel32.dll"));
        CHECK_EQ(rig->patched.image.directories[PE_BOUND_IMPORTS].rva, 0);
        for (uint32_t i = 0; i < 3; i++) {
            uint32_t slot = FORGED_SLOTS + i * rig->image.pointer_size;
            CHECK_EQ(bytes_u8(at(absolute(slot)), 0), "sbb"[i]);
            CHECK_EQ(is_relocated(slot), blueprint.relocations);
        }
        CHECK_EQ(rig->patched.notes.count, 0);
    }
}

TEST(supplying_a_dll_that_the_game_does_not_import_leaves_its_imports_alone) {
    start_supplying((Blueprint){0}, "supply cards.dll Deal s");
    applies();
    CHECK_EQ(rig->patched.image.directories[PE_IMPORTS].rva, FORGED_IMPORTS);
}

TEST(another_patch_that_imports_a_supplied_function_gets_the_supplied_one) {
    start_supplying((Blueprint){0}, ALL_THREE);
    const Part part = {.defines = "f",
                       .size = 24,
                       .uses = {{"Beep", 1, USE_CALL},
                                {"__imp_Sleep", 6, USE_POINTER},
                                {"Other", 11, USE_CALL},
                                {"Third", 16, USE_CALL}}};
    rig_add_object(rig, "q.o", &part, 1);
    rig_add_patch(rig, "q",
                  "payload q.o\nimport kernel32.dll Beep Sleep Other\nimport b.dll Third\n"
                  "wrap call f");
    applies();
    uint32_t f = relative(FORGED_CALL + 1);
    CHECK_EQ(bytes_u8(at(relative(f + 1)), 0), 'b');
    CHECK_EQ(bytes_u8(at(absolute(absolute(f + 6))), 0), 's');
    CHECK(pe_imports_dll(&rig->patched.image, "b.dll"));
    CHECK(pe_imports_dll(&rig->patched.image, "kernel32.dll"));
    CHECK_CONTAINS(notes(), "A patch calls Other, which no patch supplies, so the game still needs "
                            "kernel32.dll.");
}

TEST(each_mistake_in_a_supply_line_is_named) {
    static const char *const cases[][2] = {
        {"supply kernel32.dll Beep b", "p.patch:4:21: the game imports more from kernel32.dll. Add "
                                       "a 'supply' line for each of: Sleep, 7"},
        {ALL_THREE "supply Kernel32.dll Beep s", "patch 'p' sets Beep of kernel32.dll too"},
        {"supply a.dll Deal none", "no payload defines 'none'"},
        {"supply a.dll", "expected a function of the DLL"},
        {"supply cards Deal s", "expected a DLL, such as user32.dll"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_supplying((Blueprint){0}, cases[i][0]);
        check_refused(cases[i][1]);
    }
}
