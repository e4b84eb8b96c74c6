// Where payloads go, and what that does to the headers, the overlay and the relocations.
#include "pe/debug.h"
#include "pe/headers.h"
#include "pe/import_edit.h"
#include "pe/relocations.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

enum { SECTIONS = FORGED_HEADER + 248 };

#define CAVES "cave code 0x4011b0 80\ncave data 0x402800 256\n"

// One patch, whose function of `code` bytes refers to a variable of `zeros` bytes if there are any.
static Rig *prepare(Rig *rig, const char *build_lines, uint32_t code, uint32_t zeros) {
    Part parts[] = {
        {.defines = "f",
         .size = code,
         .fill = 0xf1,
         .uses = {{zeros ? "v" : NULL, 1, USE_POINTER}}},
        {.defines = "v", .size = zeros, .kind = PART_ZERO},
    };
    rig_add_build(rig, rig_join(rig, build_lines, rig_forged_sites(rig)));
    rig_add_object(rig, "p.o", parts, COUNT_OF(parts));
    rig_add_patch(rig, "p", "payload p.o\nwrap call f");
    return rig;
}

static const PeImage *patched(Rig *rig) {
    CHECK(rig_apply_all(rig) && rig_round_trips(rig));
    return &rig->patched.image;
}

static const char *refusal(Rig *rig) {
    CHECK(!rig_apply_all(rig));
    CHECK_EQ(rig->context.status, STATUS_USAGE);
    return rig->context.message;
}

static Rig *forge_with(Blueprint blueprint, size_t at, uint64_t value, size_t width) {
    Rig *rig = rig_open();
    Forged forged = forge_image(&rig->context, blueprint);
    store_number(forged.data + at, value, width);
    rig_use(rig, forged_bytes(forged));
    return rig;
}

TEST(what_fits_the_caves_adds_no_section_and_raises_virtual_sizes) {
    const PeImage *image = patched(prepare(rig_forge((Blueprint){.bound = true}), CAVES, 80, 256));
    CHECK_EQ(image->section_count, 3);
    CHECK_EQ(image->sections[0].size, 0x200);
    CHECK_EQ(image->sections[1].size, 0x900);
    CHECK(image->directories[PE_BOUND_IMPORTS].rva != 0);
}

TEST(what_is_one_byte_too_large_gets_new_sections_and_the_bound_imports_go) {
    const PeImage *image = patched(prepare(rig_forge((Blueprint){.bound = true}), CAVES, 81, 257));
    CHECK_EQ(image->section_count, 5);
    CHECK_EQ(image->sections[4].flags, PE_SECTION_CODE | PE_SECTION_EXECUTE | PE_SECTION_READ);
    CHECK_EQ(image->sections[3].flags, PE_SECTION_ZERO | PE_SECTION_READ | PE_SECTION_WRITE);
    CHECK_EQ(image->sections[3].raw_size, 0);
    CHECK_EQ(image->directories[PE_BOUND_IMPORTS].rva, 0);
    CHECK(bytes_are_zero(bytes_slice(image->file, SECTIONS + 5 * 40, 0x100)));
    CHECK_EQ(bytes_u32(pe_bytes_at(image, FORGED_IMPORTS), PE_DLL_AT_BINDING), 0);
}

TEST(payloads_of_1_and_0x201_bytes_are_padded_to_whole_blocks) {
    CHECK_EQ(patched(prepare(rig_forge((Blueprint){0}), "", 1, 0))->sections[3].raw_size, 0x200);
    const PeImage *image = patched(prepare(rig_forge((Blueprint){0}), "", 0x201, 0));
    CHECK_EQ(image->sections[3].size, 0x201);
    CHECK_EQ(image->sections[3].raw_size, 0x400);
    CHECK_EQ(bytes_u16(pe_bytes_at(image, image->sections[3].rva), 0x200), 0xf1);
}

