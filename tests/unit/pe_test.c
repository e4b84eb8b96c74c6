// Reading images, and the loader rules.
#include "pe/imports.h"
#include "pe/relocations.h"
#include "pe/rules.h"
#include "pe/version.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

// File offsets in a forged PE32 image.
enum { PE = FORGED_HEADER, DIRECTORIES = PE + 120, SECTIONS = PE + 248, TEXT = 0x400 - 0x1000 };

typedef struct {
    size_t at;
    uint32_t value;
    const char *fault;
} Defect;

static PeVerdict parse_with(Rig *rig, Blueprint blueprint, Defect defect, PeImage *image) {
    Forged forged = forge_image(&rig->context, blueprint);
    store_number(forged.data + defect.at, defect.value, 4);
    return pe_parse(image, forged_bytes(forged));
}

TEST(headers_sections_and_imports_are_read_in_both_widths) {
    for (int wide = 0; wide < 2; wide++) {
        const PeImage *image = &rig_forge((Blueprint){.wide = wide, .overlay = 9})->image;
        CHECK_EQ(image->base, wide ? 0x140000000 : 0x400000);
        CHECK_EQ(image->section_count, 3);
        CHECK(strings_equal(pe_section_name(&image->sections[1]), ".data"));
        CHECK_EQ(pe_overlay_at(image), image->file.size - 9);
        PeDll dll;
        PeImport import;
        CHECK(pe_dll(image, 0, &dll) && strings_equal(dll.name, "KERNEL32.dll"));
        CHECK(pe_import(image, &dll, 1, &import) && strings_equal(import.name, "Beep"));
        CHECK_EQ(import.slot, FORGED_SLOTS + (wide ? 8 : 4));
        CHECK(pe_import(image, &dll, 2, &import) && !import.name && import.ordinal == 7);
        CHECK(!pe_import(image, &dll, 3, &import) && !pe_dll(image, 1, &dll));
        CHECK(pe_imports_dll(image, "kernel32.DLL") && !pe_imports_dll(image, "kernel32"));
        CHECK(pe_broken_rule(image, NULL) == NULL);
    }
}

TEST(a_virtual_size_of_zero_means_the_raw_size) {
    CHECK_EQ(rig_forge((Blueprint){.no_virtual_sizes = true})->image.sections[0].size, 0x200);
}

TEST(a_long_section_name_comes_from_the_string_table) {
    Bytes header = bytes_of((uint8_t[40]){"/4"}, 40);
    PeSection section = pe_parse_section(header, bytes_of("....debug_info\0", 15));
    CHECK(strings_equal(pe_section_name(&section), "debug_info"));
    section = pe_parse_section(header, (Bytes){0});
    CHECK(strings_equal(pe_section_name(&section), "/4"));
}

TEST(every_proper_start_of_an_image_is_truncated) {
    Rig *rig = rig_forge((Blueprint){0});
    PeImage image;
    for (size_t size = 2; size < rig->file.size; size++) {
        CHECK_EQ(pe_parse(&image, bytes_limit(rig->file, size)), PE_TRUNCATED);
    }
}

TEST(impossible_headers_are_malformed) {
    static const Defect defects[] = {
        {PE + 6, 97, NULL},     {PE + 6, 0, NULL},
        {PE + 24, 0x20b, NULL}, {PE + 24, 0x107, NULL},
        {PE + 56, 0, NULL},     {PE + 60, 0x300, NULL},
        {PE + 84, 0x100, NULL}, {SECTIONS + 8, 0xfffffff0, NULL},
        {PE + 20, 100, NULL},
    };
    PeImage image;
    for (size_t i = 0; i < COUNT_OF(defects); i++) {
        CHECK_EQ(parse_with(rig_open(), (Blueprint){0}, defects[i], &image), PE_MALFORMED);
    }
}

// The sample's checksum was written by its linker, and so is an independent answer.
TEST(the_checksum_agrees_with_the_linker_and_counts_an_odd_last_byte) {
    Rig *rig = rig_open();
    CHECK(rig_use(rig, read_project_file(&rig->context, "samples/mines/mines.exe")));
    size_t at = rig->image.header_at + PE_AT_CHECKSUM;
    CHECK_EQ(pe_checksum(rig->file, at), bytes_u32(rig->file, at));
    CHECK_EQ(pe_checksum(bytes_of("\xff\xff\x02\x00\x09\x09\x09\x09\x05", 9), 4), 2 + 5 + 9);
}

