// The command line on containers, folders and several files: what it takes, and where that goes.
#include "tests/support/pack.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;
static Bytes toy, wide_toy, ball, cards, wide_cards;

// Writes a table for the program, which is then build `build` of `game`.
static Bytes add_build(const char *game, const char *build, Blueprint blueprint) {
    Bytes file = forged_bytes(forge_image(&rig->context, blueprint));
    memory_put("new.exe", file);
    const char *table = strstr(memory_run("info --table new.exe", 0).out, "machine");
    const char *heading = format_string(
        &rig->context, "game %s\nbuild %s B\nversion 9\nsite bytes bytes 0x%llx 01020304\n", game,
        build, (blueprint.wide ? 0x140000000ull : 0x400000) + FORGED_BYTES);
    memory_put(format_string(&rig->context, "t/%s-%s.build", game, build),
               bytes_of_string(rig_join(rig, heading, table)));
    return file;
}

static void set_up(void) {
    rig = set_up_toy();
    toy = rig->file;
    wide_toy = add_build("toy", "wide", (Blueprint){.wide = true});
    ball = add_build("ball", "round", (Blueprint){.text_size = 0x280});
    memory_put("t/spin.patch",
               bytes_of_string("game ball\npatch spin default\nsummary S\nwrite bytes 09090909"));
    cards = forge_cards(false);
    wide_cards = forge_cards(true);
    run("toy.exe --all -o right.exe", 0);
}

static void put_zip(const char *path, const Packed *files) {
    memory_put(path, forged_bytes(pack_zip(&rig->context, files, (ZipStyle){.method = 8})));
}

static Bytes cabinet_of(Bytes contents) {
    return forged_bytes(
        pack_cabinet(&rig->context, FILES({"../x.exe", contents}), CABINET_LZX, false));
}

static bool is_right(const char *path) {
    return bytes_equal(memory_get(path), memory_get("right.exe"));
}

TEST(a_disc_gives_the_32_bit_build_and_its_companion_and_is_not_read_whole) {
    set_up();
    Bytes filler = bytes_of(allocate(&rig->context, 4 << 20, 1), 4 << 20);
    const Packed *files =
        FILES({"AMD64/TOY.EX_", cabinet_of(wide_toy)}, {"AMD64/CARDS.DL_", cabinet_of(wide_cards)},
              {"FILLER", filler}, {"I386/TOY.EX_", cabinet_of(toy)},
              {"I386/CARDS.DL_", cabinet_of(cards)});
    memory_put("in/xp.iso", forged_bytes(pack_disc(&rig->context, files, true)));
    Run result = run("in/xp.iso --all", 0);
    CHECK_CONTAINS(result.out,
                   "Other builds were found too. Choose one of them with --build: wide\n");
    CHECK_CONTAINS(result.out,
                   "Wrote in/toy_safe.exe\nWrote in/cards.dll, from in/xp.iso/I386/CARDS.DL_");
    CHECK(is_right("in/toy_safe.exe") && bytes_equal(memory_get("in/cards.dll"), cards));
    CHECK(result.bytes_read < filler.size / 4);
    CHECK_CONTAINS(run("in/xp.iso --all -o games --json", 0).out,
                   "\"output\": \"games/cards.dll\"");
    CHECK_CONTAINS(run("in/xp.iso --all -o d/mine.exe", 0).out,
                   "Wrote d/mine.exe\nWrote d/cards.dll");
    CHECK_CONTAINS(run("in/xp.iso --build wide -o w.exe", 0).out, "Toy, build wide");
    CHECK_CONTAINS(
        run("in/xp.iso --build nt4", 3).errors,
        "no usable copy of that game or build was found. These can be patched: toy wide, toy own.");
    CHECK_CONTAINS(
        run("info in/xp.iso", 0).out,
        "cards.dll for x64\nin/xp.iso/I386/TOY.EX_/../x.exe (chosen)\n    Toy, build own");
    CHECK_CONTAINS(run("info in/xp.iso --json", 0).out, "\n  \"build\": \"own\"");
    CHECK_CONTAINS(run("info in/xp.iso --table", 0).out, "build    own");
    CHECK_CONTAINS(
        check_every_failure("--patches t in/xp.iso --all -o out.exe --force", "right.exe"),
        "cannot read in/xp.iso");
}

