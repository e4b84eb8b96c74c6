// What a release stored must open in every later one. Add fixtures here; never change one.
#include "patcher/link/map.h"
#include "pe/string_block.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

TEST(a_file_with_a_version_1_record_verifies_and_reverts) {
    Rig *rig = rig_open();
    Record record;
    CHECK(record_read(&rig->context,
                      read_project_file(&rig->context, "tests/compatibility/record-v1.exe"),
                      &record));
    if (!CHECK_EQ(record.state, RECORD_INTACT)) {
        return;
    }
    CHECK_CONTAINS(digest_in_hex(sha256(record.original)),
                   "8edf242bbda3ee19433d101de9b67db70bac0c60c7af41710a6a574007753195");
    CHECK(strings_equal(record.label.game, "winmine") &&
          strings_equal(record.label.build, "sample"));
    CHECK(strings_equal(record.label.patches.items[0], "safe"));
    CHECK(strings_equal(record.label.globals.items[0].name, "mine_hits"));
    CHECK_EQ(record.label.globals.items[0].address, 0x404c00);
}

static const char *hex_at(Rig *rig, uint32_t rva, size_t size) {
    char hex[200];
    Text text = text_in(hex, sizeof hex);
    text_put_hex(&text, bytes_limit(pe_bytes_at(&rig->patched.image, rva), size), "");
    return rig_join(rig, hex, "");
}

TEST(tables_of_version_1_write_the_bytes_that_they_did) {
    static const char *const names[] = {"aid.patch", "every-line.patch", "other.patch",
                                        "toy.build", "toy.game",         "x86/toy.o"};
    const char *folder = "tests/compatibility/tables-v1/";
    Rig *rig = rig_open();
    rig_use(rig, read_project_file(&rig->context, rig_join(rig, folder, "toy.exe")));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        rig_add(rig, names[i], read_project_file(&rig->context, rig_join(rig, folder, names[i])));
    }
    if (!CHECK(rig_apply_all(rig) && rig_round_trips(rig))) {
        return;
    }
    const PeImage *image = &rig->patched.image;
    CHECK_CONTAINS(hex_at(rig, 0x1140, 13), "e86b000000909090e933000000");
    CHECK_CONTAINS(hex_at(rig, 0x1168, 4), "0a0b0c0d");
    CHECK_CONTAINS(hex_at(rig, 0x1180, 5), "e943000000");
    // The cave: f, h, g, the constant, the trampoline, last, and the jump to an import.
    CHECK_CONTAINS(hex_at(rig, 0x11b0, 74), "00cbffffff001600000000d8114000000024400000000000"
                                            "000f000000000000"
                                            "0013000000000000"
                                            "05000000"
                                            "a100204000e99fffffff0000"
                                            "000b000000008effffff000000000000"
                                            "ff25");
    PeDll dll;
    PeImport import;
    CHECK(pe_dll(image, 1, &dll) && pe_import(image, &dll, 0, &import) &&
          strings_equal(import.name, "MessageBeep") &&
          bytes_u32(pe_bytes_at(image, 0x11fa), 0) == image->base + import.slot);
    CHECK(rig->patched.label.globals.count == 2 &&
          rig->patched.label.globals.items[1].address == 0x402400);
}

TEST(the_lines_that_version_1_1_added_write_the_bytes_that_they_did) {
    static const char *const paths[][2] = {
        {"toy.build", "tests/compatibility/tables-v1/toy.build"},
        {"new-lines.patch", "tests/compatibility/tables-1.1/new-lines.patch"},
        {"probe.o", "tests/compatibility/tables-1.1/x86/probe.o"},
    };
    Rig *rig = rig_open();
    rig_use(rig, read_project_file(&rig->context, "tests/compatibility/tables-v1/toy.exe"));
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        rig_add(rig, paths[i][0], read_project_file(&rig->context, paths[i][1]));
    }
    PeResources resources = {0};
    if (!CHECK(rig_apply_all(rig) && rig_round_trips(rig) &&
               pe_read_resources(&rig->context, &rig->patched.image, &resources))) {
        return;
    }
    if (!CHECK_EQ(resources.count, 3) || !resources.items) {
        return;
    }
    CHECK_CONTAINS(hex_at(rig, 0x1170, 14), "ff3412e703000061090090909090");
    CHECK_CONTAINS(hex_at(rig, 0x1190, 6), "4f0400000000");
    CHECK(bytes_equal(resources.items[0].data, rig->sources.items[1].contents));
    CHECK_EQ(pe_string_in(resources.items[1].data, 17).size, 18);
    // The order of the pushes is that of the registers in the object's structure.
    uint32_t trampoline = 0x1145 + bytes_u32(pe_bytes_at(&rig->patched.image, 0x1141), 0);
    uint32_t caller = trampoline + 5 + bytes_u32(pe_bytes_at(&rig->patched.image, trampoline), 1);
    CHECK_CONTAINS(hex_at(rig, caller, 9), "57565554535251509c");
}

