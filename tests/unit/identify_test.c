// Which files count as a build, and what is said of the rest.
#include "tests/support/rig.h"
#include "tests/unit/test.h"

enum { PE = FORGED_HEADER, DIRECTORIES = PE + 120, SECTIONS = PE + 248, TEXT = 0x400 - 0x1000 };

static const Blueprint listed = {.bound = true,
                                 .relocations = true,
                                 .debug_data = true,
                                 .stamp = 1,
                                 .version = {5, 1},
                                 .internal_name = "toy"};

static Rig *with_tables(void) {
    Rig *rig = rig_forge(listed);
    const char *hex = digest_in_hex(sha256(rig->file));
    rig_add_text(rig, "toy.game",
                 "game toy Toy\nprogram toy\nrefuse newtoy.exe 6. the toy of Windows 7\ninstead "
                 "Get toy.exe.");
    rig_add_build(
        rig, rig_join(rig, rig_forged_sites(rig),
                      format_string(
                          &rig->context,
                          "version 5.1.0.0\nglobal g 0x402000 int32\nedition en sha256:%s", hex)));
    rig_add_patch(rig, "p", "write bytes 00000000");
    return rig;
}

static const Identity *identity_of(Rig *rig, Bytes file) {
    rig->file = file;
    CHECK(rig_identify(rig));
    return &rig->identity;
}

static const char *refusal_of(Blueprint blueprint, size_t at, uint32_t value) {
    Rig *rig = with_tables();
    Forged forged = forge_image(&rig->context, blueprint);
    store_number(forged.data + at, value, at ? 4 : 0);
    CHECK_EQ(identity_of(rig, forged_bytes(forged))->state, STATE_UNSUPPORTED);
    return rig->identity.problem;
}

TEST(a_listed_edition_is_named_with_its_globals) {
    Rig *rig = with_tables();
    const Label *label = &identity_of(rig, rig->file)->label;
    CHECK(label->edition && strings_equal(label->edition, "en"));
    CHECK(label->globals.count == 1 && label->globals.items[0].address == 0x402000);
}

TEST(other_resources_bindings_stamps_and_overlays_make_an_unlisted_edition) {
    Blueprint editions[] = {listed, listed, listed, listed, listed};
    editions[0].description = "Another language";
    editions[1].extra_resources = 0x2345;
    editions[2].bound = false;
    editions[3].stamp = 0x3b7d8475;
    editions[4].overlay = 77;
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        Rig *rig = with_tables();
        rig_use(rig, forged_bytes(forge_image(&rig->context, editions[i])));
        CHECK(rig_apply_all(rig) && rig_round_trips(rig));
        CHECK(rig->identity.label.edition == NULL);
    }
}

TEST(a_change_to_any_byte_of_code_padding_or_data_is_refused) {
    Rig *rig = with_tables();
    Forged forged = forge_image(&rig->context, listed);
    size_t accepted = 0;
    CHECK(rig_identify(rig));
    for (size_t at = 0x400; at < rig->image.sections[2].offset; at++) {
        forged.data[at] ^= 0x40;
        CHECK(identify(&rig->context, &rig->catalog, forged_bytes(forged), &rig->identity));
        accepted += rig->identity.state == STATE_ORIGINAL;
        forged.data[at] ^= 0x40;
    }
    // Only these: 3 slots, the binding, 2 debug stamps, the CodeView stamp, and the low byte of the
    // offset of the debug data that the overlay still holds when it is 0x40 lower.
    CHECK(accepted >= 12 + 8 + 8 + 8 && accepted <= 12 + 8 + 8 + 8 + 4);
}

TEST(a_changed_layout_or_directory_is_refused) {
    CHECK_CONTAINS(refusal_of(listed, TEXT + FORGED_BYTES, 0),
                   "It is a modified copy of Toy, build own");
    CHECK_CONTAINS(refusal_of(listed, PE + 40, FORGED_JUMP), "only its headers differ");
    CHECK_CONTAINS(refusal_of(listed, SECTIONS + 36, 0xe0000020), "modified");
    CHECK_CONTAINS(refusal_of(listed, SECTIONS + 8, 0x200), "modified");
    CHECK_CONTAINS(refusal_of(listed, DIRECTORIES + 8 * 9, 0x3000), "modified");
    CHECK_CONTAINS(refusal_of((Blueprint){0}, 0, 0), "modified");
}