TEST(several_games_go_into_a_folder_each_with_the_patches_that_it_has) {
    set_up();
    put_zip("both.zip", FILES({"a", toy}, {"b", ball}));
    const char *out = run("both.zip -o games --with extra", 0).out;
    CHECK_CONTAINS(out, "Patches: extra, safe\n");
    CHECK_CONTAINS(out, "Wrote games/toy_safe.exe\nWrote games/ball_plus.exe\n\nboth.zip/a: Toy");
    CHECK_CONTAINS(run("both.zip --only spin", 0).out,
                   "Note: Toy was left out, since no patch of it is chosen.");
    CHECK_CONTAINS(run("both.zip --without safe,spin", 2).errors, "no patch to apply");
    CHECK_CONTAINS(run("both.zip --with x", 2).errors, "for these games");
    CHECK_CONTAINS(run("both.zip -o x.exe", 2).errors,
                   "several games were found, and x.exe names one file");
    CHECK_CONTAINS(run("both.zip -o locked/", 5).errors, "cannot make the folder locked/");
    CHECK_CONTAINS(run("both.zip --dry-run --json", 0).out, "\"games\": [");
    CHECK_CONTAINS(run("info both.zip --json", 0).out, "\"state\": \"several\"");
    CHECK_CONTAINS(run("info both.zip --table", 2).errors, "Choose one with --game");
    CHECK_CONTAINS(run("both.zip --map m", 2).errors,
                   "a map is of one game, and several were found");
    CHECK_CONTAINS(run("names both.zip", 2).errors, "Choose one with --game");
    CHECK_CONTAINS(run("both.zip --game ball -o b.exe", 0).out, "Wrote b.exe");
}

TEST(two_games_that_would_get_one_name_are_called_after_their_games) {
    set_up();
    run("toy.exe --only extra -o toy-right.exe", 0);
    memory_put("a/ball.exe", toy);
    memory_put("b/BALL.exe", ball);
    run("b/BALL.exe -o ball-right.exe", 0);
    CHECK_CONTAINS(run("a/ball.exe b/BALL.exe --only extra,spin -o g --force", 0).out,
                   "Wrote g/toy_plus.exe");
    CHECK(bytes_equal(memory_get("g/toy_plus.exe"), memory_get("toy-right.exe")));
    CHECK(bytes_equal(memory_get("g/ball_plus.exe"), memory_get("ball-right.exe")));
    CHECK_CONTAINS(run("b/BALL.exe a/ball.exe --only extra,spin -o h --force", 0).out,
                   "Wrote h/toy_plus.exe");
    CHECK(bytes_equal(memory_get("h/BALL_plus.exe"), memory_get("ball-right.exe")));
}

TEST(two_games_may_bring_the_same_companion) {
    set_up();
    memory_put("t/ball.game", bytes_of_string("game ball Ball\ncompanion cards.dll Bring them."));
    const char *deal = rig_join(rig,
                                "game ball\npatch deal\nsummary D\nneeds aid\nwrap call f\n"
                                "on round reserve hits 0x402400 int32\non round ",
                                rig_site(rig, "call", "call", FORGED_CALL, 5));
    memory_put("t/deal.patch", bytes_of_string(deal));
    put_zip("all.zip", FILES({"a", toy}, {"b", ball}, {"c", cards}));
    const char *out = run("all.zip --all -o g", 0).out;
    CHECK_CONTAINS(out, "Wrote g/toy_safe.exe\nWrote g/cards.dll");
    CHECK_CONTAINS(out, "Wrote g/ball_plus.exe\nWrote g/cards.dll");
}

