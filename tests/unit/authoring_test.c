// The commands new, names and find, the map, and the forms that a mod comes in.
#include "patcher/author/pattern.h"
#include "pe/base/buffer.h"
#include "tests/support/pack.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;

static const char *text_of(const char *path) {
    return copy_string(&rig->context, memory_get(path));
}

TEST(new_writes_the_starter_and_only_that_games_headers_and_replaces_nothing) {
    rig = set_up_toy();
    CHECK_CONTAINS(run("new TOY mods/mine/", 0).out,
                   "Wrote mods/mine/. The patch is mine.patch and mine.c.");
    CHECK(strings_equal(text_of("mods/mine/mine.patch"), "game toy\npatch mine"));
    CHECK(strings_equal(text_of("mods/mine/patches/common/payload.h"), "starter"));
    CHECK(memory_get("mods/mine/compile.sh").size &&
          !memory_get("mods/mine/patches/other/other.h").size);
    CHECK_CONTAINS(run("new toy mods/mine --json", 0).out, "\"mods/mine/patches/toy/toy.h\"");
    memory_put_text("mods/mine/mine.patch", "my work");
    CHECK_CONTAINS(run("new toy mods/mine", 5).errors, "Choose another NAME.");
    CHECK(strings_equal(text_of("mods/mine/mine.patch"), "my work"));
    CHECK_CONTAINS(run("new toy a,b", 2).errors, "a patch cannot be named 'a,b'");
    CHECK_CONTAINS(run("new toy", 2).errors, "this command is written: patcher new GAME NAME");
    memory_put_text("t/own.game", "game own Own");
    CHECK_CONTAINS(run("new own x", 2).errors, "there are no headers for own");
}

TEST(names_lists_sites_symbols_caves_and_resources) {
    rig = set_up_toy();
    memory_put("t/toy.build",
               bytes_of_string(rig_join(rig,
                                        "cave code 0x4011b0 80\nconst c 5\n"
                                        "site f call 0x401140 e8 3b 00 00 00 stdcall 8\n",
                                        text_of("t/toy.build"))));
    const char *out = run("names toy.exe", 0).out;
    CHECK_CONTAINS(out, "\n# Sites, to wrap or write\nsite     f                call     "
                        "0x00401140 e8 3b 00 00 00  stdcall 8\n");
    CHECK_CONTAINS(out, "reserve  hits             0x00402400 bytes 4\n");
    CHECK_CONTAINS(out, "# Free caves, which the linker fills\ncave     code 0x004011b0 80\n");
    CHECK_CONTAINS(out, "# Resources and strings, to replace by id\nresource version 1 (");
    CHECK_CONTAINS(run("names toy.exe --json", 0).out, "\"value\": \"0x00000005\"");
}

TEST(find_prints_a_site_line_that_works_with_the_names_that_it_touches) {
    rig = set_up_toy();
    const char *out = run("find ff15?,?,?,0? toy.exe toy.exe", 0).out;
    CHECK(strings_equal(
        out, "# toy.exe: Toy, build own: 1 found\n"
             "on own  site found bytes 0x00401160 ff 15 00 10 40 00  # Sleep, site indirect\n"));
    memory_put_text("t/p.patch",
                    rig_join(rig, "game toy\npatch p\nsummary P\nwrite found nop\n", out));
    run("toy.exe --only p", 0);
    CHECK_CONTAINS(run("find e?3?000000 toy.exe", 0).out,
                   "found_2 bytes 0x00401148 e9 33 00 00 00  # call, jump");
    CHECK_CONTAINS(run("find e83b toy.exe --json --game toy", 0).out,
                   "\"line\": \"on own  site found bytes 0x00401140 e8 3b\"");
    CHECK_CONTAINS(run("find abcdef toy.exe", 0).out, "build own: 0 found");
    CHECK_CONTAINS(run("find 00 toy.exe", 2).errors, "the pattern has over 1,000 matches");
    CHECK_CONTAINS(run("find ???? toy.exe", 2).errors, "?' is not a pattern");
    CHECK_CONTAINS(run("find e toy.exe", 2).errors, "'e' is not a pattern");
    CHECK_CONTAINS(run("find toy.exe", 2).errors, "patcher find \"BYTES\" FILE...");
}