TEST(constants_and_pointers_keep_their_alignment_in_a_cave_and_in_a_new_section) {
    enum { ALIGNED_TO_64 = 0x00400000 };
    for (int has_caves = 0; has_caves < 2; has_caves++) {
        Rig *rig = rig_forge((Blueprint){0});
        Part parts[] = {
            {.defines = "f", .size = 9, .uses = {{"v", 1, USE_RVA}}},
            {.defines = "v", .size = 4, .kind = PART_CONSTANTS, .flags = ALIGNED_TO_64},
        };
        rig_add_build(rig, rig_join(rig, has_caves ? CAVES : "", rig_forged_sites(rig)));
        rig_add_object(rig, "p.o", parts, COUNT_OF(parts));
        rig_add_patch(rig, "p", "payload p.o\nwrap indirect f");
        const PeImage *image = patched(rig);
        uint64_t pointer = bytes_u32(pe_bytes_at(image, FORGED_INDIRECT), 2) - image->base;
        uint64_t f = bytes_u32(pe_bytes_at(image, pointer), 0) - image->base;
        CHECK_EQ(image->section_count, has_caves ? 3 : 4);
        CHECK_EQ(pointer - f, 12);
        CHECK_EQ(bytes_u32(pe_bytes_at(image, f), 1), align_up(pointer + 4, 64));
    }
}

TEST(new_import_slots_and_names_are_aligned) {
    Rig *rig = rig_forge((Blueprint){.wide = true});
    Part part = {.defines = "f",
                 .size = 16,
                 .uses = {{"__imp_On", 0, USE_POINTER}, {"__imp_Up", 8, USE_POINTER}}};
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_object(rig, "p.o", &part, 1);
    rig_add_patch(rig, "p", "payload p.o\nwrap call f\nimport ab.dll On\nimport cd.dll Up");
    const PeImage *image = patched(rig);
    for (size_t i = 1; i <= 2; i++) {
        PeDll dll = {0};
        CHECK(pe_dll(image, i, &dll));
        CHECK_EQ(dll.slots.rva % 8, 0);
        CHECK_EQ(bytes_u64(pe_bytes_at(image, dll.lookup), 0) % 2, 0);
    }
}

TEST(a_virtual_size_of_0x1001_takes_two_pages) {
    const PeImage *image =
        patched(prepare(rig_forge((Blueprint){.data_size = 0x1001}), "", 0x1001, 0x1001));
    CHECK_EQ(image->sections[3].rva, 0x5000);
    CHECK_EQ(image->sections[4].rva, 0x7000);
    CHECK_EQ(image->image_size, 0x9000);
}

TEST(an_image_without_virtual_sizes_gets_its_new_zeros_in_the_file) {
    const PeImage *image =
        patched(prepare(rig_forge((Blueprint){.no_virtual_sizes = true}), "", 8, 0x1001));
    CHECK_EQ(image->sections[3].raw_size, 0x1200);
}

TEST(an_odd_overlay_and_its_debug_data_follow_the_new_sections) {
    Rig *rig = prepare(rig_forge((Blueprint){.overlay = 33, .debug_data = true}), "", 8, 0);
    const PeImage *image = patched(rig);
    PeDebugEntry entry;
    CHECK_EQ(rig->file.size % 2, 1);
    CHECK(bytes_start_with(bytes_from(image->file, pe_overlay_at(image)),
                           bytes_from(rig->file, pe_overlay_at(&rig->image))));
    CHECK(pe_debug_entry(image, 1, &entry) &&
          pe_offset_of(image, entry.data) == pe_overlay_at(image));
}

TEST(coff_symbols_in_the_overlay_follow_the_new_sections) {
    Blueprint blueprint = {.overlay = 36};
    size_t symbols = pe_overlay_at(&rig_forge(blueprint)->image);
    Rig *rig = forge_with(blueprint, FORGED_HEADER + PE_AT_SYMBOLS, symbols, 4);
    const PeImage *image = patched(prepare(rig, "", 8, 0));
    CHECK_EQ(bytes_u32(image->file, FORGED_HEADER + PE_AT_SYMBOLS), symbols + 0x200);
}