TEST(a_map_never_replaces_a_companion_or_a_file_that_one_came_from) {
    set_up();
    memory_put("in/TOY.EX_", cabinet_of(toy));
    memory_put("in/CARDS.DL_", cabinet_of(cards));
    CHECK_CONTAINS(run("in/TOY.EX_ --all --map in/CARDS.DL_ --force", 2).errors,
                   "would replace the input in/CARDS.DL_");
    CHECK_CONTAINS(run("in/TOY.EX_ --all --map in/cards.dll --force", 2).errors,
                   "are two outputs, but name one file");
    memory_put("in/cards.dll", cards);
    CHECK_CONTAINS(run("in/TOY.EX_ --all --map in/cards.dll --force", 2).errors,
                   "would replace the input in/cards.dll");
}

TEST(nothing_is_written_while_any_output_is_taken) {
    set_up();
    put_zip("both.zip", FILES({"a", toy}, {"b", ball}));
    memory_put("g/ball_plus.exe", ball);
    size_t files = memory_file_count();
    CHECK_CONTAINS(run("both.zip -o g", 5).errors, "g/ball_plus.exe exists");
    CHECK_EQ(memory_file_count(), files);
}

TEST(several_files_are_one_source_and_what_is_left_out_is_said) {
    set_up();
    memory_put("c/cards.dll", cards);
    memory_put("help.txt", bytes_of_string("Help"));
    memory_put("other.exe", bytes_of(copy_string(&rig->context, toy), toy.size + 1));
    const char *out = run("help.txt toy.exe other.exe c/cards.dll --all -o g/", 0).out;
    CHECK_CONTAINS(out, "Note: help.txt was left out. It is not a Windows program");
    CHECK_CONTAINS(out, "other.exe was left out: it is another copy of the build in toy.exe");
    CHECK(is_right("g/toy_safe.exe") && bytes_equal(memory_get("g/cards.dll"), cards));
    CHECK_CONTAINS(run("c/cards.dll", 3).errors,
                   "It is cards.dll, which Toy loads, and needs no patch.");
}

TEST(a_companion_beside_the_input_comes_along_unless_one_file_is_made_into_one) {
    set_up();
    memory_put("read-only/TOY.EX_", cabinet_of(toy));
    memory_put("read-only/toy.exe", toy);
    memory_put("read-only/CARDS.DL_", cabinet_of(cards));
    memory_put("read-only/deeper/toy.exe", toy);
    CHECK_CONTAINS(run("read-only/toy.exe --all -o one/a.exe", 0).out, "Note: Bring the cards.");
    CHECK_CONTAINS(run("read-only/TOY.EX_ --all", 0).out, "Wrote toy_safe.exe\nWrote cards.dll");
    CHECK_CONTAINS(run("toy.exe -o read-only/a.exe", 5).errors,
                   "it is read-only. Name another place with -o.");
}

TEST(a_folder_is_searched_by_names_and_its_games_go_to_the_current_one) {
    set_up();
    memory_put("old/WINDOWS/system32/TOY.EXE", toy);
    memory_put("old/locked/toy.exe", toy);
    memory_put("old/1/2/3/4/5/toy.exe", wide_toy);
    memory_put("old/ball.exe", ball);
    const char *out = run("old --all", 0).out;
    CHECK(is_right("toy_safe.exe") && !strstr(out, "wide") && !strstr(out, "ball"));
    CHECK_CONTAINS(run("info old", 0).out, "old/locked\n    It cannot be read: injected.");
    CHECK_CONTAINS(run("old/locked", 5).errors, "cannot read old/locked");
    memory_remove("old/WINDOWS/system32/TOY.EXE");
    CHECK_CONTAINS(run("old -o deep.exe", 0).out, "old/1/2/3/4/5/toy.exe: Toy, build wide");
    memory_put("none/a.txt", toy);
    memory_put("none/1/2/3/a.exe", toy);
    memory_put("none/1/2/3/4/5/6/7/toy.exe", toy);
    CHECK_CONTAINS(run("none", 3).errors, "It is a folder with no game in it. The search went six "
                                          "folders down, and looked for these names: "
                                          "toy.exe, toy.ex_, cards.dl_. It also opened the "
                                          "programs and archives in the top three levels.");
}