TEST(a_pattern_that_ends_in_half_a_byte_is_not_read_past_its_end) {
    Context *context = &rig_open()->context;
    Pattern pattern;
    CHECK(!read_pattern(context, copy_string(context, bytes_of_string("e8 2")), &pattern));
}

TEST(the_map_is_written_with_the_game_and_by_its_rules) {
    rig = set_up_toy();
    run("toy.exe --only extra --map m.txt --dry-run", 0);
    CHECK_EQ(memory_get("m.txt").size, 0);
    CHECK_CONTAINS(run("toy.exe --only extra --map m.txt", 0).out,
                   "Wrote toy_plus.exe\nWrote m.txt\n");
    CHECK_CONTAINS(text_of("m.txt"), "wrap_call 0x00401140 5 site extra\n");
    CHECK_CONTAINS(text_of("m.txt"), "entry 0x00401180 0 game -\nhits 0x00402400 4 variable -\n");
    CHECK_CONTAINS(run("toy.exe --only extra --json", 0).out,
                   "\"name\": \"f\",\n      \"address\": \"0x00406000\",\n      \"size\": 16");
    run("toy.exe --map m.txt", 5);
}

#define MOD_TABLE                                                                              \
    "game toy\npatch m\nsummary M\npayload f.o\nimport cards.dll Deal\nwrap call f\nresource " \
    "rcdata 1 Art/a.bin"

static Forged zipped_mod(void) {
    Bytes junk = bytes_of_string("junk");
    return pack_zip(&rig->context,
                    FILES({"m/art/A.BIN", bytes_of_string("menu")},
                          {"m/m.patch", bytes_of_string(MOD_TABLE)},
                          {"m\\x86\\f.o", memory_get("t/x86/f.o")}, {"__MACOSX/m/._m.patch", junk},
                          {"../x.patch", junk}),
                    (ZipStyle){.method = 0});
}

static void put_mod(void) {
    rig = set_up_toy();
    memory_put_text("m/m.patch", MOD_TABLE);
    memory_put_text("m/Art/a.bin", "menu");
    memory_put("m/x86/f.o", memory_get("t/x86/f.o"));
    memory_put("m.zip", forged_bytes(zipped_mod()));
    run("toy.exe --patches m --only m -o right.exe", 0);
}

TEST(a_mod_gives_the_same_bytes_as_a_folder_a_table_or_a_zip_and_counts_once) {
    static const char *const forms[] = {"m/m.patch", "m.zip", "m.zip --patches m.zip",
                                        "m --patches m/m.patch", "m/m.patch --patches m"};
    put_mod();
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        run(rig_join(rig, "toy.exe --only m -o out.exe --force --patches ", forms[i]), 0);
        CHECK(bytes_equal(memory_get("out.exe"), memory_get("right.exe")));
    }
    CHECK_CONTAINS(run("names m.zip", 3).errors, "A mod follows --patches.");
    memory_put_text("diffs/a.patch", "--- a\n+++ b");
    CHECK_CONTAINS(run("info --json toy.exe m m.zip diffs m/m.patch", 0).out,
                   "\"mods\": [\n    \"m\",\n    \"m.zip\",\n    \"m/m.patch\"\n  ]");
}

TEST(a_mod_that_is_damaged_too_large_or_links_to_another_file_is_refused) {
    put_mod();
    Forged zip = zipped_mod();
    zip.data[30 + 11] ^= 1;
    memory_put("m.zip", forged_bytes(zip));
    CHECK_CONTAINS(run("list --patches m.zip", 2).errors,
                   "cannot use m.zip/m/art/A.BIN. It is damaged");
    store_number(zip.data + zip.size - 12, 10001, 2);
    memory_put("m.zip", forged_bytes(zip));
    CHECK_CONTAINS(run("list --patches m.zip", 2).errors,
                   "It is too large for a mod: over 10,000 files, or 64 MiB");
    CHECK_CONTAINS(run("list --patches toy.exe", 2).errors,
                   "toy.exe holds no tables. A mod is a folder, a zip or one table");
    memory_put_text("m/m.patch", "game toy\npatch m\nsummary M\nresource menu 1 link");
    memory_put_text("m/link", "secret");
    CHECK_CONTAINS(run("toy.exe --patches m --only m", 2).errors,
                   "there is no such file within the mod");
    memory_put_text("locked/a.patch", "");
    CHECK_CONTAINS(run("list --patches locked", 5).errors, "cannot read");
}