TEST(a_full_header_is_refused_only_when_a_section_is_needed) {
    Blueprint full = {.full_header = true};
    CHECK_EQ(patched(prepare(rig_forge(full), CAVES, 8, 0))->section_count, 3);
    CHECK_CONTAINS(refusal(prepare(rig_forge(full), "", 8, 0)),
                   "no room for another section header");
}

TEST(code_variables_imports_unwind_entries_and_relocations_take_two_sections) {
    Rig *rig = rig_forge((Blueprint){.wide = true, .relocations = true});
    Part parts[] = {
        {.defines = "f", .size = 24, .uses = {{"New", 1, USE_CALL}, {"v", 8, USE_POINTER}}},
        {.defines = "v", .size = 8, .uses = {{"z", 0, USE_POINTER}}, .kind = PART_DATA},
        {.defines = "z", .size = 0x1000, .kind = PART_ZERO},
        {.defines = "u",
         .size = 12,
         .uses = {{"f", 0, USE_RVA}, {"f", 4, USE_RVA}, {"v", 8, USE_RVA}},
         .kind = PART_CONSTANTS,
         .section = ".pdata"},
    };
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_object(rig, "p.o", parts, COUNT_OF(parts));
    rig_add_patch(rig, "p", "payload p.o\nwrap pointer f\nimport x.dll New");
    const PeImage *image = patched(rig);
    const PeSection *added = &image->sections[rig->image.section_count];
    CHECK_EQ(image->section_count, rig->image.section_count + 2);
    CHECK(pe_section_of(image, PE_IMPORTS) == &added[0] && added[0].raw_size == 0x200);
    CHECK(pe_section_of(image, PE_UNWIND) == &added[1]);
    CHECK(pe_section_of(image, PE_RELOCATIONS) == &added[1]);
}

TEST(the_stale_header_of_a_stripped_section_is_room) {
    Rig *rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){0});
    store_bytes(forged.data + SECTIONS + 3 * 40, bytes_of(".debug\0\0\0\0\0\0\0\x40\0\0", 16));
    rig_use(rig, forged_bytes(forged));
    CHECK_EQ(patched(prepare(rig, "", 8, 0))->section_count, 4);
}

TEST(a_section_too_large_or_a_directory_too_many_is_refused) {
    CHECK_CONTAINS(refusal(prepare(rig_forge((Blueprint){0}), "", 8, 0x7fff0000)),
                   "too large for a program");
    Rig *rig = forge_with((Blueprint){0}, FORGED_HEADER + 116, 3, 4);
    Part part = {.defines = "f", .size = 8, .uses = {{"New", 1, USE_CALL}}};
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_object(rig, "p.o", &part, 1);
    rig_add_patch(rig, "p", "payload p.o\nwrap call f\nimport x.dll New");
    CHECK_CONTAINS(refusal(rig), "need data directory 12");
}

