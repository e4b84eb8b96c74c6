// What the loaders of NT 3.1, and of bound imports, need of an output.
#include "pe/rules.h"
#include "tests/unit/linking.h"

TEST(unbinding_restores_the_import_slots_from_the_lookup_table) {
    for (int imports = 0; imports < 2; imports++) {
        start((Blueprint){.bound = true}, "");
        Part part = function("f", 'f', imports ? "Extra" : NULL);
        rig_add_object(rig, "f.o", &part, 1);
        rig_add_patch(rig, "p", "payload f.o\nimport x.dll Extra\nwrap call f");
        applies();
        Bytes names =
            pe_bytes_at(&rig->image, bytes_u32(pe_bytes_at(&rig->image, FORGED_IMPORTS), 0));
        CHECK(bytes_start_with(at(FORGED_SLOTS), bytes_limit(names, 16)));
    }
}

TEST(on_nt_31_old_slots_become_writable_when_their_descriptors_move) {
    rig = rig_open();
    Forged forged =
        forge_image(&rig->context, (Blueprint){.for_nt_31 = true, .no_slot_directory = true});
    rig_use(rig, forged_bytes(forged));
    // The slots go into .data, which is made read-only.
    store_number(forged.data +
                     pe_offset_of(&rig->image, pe_bytes_at(&rig->image, FORGED_IMPORTS + 16)),
                 0x2000, 4);
    forged.data[pe_section_header_at(&rig->image, 1) + PE_SECTION_AT_FLAGS + 3] = 0x40;
    rig_use(rig, forged_bytes(forged));
    rig_add_build(rig, rig_forged_sites(rig));
    Part part = function("f", 'f', "Extra");
    rig_add_object(rig, "f.o", &part, 1);
    rig_add_patch(rig, "p", "payload f.o\nimport x.dll Extra\nwrap call f");
    if (applies() && CHECK(!pe_broken_rule(&rig->patched.image, NULL))) {
        rig->patched.image.sections[1].flags &= ~PE_SECTION_WRITE;
        CHECK_CONTAINS(pe_broken_rule(&rig->patched.image, NULL),
                       "the loader cannot write the import slots");
    }
}

TEST(where_the_loader_supplies_no_zeros_the_file_holds_them) {
    start((Blueprint){.no_virtual_sizes = true, .debug_data = true}, "reserve hits 0x402400 int32");
    Part parts[] = {
        {"f", 16, {{"v", 1, USE_POINTER}, {"hits", 6, USE_POINTER}}, PART_CODE, 0, 0, NULL},
        {.defines = "v", .size = 40, .kind = PART_ZERO}};
    rig_add_object(rig, "f.o", parts, COUNT_OF(parts));
    rig_add_patch(rig, "p",
                  "payload f.o\nwrap call f\non own site d bytes 0x402001 11\nwrite d 22");
    applies();
    CHECK(at(0x2400).size >= 4 && bytes_are_zero(at(0x2010)));
    CHECK_EQ(bytes_u32(at(0x2000), 0), 0x11112211);
    CHECK(at(absolute(relative(FORGED_CALL + 1) + 1)).size >= 40);
}