TEST(a_container_without_a_game_is_explained_by_what_is_most_like_one) {
    set_up();
    Forged old = forge_image(&rig->context, (Blueprint){0});
    store_bytes(old.data + FORGED_HEADER, bytes_of_string("NE"));
    store_number(old.data + FORGED_HEADER + 0x26, 0x40, 2);
    store_bytes(old.data + FORGED_HEADER + 0x40, bytes_of_string("\3TOY"));
    Bytes other = forged_bytes(forge_image(&rig->context, (Blueprint){.text_size = 0x500}));
    memory_put("t/toy.game", bytes_of_string("game toy Toy\nprogram toy\ncompanion cards.dll C"));
    put_zip("old.zip", FILES({"setup.exe", other}, {"c", cards}, {"any", forged_bytes(old)}));
    CHECK_CONTAINS(run("old.zip", 3).errors,
                   "old.zip/any is not supported. It is a 16-bit program");
    put_zip("other.zip", FILES({"setup.exe", other}));
    CHECK_CONTAINS(run("other.zip", 3).errors,
                   "It is a zip archive with no game in it. It has setup.exe. It is some other");
    put_zip("none.zip", FILES({"a.txt", bytes_of_string("A")}));
    CHECK_CONTAINS(run("none.zip", 3).errors, "Use a disc, folder or archive that has the game.");
    CHECK_CONTAINS(run("verify none.zip", 3).errors,
                   "It is a zip archive. Take the program out of it first.");
    memory_put("a.7z", bytes_of_string("7z\xbc\xaf"));
    CHECK_CONTAINS(run("a.7z", 3).errors,
                   "a.7z is not supported. It is a 7-Zip archive. Unpack it first");
}

TEST(a_thousand_games_in_one_archive_are_refused) {
    set_up();
    Packed *files = allocate(&rig->context, 1002, sizeof *files);
    for (size_t i = 0; i < 1001; i++) {
        files[i] = (Packed){"a", ball};
    }
    memory_put("many.zip", forged_bytes(pack_zip(&rig->context, files, (ZipStyle){0})));
    CHECK_CONTAINS(run("many.zip", 3).errors, "It holds over 1,000 games");
}

TEST(our_own_earlier_output_is_named_with_the_command_that_replaces_it) {
    set_up();
    run("toy.exe", 0);
    CHECK_CONTAINS(run("toy.exe --all", 5).errors,
                   "toy_safe.exe exists: patcher made it earlier, with safe. Choose another name "
                   "with -o, or replace it: patcher --patches t toy.exe --all --force\n");
    CHECK_CONTAINS(run("toy.exe --all --dry-run", 0).out,
                   "Note: The real run would be refused: toy_safe.exe exists");
    memory_put("it's;.exe", toy);
    CHECK_CONTAINS(run("-o right.exe -- it's;.exe", 5).errors,
                   "-o right.exe --force -- 'it'\\''s;.exe'\n");
}

TEST(patching_a_patched_file_names_the_patches_that_go_and_no_suffix_piles_up) {
    set_up();
    run("toy.exe --all", 0);
    CHECK_CONTAINS(run("toy_safe.exe --only extra", 0).out,
                   "Removed, because you did not choose them this time: needy, safe\n");
    CHECK(memory_get("toy_plus.exe").size);
    CHECK_CONTAINS(run("toy_plus.exe --all", 0).out, "Wrote toy_safe.exe");
    CHECK_CONTAINS(run("revert toy_plus.exe -o back/", 0).out, "Wrote back/toy_plus_original.exe");
    CHECK_CONTAINS(run("back/toy_plus_original.exe", 0).out, "Wrote back/toy_safe.exe");
}

static Bytes joined(Bytes first, Bytes second) {
    return bytes_of(join_bytes(&rig->context, first, second), first.size + second.size);
}