TEST(the_version_resource_gives_number_and_names) {
    PeVersion version;
    pe_read_version(&rig_forge((Blueprint){.version = {5, 1, 2600, 7},
                                           .internal_name = "toy",
                                           .description = "\xe6\x89\xab"})
                         ->image,
                    &version);
    CHECK(strings_equal(version.number, "5.1.2600.7"));
    CHECK(strings_equal(version.internal_name, "toy"));
    CHECK(strings_equal(version.description, "\xe6\x89\xab"));
}

TEST(each_loader_rule_catches_its_defect) {
    static const Defect defects[] = {
        {SECTIONS + 40 + 12, 0x2800, "does not start where"},
        {PE + 80, 0x5000, "SizeOfImage"},
        {SECTIONS + 16, 0x1f0, "not aligned"},
        {SECTIONS + 36, 0xe0000020, "both writable and executable"},
        {PE + 40, 0x2000, "entry point"},
        {DIRECTORIES + 8 * 9, 0x9000, "data directory points outside"},
        {DIRECTORIES + 8 * 4, 0x9000, "data directory points outside"},
        {DIRECTORIES + 8 * 11, SECTIONS + 80, "bound imports overlap"},
        {DIRECTORIES + 8 * 12, 0x1100, "cannot write the import slots"},
        {0x400 + 0x1a0, 1, "checksum"},
    };
    PeImage image;
    for (size_t i = 0; i < COUNT_OF(defects); i++) {
        CHECK_EQ(parse_with(rig_open(), (Blueprint){0}, defects[i], &image), PE_VALID);
        CHECK_CONTAINS(pe_broken_rule(&image, NULL), defects[i].fault);
    }
    parse_with(rig_open(), (Blueprint){.wide = true}, (Defect){TEXT + 0x1190, 0x2000, NULL},
               &image);
    CHECK_CONTAINS(pe_broken_rule(&image, NULL), "unwind table");
}

TEST(an_edit_must_keep_resources_debug_data_and_overlay) {
    Blueprint blueprint = {.debug_data = true, .overlay = 8};
    Rig *rig = rig_forge(blueprint);
    const Defect defects[] = {
        {rig->image.sections[2].offset, 1, "resources have changed"},
        {0x400 + FORGED_TEXT_SIZE, 1, "past a section's VirtualSize"},
        {TEXT + FORGED_DEBUG + 28 + 24, 0x600, "debug data"},
        {rig->file.size - 4, 0, "overlay"},
    };
    PeImage image;
    for (size_t i = 0; i < COUNT_OF(defects); i++) {
        parse_with(rig, blueprint, defects[i], &image);
        CHECK_CONTAINS(pe_broken_rule(&image, &rig->image), defects[i].fault);
    }
}

TEST(a_rule_that_the_original_breaks_is_excused) {
    Rig *rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){0});
    store_number(forged.data + SECTIONS + 36, 0xe0000020, 4);
    rig_use(rig, forged_bytes(forged));
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_patch(rig, "p", "write bytes 00000000");
    CHECK(rig_apply_all(rig));
    CHECK_CONTAINS(pe_broken_rule(&rig->patched.image, NULL), "writable and executable");
}

TEST(malformed_relocations_are_refused) {
    Blueprint blueprint = {.relocations = true};
    size_t table = rig_forge(blueprint)->image.sections[3].offset;
    const Defect defects[] = {
        {table + 4, 0, NULL}, {table + 4, 64, NULL}, {table + 8, 0x4000, NULL}};
    for (size_t i = 0; i < COUNT_OF(defects); i++) {
        Rig *rig = rig_open();
        PeRelocations relocations;
        parse_with(rig, blueprint, defects[i], &rig->image);
        CHECK(!pe_read_relocations(&rig->context, &rig->image, &relocations));
        CHECK_CONTAINS(rig->context.message, "relocations are malformed");
    }
}