TEST(a_cave_that_is_not_free_memory_of_its_kind_is_refused) {
    static const char *const cases[][2] = {
        {"cave code 0x4011a0 80\n", "this is not free"},
        {"cave data 0x402000 80\n", "this is not free"},
        {"cave code 0x4011b0 81\n", "within one executable section"},
        {"cave code 0x402100 16\n", "within one executable section"},
        {"cave data 0x402f00 257\n", "within one writable section"},
        {"cave data 0x409000 4\n", "within one writable section"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_CONTAINS(refusal(prepare(rig_forge((Blueprint){0}), cases[i][0], 8, 0)), cases[i][1]);
    }
}

TEST(the_editor_writes_only_where_the_file_has_bytes) {
    Rig *rig = rig_forge((Blueprint){0});
    pe_edit_open(&rig->patched.edit, &rig->context, &rig->image);
    CHECK(!pe_edit_write(&rig->patched.edit, 0x21ff, bytes_of("ab", 2), "test", "two bytes"));
    CHECK_CONTAINS(rig->context.message, "cannot write two bytes at 0x004021ff");
}

TEST(two_edits_may_touch_but_not_share_even_one_byte) {
    for (uint32_t shared = 0; shared < 2; shared++) {
        Rig *rig = rig_forge((Blueprint){0});
        PeEdit edit;
        pe_edit_open(&edit, &rig->context, &rig->image);
        pe_edit_write(&edit, FORGED_BYTES, bytes_of("ab", 2), "test", "first");
        pe_edit_write(&edit, FORGED_BYTES + 2 - shared, bytes_of("cd", 2), "test", "second");
        CHECK_EQ(pe_edit_close(&edit), !shared);
        CHECK_EQ(failed(&rig->context), shared);
        if (shared) {
            CHECK_CONTAINS(rig->context.message,
                           "two edits overlap at 0x00401169: first (test) and second (test)");
        }
    }
}

TEST(no_new_section_ends_past_2_gib) {
    Rig *rig = rig_forge((Blueprint){0});
    rig->image.sections[rig->image.section_count - 1].rva = 0x7fffe000;
    rig->image.image_size = 0x7ffff000;
    PeEdit edit;
    pe_edit_open(&edit, &rig->context, &rig->image);
    CHECK_EQ(pe_edit_reserve(&edit, PE_AREA_CODE, 0x1001, 1), 0);
    CHECK_CONTAINS(rig->context.message, "is too large for a program");
}

TEST(a_relocation_that_ends_at_an_address_lies_before_it) {
    PeRange ranges[] = {{0x1000, 4}, {0x1004, 4}};
    PeRelocations relocations = {ranges, COUNT_OF(ranges)};
    CHECK_EQ(pe_first_relocation(relocations, 0x1003), 0);
    CHECK_EQ(pe_first_relocation(relocations, 0x1004), 1);
}

TEST(the_new_directory_of_slots_covers_those_of_every_dll_in_any_order) {
    enum { LATER_SLOTS = FORGED_SLOTS + 0x20, DLL_AT_SLOTS = 16 };
    Rig *rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){.no_slot_directory = true});
    rig_use(rig, forged_bytes(forged));
    // The descriptor is doubled in a place that has room, and the first copy gets the later slots.
    Bytes descriptor = bytes_limit(pe_bytes_at(&rig->image, FORGED_IMPORTS), PE_DLL_SIZE);
    uint8_t *table = forged.data + pe_offset_of(&rig->image, pe_bytes_at(&rig->image, FORGED_CALL));
    memset(table, 0, 3 * (size_t)PE_DLL_SIZE);
    store_bytes(table, descriptor);
    store_bytes(table + PE_DLL_SIZE, descriptor);
    store_number(table + DLL_AT_SLOTS, LATER_SLOTS, 4);
    rig->image.directories[PE_IMPORTS] = (PeRange){FORGED_CALL, 3 * PE_DLL_SIZE};
    PeEdit edit;
    pe_edit_open(&edit, &rig->context, &rig->image);
    CHECK(pe_provide_imports(&edit, &(PeImport){.dll = "new.dll", .name = "New"}, 1));
    PeRange slots = edit.image.directories[PE_IMPORT_SLOTS];
    CHECK_EQ(slots.rva, FORGED_SLOTS);
    CHECK_EQ(slots.rva + slots.size, LATER_SLOTS + 4 * 4);
}

TEST(a_published_global_is_covered_and_listed) {
    Rig *rig = rig_forge((Blueprint){.no_virtual_sizes = true});
    rig_add_build(rig, "reserve a 0x402400 int32\nreserve b 0x402800 int32");
    rig_add_patch(rig, "p", "publish a");
    CHECK_EQ(patched(rig)->sections[1].size, 0x404);
    CHECK(rig->patched.label.globals.count == 1 &&
          rig->patched.label.globals.items[0].address == 0x402400);
}