static Bytes other_program(void) {
    return forged_bytes(forge_image(&rig->context, (Blueprint){.text_size = 0x500, .stamp = 1}));
}

static Bytes zip_of(const char *name, Bytes contents) {
    return forged_bytes(pack_zip(&rig->context, FILES({name, contents}), (ZipStyle){.method = 8}));
}

static void check_gives_toy(const char *inputs) {
    run(rig_join(rig, inputs, " --all -o out.exe --force"), 0);
    CHECK(is_right("out.exe"));
    memory_remove("out.exe");
}

TEST(a_folder_gives_a_game_of_another_name_or_one_in_a_zip) {
    set_up();
    memory_put("a/Old/Games/Toy__XP.EXE", toy);
    memory_put("a/broken.zip", bytes_limit(zip_of("x", toy), 100));
    memory_put("b/download.zip", zip_of("Toy__XP.exe", toy));
    memory_put("b/setup.exe", other_program());
    check_gives_toy("b");
    CHECK(!strstr(run("a", 0).out, "broken.zip"));
    check_gives_toy("a");
    memory_put("a/ball.exe", ball);
    memory_put("a/toy.exe", toy);
    CHECK_CONTAINS(run("a --game ball", 0).out, "Wrote ball_plus.exe");
}

TEST(looking_at_contents_stops_at_its_limit_with_the_smallest_files_done) {
    set_up();
    for (unsigned i = 0; i < 40; i++) {
        const char *path = format_string(&rig->context, "d/%u.zip", i);
        memory_put(path, bytes_of_string("MZ"));
        memory_fake(path, OS_FILE, 33 << 20);
    }
    CHECK_CONTAINS(run("d", 3).errors,
                   "d/0.zip, among others, could not be searched. It is a "
                   "program of over 32 MiB, which is too large to look into here.");
    Bytes blank = bytes_of(allocate(&rig->context, 1 << 15, 1), 1 << 15);
    Packed *files = allocate(&rig->context, 101, sizeof *files);
    for (size_t i = 0; i < 100; i++) {
        files[i] = (Packed){"blank", blank};
    }
    Bytes zip = forged_bytes(pack_zip(&rig->context, files, (ZipStyle){.method = 8}));
    for (unsigned i = 0; i < 25; i++) {
        memory_put(format_string(&rig->context, "e/%u.zip", i), zip);
    }
    CHECK_CONTAINS(run("e", 3).errors,
                   "It is a folder in which no game was found. The search stopped after 128 MiB, "
                   "before it reached the larger programs and archives. Use");
    memory_put("e/z.exe", toy);
    check_gives_toy("e");
}

TEST(a_self_extractor_gives_its_game_alone_and_within_a_zip) {
    set_up();
    Bytes stored = forged_bytes(
        pack_zip(&rig->context, FILES({"text", cabinet_of(cards)}, {"g", toy}), (ZipStyle){0}));
    const Bytes archives[] = {
        zip_of("g", toy),
        cabinet_of(toy),
        stored,
        forged_bytes(pack_zip(&rig->context, FILES({"g", toy}), (ZipStyle){.is_64 = true})),
    };
    // An archive that is a resource has more of the program after it.
    Bytes rest = bytes_of(allocate(&rig->context, 70000, 1), 70000);
    for (size_t i = 0; i < 2 * COUNT_OF(archives); i++) {
        Bytes program =
            joined(joined(other_program(), bytes_of_string("MSCF PK\5\6")), archives[i / 2]);
        memory_put("x.exe", joined(program, bytes_limit(rest, i % 2 * rest.size)));
        memory_put("x.zip", zip_of("toy.exe", memory_get("x.exe")));
        check_gives_toy("x.exe");
        CHECK(!strstr(run("x.zip", 0).out, "left out"));
    }
    memory_put("x.exe", joined(other_program(), zip_of("a.txt", bytes_of_string("A"))));
    CHECK_CONTAINS(run("x.exe", 3).errors,
                   "It is a program with a zip archive inside. That has no game in it. Use");
    CHECK_CONTAINS(run("info --table x.exe", 0).out, "machine");
    memory_put("x.exe", joined(other_program(), bytes_limit(cabinet_of(toy), 200)));
    CHECK_CONTAINS(run("x.exe", 3).errors, "x.exe is not supported. It is truncated");
}