TEST(a_game_that_names_no_files_to_get_still_gives_advice) {
    Rig *rig = rig_forge(listed);
    rig_add_text(rig, "toy.game", "game toy Toy\nprogram toy\nrefuse toy 6. a later toy");
    rig_add_build(rig, rig_forged_sites(rig));
    Blueprint later = {.text_size = 0x300, .version = {6, 1}, .internal_name = "toy"};
    CHECK_CONTAINS(identity_of(rig, forged_bytes(forge_image(&rig->context, later)))->problem,
                   "It is a later toy. Use one of the supported versions.");
}

TEST(each_other_program_is_refused_for_what_it_is) {
    Blueprint other = {.text_size = 0x300, .version = {6, 1, 7600}, .internal_name = "NewToy.exe"};
    CHECK_CONTAINS(refusal_of(other, 0, 0), "It is the toy of Windows 7. Get toy.exe.");
    other.internal_name = "Toy.exe";
    CHECK_CONTAINS(refusal_of(other, 0, 0),
                   "a build of Toy that has no table: version 6.1.7600.0. Get toy.exe.");
    other.internal_name = "calc";
    CHECK_CONTAINS(refusal_of(other, 0, 0), "some other program: \"calc\", version 6.1.7600.0");
    CHECK_CONTAINS(refusal_of(other, PE + 20, 224 | PE_FILE_DLL << 16), "some other file, a DLL");
    CHECK_CONTAINS(refusal_of((Blueprint){.text_name = "UPX1"}, 0, 0), "packed");
    CHECK_CONTAINS(refusal_of((Blueprint){.machine = 0x166}, 0, 0), "another processor (MIPS)");
    CHECK_CONTAINS(refusal_of((Blueprint){.machine = 0x1234}, 0, 0), "(type 0x1234)");
    CHECK_CONTAINS(refusal_of(listed, PE + 56, 0), "malformed");
    CHECK_CONTAINS(refusal_of(listed, PE, 'N' | 'E' << 8), "16-bit program for Windows 3.x");
    CHECK_CONTAINS(refusal_of(listed, PE, 0), "16-bit program for DOS");
    other = listed;
    other.certificate = true;
    CHECK_CONTAINS(refusal_of(other, 0, 0), "signed");
}

TEST(each_other_file_is_refused_for_what_it_is) {
    static const struct {
        const char *start;
        size_t size;
        const char *words;
    } files[] = {
        {"", 0, "empty"},
        {"MZ", 2, "truncated"},
        {"MSCF", 4, "cabinet"},
        {"PK\3\4", 4, "zip"},
        {"7z\xbc\xaf", 4, "7-Zip"},
        {"Rar!", 4, "RAR"},
        {"\x1f\x8b", 2, "gzip"},
        {"L\0\0\0\1\x14\2\0", 8, "shortcut"},
        {"<html>", 6, "a saved web page"},
        {"Hello", 5, "not a Windows program"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        CHECK_CONTAINS(identity_of(with_tables(), bytes_of(files[i].start, files[i].size))->problem,
                       files[i].words);
    }
}

TEST(a_file_cut_in_its_debug_data_is_truncated) {
    Rig *rig = with_tables();
    CHECK_CONTAINS(identity_of(rig, bytes_limit(rig->file, rig->file.size - 1))->problem,
                   "truncated");
}

TEST(a_table_whose_edition_contradicts_its_code_hash_is_an_error) {
    Rig *rig = with_tables();
    CHECK(rig_identify(rig));
    rig->catalog.builds.items[0].code.bytes[0] ^= 1;
    CHECK(!identify(&rig->context, &rig->catalog, rig->file, &rig->identity));
    CHECK_CONTAINS(rig->context.message, "has another layout or code hash");
}
