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

static Bytes forge_cards(bool is_wide) {
    Forged dll = forge_image(&rig->context, (Blueprint){.wide = is_wide, .text_size = 0x300});
    store_number(dll.data + FORGED_HEADER + (is_wide ? 136 : 120), 0x1200 | 40ull << 32, 8);
    store_number(dll.data + 0x600 + 12, 0x1240, 4);
    store_bytes(dll.data + 0x640, bytes_of("CARDS.dll", 10));
    return forged_bytes(dll);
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
                   "The newest 32-bit build is preferred. --build takes another found: wide\n");
    CHECK_CONTAINS(result.out,
                   "Wrote in/toy_safe.exe\nWrote in/cards.dll, from in/xp.iso/I386/CARDS.DL_");
    CHECK(is_right("in/toy_safe.exe") && bytes_equal(memory_get("in/cards.dll"), cards));
    CHECK(result.bytes_read < filler.size / 4);
    CHECK_CONTAINS(run("in/xp.iso --all -o games --json", 0).out,
                   "\"output\": \"games/cards.dll\"");
    CHECK_CONTAINS(run("in/xp.iso --all -o d/mine.exe", 0).out,
                   "Wrote d/mine.exe\nWrote d/cards.dll");
    CHECK_CONTAINS(run("in/xp.iso --build wide -o w.exe", 0).out, "Toy, build wide");
    CHECK_CONTAINS(run("in/xp.iso --build nt4", 3).errors,
                   "no such game or build was found, but only: toy wide, toy own.");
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
    CHECK_CONTAINS(out, "Patches: spin\nWrote games/ball_plus.exe");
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
    CHECK_CONTAINS(run("t", 3).errors, "It is a folder with no game in it. It was searched four "
                                       "levels down, for: toy.exe, toy.ex_");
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
                   "Removed, as not chosen this time: needy, safe\n");
    CHECK(memory_get("toy_plus.exe").size);
    CHECK_CONTAINS(run("toy_plus.exe --all", 0).out, "Wrote toy_safe.exe");
    CHECK_CONTAINS(run("revert toy_plus.exe -o back/", 0).out, "Wrote back/toy_plus_original.exe");
    CHECK_CONTAINS(run("back/toy_plus_original.exe", 0).out, "Wrote back/toy_safe.exe");
}