TEST(an_installer_is_called_that) {
    set_up();
    const Bytes overlays[] = {bytes_of("\0\0\0\0\xef\xbe\xad\xdeNullsoftInst", 20),
                              bytes_of_string("zlb\x1a")};
    for (size_t i = 0; i < COUNT_OF(overlays); i++) {
        memory_put("x.exe", joined(other_program(), overlays[i]));
        CHECK_CONTAINS(run("x.exe", 3).errors, "It is an installer. Unpack it");
    }
    Blueprint signed_setup = {
        .text_size = 0x500, .certificate = true, .description = "Games Setup"};
    memory_put("x.exe", forged_bytes(forge_image(&rig->context, signed_setup)));
    CHECK_CONTAINS(run("x.exe", 3).errors, "It is an installer.");
    memory_put("x.exe", joined(other_program(), bytes_of_string("Rar!")));
    CHECK_CONTAINS(run("x.exe", 3).errors, "It is a self-extractor that holds a RAR archive.");
}

TEST(a_cue_sheet_leads_to_the_image_beside_it_and_nowhere_else) {
    set_up();
    Bytes disc = forged_bytes(pack_disc(&rig->context, FILES({"TOY.EXE", toy}), false));
    memory_put("d/My Disc.bin", pack_sectors(&rig->context, disc, (SectorStyle){0, 2352, 16}));
    memory_put("d/a.cue",
               bytes_of_string("\xef\xbb\xbf"
                               "FILE song.wav WAVE\r\n  TRACK 01 AUDIO\r\n"
                               "file \"MY DISC.BIN\" BINARY\r\n\tTRACK 02 MODE1/2352\r\n"));
    check_gives_toy("d/a.cue");
    static const char *const names[] = {"../d/My Disc.bin", "d/My Disc.bin", "/d/My Disc.bin",
                                        "gone.bin"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        memory_put("a.cue",
                   bytes_of_string(format_string(
                       &rig->context, "FILE \"%s\" BINARY\nTRACK 01 MODE1/2352", names[i])));
        CHECK_CONTAINS(run("a.cue", 3).errors,
                       "It is a cue sheet, and the disc image that it names is not beside it");
    }
    memory_put("a.cue", bytes_of_string("FILE toy.exe WAVE\nTRACK 01 AUDIO"));
    CHECK_CONTAINS(run("a.cue", 3).errors, "It is a cue sheet, and toy.exe is no image of a disc");
}

