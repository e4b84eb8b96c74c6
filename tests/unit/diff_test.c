// patcher diff, on edited copies of a toy game.
#include "pe/base/buffer.h"
#include "tests/support/pictures.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;

static const char *text_of(const char *path) {
    return copy_string(&rig->context, memory_get(path));
}

// A copy of the toy, which is the file b.exe.
static uint8_t *copy_toy(size_t more) {
    Buffer copy = {.context = &rig->context};
    buffer_put(&copy, rig->file);
    buffer_put_zeros(&copy, more);
    memory_put("b.exe", buffer_bytes(&copy));
    return (uint8_t *)memory_get("b.exe").data;
}

static size_t offset_of(uint32_t rva) {
    return pe_offset_of(&rig->image, pe_bytes_at(&rig->image, rva));
}

static void check_patch_gives(const char *changed) {
    run("toy.exe --patches out/e.patch --only e -o e.exe --force", 0);
    PeImage images[2];
    pe_parse(&images[0], memory_get("e.exe"));
    pe_parse(&images[1], memory_get(changed));
    for (size_t i = 0; i < 2; i++) {
        CHECK(bytes_equal(pe_section_bytes(&images[0], &images[0].sections[i]),
                          pe_section_bytes(&images[1], &images[1].sections[i])));
    }
}

TEST(diff_carries_code_data_and_cave_use_and_takes_whole_relocated_addresses) {
    rig = set_up_toy();
    uint8_t *copy = copy_toy(0);
    copy[offset_of(FORGED_INDIRECT + 2)] = 4;
    copy[offset_of(0x2001)] = copy[offset_of(0x2004)] = 9;
    memset(copy + offset_of(0x11b0), 0xcc, 50);
    memset(copy + offset_of(0x11c0), 0, 8);
    CHECK_CONTAINS(run("b.exe", 3).errors,
                   "'patcher diff ORIGINAL CHANGED -o NAME.patch' keeps its changes as a patch.");
    CHECK_CONTAINS(run("diff toy.exe b.exe -o out/e.patch", 0).out,
                   "To apply it: patcher FILE --patches out/e.patch --with e\n");
    const char *table = text_of("out/e.patch");
    CHECK_CONTAINS(
        table,
        "game     toy\npatch    e\nsummary  Edits made by hand\n\n# Touches Sleep, site indirect.\n"
        "on own site code_401162 bytes 0x00401162 00 10 40 00\n"
        "write code_401162                        04 10 40 00\n");
    CHECK_CONTAINS(table, "on own site cave_4011b0 bytes");
    CHECK_CONTAINS(table, "data_402001 bytes 0x00402001 11 11 11 11\n");
    check_patch_gives("b.exe");
    copy[offset_of(0x2001)] = 8;
    run("diff toy.exe b.exe -o out/e.patch", 5);
    CHECK_CONTAINS(run("diff toy.exe b.exe -o out/e.patch --force --json", 0).out, "\"edits\": 3");
}

TEST(diff_carries_resources_as_files_that_give_them_again) {
    rig = set_up_toy();
    memory_put("m/a.bmp", forged_bytes(paint_bmp(&rig->context, (Picture){40, 4, 16, .width = 7})));
    memory_put("m/a.ico", forged_bytes(paint_ico(&rig->context, 2, 1)));
    memory_put_text("m/m.patch",
                    "game toy\npatch m\nsummary M\nstring 17 \"\\\"\xd1\x8f\\n\\u202e\\ud800\"\n"
                    "resource bitmap 1 a.bmp\nresource icon 2 a.ico\nresource \"../x\" 3 a.ico");
    run("toy.exe --patches m --only m -o b.exe", 0);
    run("diff toy.exe b.exe -o out/e.patch", 0);
    CHECK_CONTAINS(text_of("out/e.patch"),
                   "\nresource \"../x\" 3 x-3.bin\n\nresource bitmap 1 bitmap-1.bmp\n\n"
                   "string 17 \"\\\"\xd1\x8f\\n\\u202e\\ud800\"\n\nresource icon 2 icon-2.ico\n");
    CHECK(bytes_equal(memory_get("out/bitmap-1.bmp"), memory_get("m/a.bmp")));
    run("toy.exe --patches out --only e -o e.exe", 0);
    PeImage images[2];
    pe_parse(&images[0], memory_get("e.exe"));
    pe_parse(&images[1], memory_get("b.exe"));
    CHECK(bytes_equal(pe_directory_bytes(&images[0], PE_RESOURCES),
                      pe_directory_bytes(&images[1], PE_RESOURCES)));
}

