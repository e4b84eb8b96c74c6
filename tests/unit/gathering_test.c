// What the command line finds in containers, folders and several files, and what it says of the
// rest.
#include "tests/unit/several_games.h"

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

TEST(several_files_are_one_source_and_what_is_left_out_is_said) {
    set_up();
    memory_put("c/cards.dll", cards);
    memory_put_text("help.txt", "Help");
    memory_put("other.exe", bytes_of(copy_string(&rig->context, toy), toy.size + 1));
    const char *out = run("help.txt toy.exe other.exe c/cards.dll --all -o g/", 0).out;
    CHECK_CONTAINS(out, "Note: help.txt was left out. It is not a Windows program");
    CHECK_CONTAINS(out, "other.exe was left out: it is another copy of the build in toy.exe");
    CHECK(is_right("g/toy_safe.exe") && bytes_equal(memory_get("g/cards.dll"), cards));
    CHECK_CONTAINS(run("c/cards.dll", 3).errors,
                   "It is cards.dll, which Toy loads, and needs no patch.");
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
    memory_put_text("t/toy.game", "game toy Toy\nprogram toy\ncompanion cards.dll C");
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
    memory_put_text("a.7z", "7z\xbc\xaf");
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

static Bytes joined(Bytes first, Bytes second) {
    return bytes_of(join_bytes(&rig->context, first, second), first.size + second.size);
}

static Bytes other_program(void) {
    return forged_bytes(forge_image(&rig->context, (Blueprint){.text_size = 0x500, .stamp = 1}));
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
    memory_put_text("d/a.cue", "\xef\xbb\xbf"
                               "FILE song.wav WAVE\r\n  TRACK 01 AUDIO\r\n"
                               "file \"MY DISC.BIN\" BINARY\r\n\tTRACK 02 MODE1/2352\r\n");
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
    memory_put_text("a.cue", "FILE toy.exe WAVE\nTRACK 01 AUDIO");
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
    memory_put_text("a.txt", "A");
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