TEST(a_failed_download_is_named_alone_in_a_folder_and_in_a_zip) {
    set_up();
    static const char *const cases[][2] = {
        {"\n<!DOCTYPE html><title>toy.exe</title>",
         "It is a saved web page, and not the file that the page offers. Download it again"},
        {"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
         "It is a Git LFS pointer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        memory_put("f/toy.exe", bytes_of_string(cases[i][0]));
        memory_put("g/Toy__XP.exe", bytes_of_string(cases[i][0]));
        put_zip("z.zip", FILES({"index.html", bytes_of_string("<html>")},
                               {"toy.exe", memory_get("f/toy.exe")}));
        CHECK_CONTAINS(run("f/toy.exe", 3).errors, cases[i][1]);
        CHECK_CONTAINS(run("f", 3).errors, cases[i][1]);
        CHECK_CONTAINS(run("g", 3).errors, cases[i][1]);
        CHECK_CONTAINS(run("z.zip", 3).errors,
                       rig_join(rig, "z.zip/toy.exe is not supported. ", cases[i][1]));
    }
}

TEST(choosing_a_game_does_not_hide_that_it_is_damaged) {
    set_up();
    Forged zip = pack_zip(&rig->context, FILES({"toy.exe", toy}, {"b", ball}), (ZipStyle){0});
    zip.data[500] ^= 1;
    memory_put("z.zip", forged_bytes(zip));
    CHECK_CONTAINS(run("z.zip --game toy", 3).errors,
                   "can be patched: ball round.\nz.zip/toy.exe was left out. It is damaged: a "
                   "checksum is wrong.");
}

TEST(a_subfolder_that_cannot_be_read_is_named_whatever_else_is_there) {
    set_up();
    memory_put("f/locked/toy.exe", toy);
    for (unsigned i = 0; i < 30; i++) {
        memory_put(format_string(&rig->context, "f/%u.exe", i), other_program());
    }
    const char *cause =
        "f/locked could not be searched. It cannot be read: injected. Make it readable";
    CHECK_CONTAINS(run("f", 3).errors, cause);
    memory_put("f/cards.dl_", cards);
    CHECK_CONTAINS(run("f", 3).errors, cause);
}

TEST(each_input_without_a_game_has_its_own_reason) {
    set_up();
    memory_put("a.txt", bytes_of_string("A"));
    memory_put("none.zip", zip_of("a.txt", memory_get("a.txt")));
    memory_put("cut.zip", bytes_limit(zip_of("g", toy), 100));
    const char *errors = run("none.zip a.txt cut.zip", 3).errors;
    CHECK_CONTAINS(errors, "none.zip is not supported. It is a zip archive with no game in it.");
    CHECK_CONTAINS(errors, "a.txt is not supported. It is not a Windows program");
    CHECK_CONTAINS(errors, "cut.zip is not supported. It is truncated");
    CHECK_CONTAINS(run("a.txt a.txt a.txt a.txt none.zip", 3).errors,
                   "\nThe other files have no game either.");
    CHECK_CONTAINS(run("toy.exe none.zip", 0).out,
                   "Note: none.zip was left out. It is a zip archive with no game");
}

TEST(a_game_that_is_patched_again_gets_a_free_name) {
    set_up();
    run("toy.exe", 0);
    Bytes first = memory_get("toy_safe.exe");
    CHECK_CONTAINS(run("toy_safe.exe", 0).out, "Wrote toy_safe.exe\n");
    CHECK_CONTAINS(run("toy_safe.exe --with extra", 0).out, "Wrote toy_safe_2.exe\n");
    CHECK_CONTAINS(run("toy_safe.exe --with extra", 0).out, "Wrote toy_safe_2.exe\n");
    CHECK_CONTAINS(run("toy_safe_2.exe --all", 0).out, "Wrote toy_safe_3.exe\n");
    CHECK(bytes_equal(memory_get("toy_safe.exe"), first) && is_right("toy_safe_3.exe"));
    run("toy_safe.exe --all --force", 0);
    CHECK(is_right("toy_safe.exe"));
}

TEST(a_mod_that_is_given_as_a_file_is_used) {
    set_up();
    Bytes table = bytes_of_string("game toy\npatch m\nsummary M\nstring 1 Title");
    memory_put("m/a/b/m.patch", table);
    memory_put("m.zip", zip_of("m.patch", table));
    run("toy.exe --patches m --with m -o right.exe --force", 0);
    static const char *const mods[] = {"m", "m/", "m.zip", "m/a/b/m.patch"};
    for (size_t i = 0; i < COUNT_OF(mods); i++) {
        const char *out = run(rig_join(rig, mods[i], " toy.exe -o out.exe --force"), 0).out;
        CHECK_CONTAINS(out, rig_join(rig, mods[i], " was read as a mod."));
        CHECK(is_right("out.exe") && !strstr(out, "left out"));
    }
    CHECK_CONTAINS(run("toy.exe m --only safe -o a.exe", 0).out, "Patches: safe\n");
    CHECK_CONTAINS(run("toy.exe m --without m -o b.exe", 0).out, "Patches: safe\n");
    CHECK_CONTAINS(run("m", 3).errors,
                   "m is a mod. Give it together with the game that it is for.");
    memory_put("m/toy.exe", toy);
    CHECK_CONTAINS(run("m -o c.exe", 0).out, "Patches: safe\n");
}

TEST(given_mods_displace_the_default_and_under_all_each_other) {
    set_up();
    memory_put("a.patch", bytes_of_string("game toy\npatch a\nsummary A\nconflicts safe b"));
    memory_put("b.patch", bytes_of_string("game toy\npatch b\nsummary B"));
    CHECK_CONTAINS(run("toy.exe a.patch", 0).out, "--all would add: extra, needy\n");
    const char *out = run("toy.exe a.patch b.patch --all -o all.exe", 0).out;
    CHECK_CONTAINS(out, "Patch 'b' was left out");
    CHECK(!strstr(out, "was not used"));
}

TEST(a_mod_of_which_nothing_is_chosen_gets_a_note) {
    set_up();
    memory_put("m/m.patch", bytes_of_string("game toy\npatch m\nsummary M\nstring 1 Title"));
    const char *note = "Note: The mod m was not used, because none of its patches was chosen. You "
                       "can add these with --with: m.\n";
    CHECK_CONTAINS(run("toy.exe --patches m -o a.exe", 0).out, note);
    CHECK_CONTAINS(run("toy.exe m --only safe -o a.exe", 0).out, note);
    CHECK(!strstr(run("toy.exe --patches m --with m -o b.exe", 0).out, "not used"));
    memory_put("ball.exe", ball);
    CHECK_CONTAINS(run("ball.exe m", 0).out, "none of its patches fits a game that was patched.\n");
    memory_put("h/h.patch", bytes_of_string("game toy\npatch h helper\nsummary H"));
    CHECK(!strstr(run("toy.exe --patches h -o a.exe", 0).out, "not used"));
}

// Patches the program with tables of its own, which later runs are not given.
static void patch_as_own_program(Bytes program, const char *output) {
    memory_put("mine.exe", program);
    memory_put("own/mine.build", bytes_of_string(memory_run("info --table mine.exe", 0).out));
    memory_put("own/m.patch", bytes_of_string("game mine\npatch m default\nsummary M\nstring 1 A"));
    CHECK_EQ(memory_run(rig_join(rig, "--patches own mine.exe -o ", output), 0).status, 0);
}

TEST(a_companion_that_someone_has_patched_comes_along_like_any_other) {
    set_up();
    patch_as_own_program(cards, "in/cards.dl_");
    memory_put("in/renamed.exe", toy);
    CHECK(!strstr(run("in --all -o a/", 0).out, "Note"));
    CHECK(is_right("a/toy_safe.exe"));
    CHECK(bytes_equal(memory_get("a/cards.dll"), memory_get("in/cards.dl_")));
    CHECK_CONTAINS(run("in/renamed.exe --all -o b/", 0).out, "Wrote b/cards.dll");
    CHECK_CONTAINS(run("info in/cards.dl_ --json", 0).out, "\"state\": \"patched\"");
}

TEST(another_program_that_someone_has_patched_is_left_out) {
    set_up();
    Forged other = forge_image(&rig->context, (Blueprint){.text_size = 0x500});
    patch_as_own_program(forged_bytes(other), "other.exe");
    CHECK_CONTAINS(run("other.exe toy.exe --all", 0).out,
                   "other.exe was left out. It is another program, which was patched with a mod. "
                   "To patch it again, give that mod too.");
    CHECK(is_right("toy_safe.exe"));
}

TEST(the_report_starts_with_what_was_written_and_ends_with_the_addresses) {
    set_up();
    const char *out = run("toy.exe --all", 0).out;
    CHECK(bytes_start_with(bytes_of_string(out), bytes_of_string("Wrote toy_safe.exe\n")));
    CHECK(string_ends_like(out, "Note: Bring the cards.\nGlobals: other programs can read these "
                                "addresses\n  0x00402400  hits\n"));
}