TEST(diff_says_what_it_cannot_carry) {
    enum { DIRECTORIES = FORGED_HEADER + 120, SECTIONS = FORGED_HEADER + 248, TREE = 0x800 };
    static const struct {
        size_t at;
        uint8_t value;
        const char *sentence;
    } cases[] = {
        {FORGED_HEADER + PE_AT_ENTRY, 0x48, "The new entry point. Wrap a site"},
        {FORGED_HEADER + PE_AT_LOADER_FLAGS, 0x40, "The changed flags in the headers."},
        {DIRECTORIES + 8, 0, "The new import table. Use a payload"},
        {SECTIONS + 39, 0xe0, "The new permissions of section "},
        {0xa08, 0x54, "The changes to the base relocations."},
        {SECTIONS + 57, 4, "What was added to the end of section .data."},
        {TREE + 40, 2, "The removal of the resource version 1."},
        {TREE + 16, PE_TYPE_BITMAP, "The resource bitmap 1, which is empty or malformed."},
        {TREE + 64, 0x19,
         "Any edit to texts, menus and dialogs, since the two files are in different"},
        {3072, 0, "The data that was added after the last section (1 bytes)."},
    };
    rig = set_up_toy();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint8_t *copy = copy_toy(cases[i].at == rig->file.size);
        copy[cases[i].at] = cases[i].value;
        copy[offset_of(FORGED_BYTES)] = 9;
        CHECK_CONTAINS(run("diff toy.exe b.exe -o e.patch --force", 0).out, cases[i].sentence);
        CHECK_CONTAINS(text_of("e.patch"), cases[i].sentence);
    }
    run("toy.exe --only extra -o b.exe --force", 0);
    CHECK_CONTAINS(run("diff toy.exe b.exe -o f.patch", 0).out,
                   "Left out: The new section .pcode. An edit that jumps there");
    copy_toy(1);
    CHECK_CONTAINS(run("diff toy.exe b.exe -o g.patch", 2).errors,
                   "b.exe has no edit that a patch can make. Left out: The data");
    memset(copy_toy(0) + offset_of(0x1100), 0xcc, 256);
    CHECK_CONTAINS(run("diff toy.exe b.exe -o g.patch", 3).errors,
                   "b.exe is not an edited copy of build own");
    CHECK_CONTAINS(run("diff toy.exe b.exe -o g.txt", 2).errors,
                   "a table's name must end in .patch, and g.txt does not");
    CHECK_CONTAINS(run("diff toy.exe b.exe", 2).errors,
                   "patcher diff ORIGINAL CHANGED -o NAME.patch");
}

TEST(diff_leaves_out_edits_that_would_break_a_loader_rule_so_that_its_table_applies) {
    static const struct {
        PeDirectory directory;
        uint32_t at;
        const char *sentence;
    } cases[] = {
        {PE_DEBUG, 16, "Left out: The edits to the debug data, which only a debugger reads."},
        {PE_DEBUG, FORGED_CODEVIEW + 1 - FORGED_DEBUG, "The edits to the debug data"},
        {PE_IMPORTS, 18, "The edits to the import table. Use an 'import' line instead."},
        {PE_UNWIND, 2, "The edits to the unwind table. A payload gets its entries there"},
    };
    rig = rig_forge((Blueprint){.wide = true});
    rig_add_build(rig, "");
    memory_reset(&rig->context);
    memory_put("t/toy.build", rig->sources.items[0].contents);
    memory_put("toy.exe", rig->file);
    const char *command = "--patches t diff toy.exe b.exe -o e.patch --force";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint8_t *copy = copy_toy(0);
        copy[offset_of(rig->image.directories[cases[i].directory].rva + cases[i].at)] ^= 1;
        CHECK_CONTAINS(memory_run(command, 0).errors, cases[i].sentence);
        copy[offset_of(FORGED_BYTES)] = 9;
        CHECK_CONTAINS(memory_run(command, 0).out, "Edits: 1,");
        CHECK_EQ(memory_run("--patches t toy.exe --patches e.patch --only e --force", 0).status, 0);
    }
}

TEST(diff_notes_addresses_that_may_go_wrong_and_refuses_endless_edits) {
    rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){.text_size = 100000});
    forged.data[FORGED_HEADER + PE_AT_LOADER_FLAGS] = PE_LOADER_MOVES_IMAGE;
    rig_use(rig, forged_bytes(forged));
    rig_add_build(rig, "cave data 0x41a200 100");
    memory_reset(&rig->context);
    memory_put("t/toy.build", rig->sources.items[0].contents);
    memory_put("toy.exe", rig->file);
    uint8_t *copy = copy_toy(0);
    store_number(copy + offset_of(0x2000), 0x41a204, 4);
    store_number(copy + offset_of(0x2100), 0x401000, 4);
    const char *out = memory_run("--patches t diff toy.exe b.exe -o e.patch", 0).out;
    CHECK_CONTAINS(out,
                   "An edit seems to keep a variable in free memory that other patches use too");
    CHECK_CONTAINS(out, "An edit seems to hold an address, which will be wrong if Windows loads");
    memset(copy + 0x1200, 1, 30000);
    CHECK_CONTAINS(memory_run("--patches t diff toy.exe b.exe -o long.patch", 0).out, "Edits: 1,");
    CHECK_EQ(memory_run("--patches t toy.exe --patches long.patch --only long", 0).status, 0);
    copy = copy_toy(0);
    for (size_t at = 0x1200; at < 100000; at += 8) {
        copy[at] = 1;
    }
    CHECK_CONTAINS(memory_run("--patches t diff toy.exe b.exe -o f.patch", 0).errors,
                   "the files differ in over 10,000 places");
}

TEST(diff_reads_the_list_of_a_debugger) {
    rig = set_up_toy();
    memory_put_text("b.1337", ">cards.dll\r\n00001168:01->02\r\n>my toy.exe\r\n00001168:01->FF\r\n"
                              "0000000000001169:02->ee\r\n00002800:07->01\r\n");
    const char *out = run("diff toy.exe b.1337 -o out/e.patch", 0).out;
    CHECK_CONTAINS(out, "The edits to cards.dll, which is another module.");
    CHECK_CONTAINS(
        out, "The edit at 0x00402800, which is in the headers or in memory that starts as zero.");
    store_number(copy_toy(0) + offset_of(FORGED_BYTES), 0xeeff, 2);
    check_patch_gives("b.exe");
    memory_put_text("b.1337", ">toy.exe\n00001168:05->FF");
    CHECK_CONTAINS(run("diff toy.exe b.1337 -o e.patch", 2).errors,
                   "b.1337:2:1: the original has another byte at this address");
    memory_put_text("b.1337", ">toy.exe\n00001168:01=>FF");
    CHECK_CONTAINS(run("diff toy.exe b.1337 -o e.patch", 2).errors,
                   "b.1337:2:1: expected an edited program, or x64dbg's list");
}