static uint32_t number_at(const Rig *rig, uint64_t address) {
    const PeImage *image = &rig->patched.image;
    return bytes_u32(pe_bytes_at(image, address - image->base), 0);
}

static uint64_t address_in_map(Rig *rig, const char *name) {
    Map map = make_map(&rig->context, &rig->patched.program);
    for (EACH(const MapEntry, entry, map)) {
        if (strings_equal(entry->name, name)) {
            return entry->address;
        }
    }
    return 0;
}

TEST(the_lines_that_version_1_2_added_do_what_they_did) {
    static const char *const names[] = {"toy.game",    "painter.patch", "skin.patch",
                                        "rival.patch", "polish.txt",    "dot.bmp",
                                        "painter.c",   "x86/painter.o"};
    // These stand for what is built in.
    static const char *const ours[][2] = {
        {"toy.stages", "sites call\nstage inner 70"},
        {"patches/languages/en.txt", "[language]\nids = 9\n[toy game]\nscore = &Score: %d"},
    };
    Rig *rig = rig_open();
    Context *context = &rig->context;
    rig_use(rig, read_project_file(context, "tests/compatibility/tables-v1/toy.exe"));
    rig_add(rig, "toy.build",
            read_project_file(context, "tests/compatibility/tables-v1/toy.build"));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = rig_join(rig, "tests/compatibility/tables-1.2/", names[i]);
        rig_add(rig, names[i], read_project_file(context, path));
    }
    for (size_t i = 0; i < COUNT_OF(ours); i++) {
        APPEND(context, rig->sources, (Source){ours[i][0], bytes_of_string(ours[i][1]), true});
    }
    PeResources resources = {0};
    if (!CHECK(rig_apply_all(rig) && rig_round_trips(rig) &&
               pe_read_resources(context, &rig->patched.image, &resources))) {
        return;
    }
    CHECK(rig->patched.label.patches.count == 1 && rig->patched.chosen.displaced.count == 1);
    CHECK_EQ(number_at(rig, address_in_map(rig, "table_colour")), 0x1e90ff);
    CHECK_EQ(number_at(rig, address_in_map(rig, "dark_edge_colour")), 0x102030);
    CHECK_EQ(number_at(rig, address_in_map(rig, "frame_colour")), UINT32_MAX);
    CHECK(!pe_imports_dll(&rig->patched.image, "kernel32.dll"));
    for (uint32_t slot = 0x401000; slot < 0x40100c; slot += 4) {
        CHECK_EQ(number_at(rig, slot), address_in_map(rig, "stand_in"));
    }
    CHECK(pe_find_resource(resources, (PeKey){.number = PE_TYPE_BITMAP}, (PeKey){.number = 10}));
    const Language *polish = find_language(rig->patched.program.languages, 0x415);
    CHECK(polish && polish->points == 9 &&
          bytes_equal(polish->texts[0].text, bytes_of_string("&Wynik: %d\\nKoniec")));
    CHECK_EQ(find_choice(&rig->catalog, "toy", "new-lines")->controls.count, 2);
    CHECK_CONTAINS(find_game(&rig->catalog, "toy")->instead, "Get the toy.");
    // One for the rival, one for the words that no patch shows, and this one from an annotation.
    CHECK_EQ(rig->patched.notes.count, 3);
    CHECK_CONTAINS(list_strings(context, rig->patched.notes), "'forgotten' in painter.o");
}