static bool is_relocated(Rig *rig, uint32_t rva) {
    PeRelocations relocations;
    size_t count = 0;
    CHECK(pe_read_relocations(&rig->context, &rig->patched.image, &relocations));
    for (EACH(const PeRange, range, relocations)) {
        count += range->rva == rva;
    }
    CHECK(count <= 1);
    return count;
}

TEST(relocations_are_added_moved_and_dropped_with_their_addresses) {
    Rig *rig = rig_forge((Blueprint){.relocations = true});
    Part part = {
        .defines = "f", .size = 12, .uses = {{"f", 0, USE_POINTER}, {"next_f", 4, USE_CALL}}};
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_object(rig, "p.o", &part, 1);
    rig_add_patch(
        rig, "p",
        "payload p.o\nwrap entry f\nwrite indirect ff 25 00 10 40 00\nwrite pointer 00000000");
    uint32_t code = patched(rig)->sections[4].rva;
    CHECK(is_relocated(rig, code));
    CHECK(is_relocated(rig, code + 12 + 1)); // In the trampoline.
    CHECK(is_relocated(rig, FORGED_INDIRECT + 2));
    CHECK(!is_relocated(rig, FORGED_FUNCTION + 1));
    CHECK(!is_relocated(rig, FORGED_POINTER));
}

TEST(a_block_with_an_odd_number_of_relocations_is_padded_to_four_bytes) {
    const PeImage *image = patched(prepare(rig_forge((Blueprint){.relocations = true}), "", 8, 4));
    Bytes table = pe_directory_bytes(image, PE_RELOCATIONS);
    CHECK_EQ(bytes_u32(table, 4), 8 + 4 * 2);  // The original's three, and padding.
    CHECK_EQ(bytes_u32(table, 20), 8 + 2 * 2); // The payload's one, and padding.
}

TEST(an_image_that_loses_its_last_relocation_stays_movable) {
    Rig *rig = rig_forge((Blueprint){.wide = true, .relocations = true});
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_patch(rig, "p", "write pointer 0000000000000000");
    CHECK_EQ(patched(rig)->directories[PE_RELOCATIONS].size, 8);
}

TEST(half_of_a_relocated_address_cannot_be_replaced) {
    Rig *rig = rig_forge((Blueprint){.relocations = true});
    rig_add_build(rig, "site half bytes 0x401150 80 11");
    rig_add_patch(rig, "p", "write half 0000");
    CHECK_CONTAINS(refusal(rig), "only part of the relocated address at 0x00401150");
}

TEST(the_totals_in_the_headers_grow_with_the_new_sections) {
    Rig *rig = rig_forge((Blueprint){0});
    PeEdit edit;
    pe_edit_open(&edit, &rig->context, &rig->image);
    pe_edit_reserve(&edit, PE_AREA_ZEROS, 0x900, 1);
    pe_edit_reserve(&edit, PE_AREA_CODE, 0x201, 1);
    uint8_t out[8192];
    CHECK(pe_update_headers(&edit) && pe_edit_close(&edit));
    pe_edit_store(&edit, out);
    CHECK_EQ(load_u32(out + FORGED_HEADER + PE_AT_CODE_SIZE), 0x400);
    CHECK_EQ(load_u32(out + FORGED_HEADER + PE_AT_DATA_SIZE), 0);
    CHECK_EQ(load_u32(out + FORGED_HEADER + PE_AT_ZEROS_SIZE), 0xa00);
}

TEST(no_section_is_added_after_one_that_ends_within_the_headers) {
    Rig *rig = rig_forge((Blueprint){0});
    rig->image.sections[2] = (PeSection){0};
    PeEdit edit;
    pe_edit_open(&edit, &rig->context, &rig->image);
    CHECK(!pe_edit_reserve(&edit, PE_AREA_TABLES, 1, 1) && failed(&rig->context));
}
