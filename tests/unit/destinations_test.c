// Where the games that were found go, and what they and their DLLs are called there.
#include "tests/unit/several_games.h"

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
    memory_put_text("t/ball.game", "game ball Ball\ncompanion cards.dll Bring them.");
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

TEST(the_report_starts_with_what_was_written_and_ends_with_the_addresses) {
    set_up();
    const char *out = run("toy.exe --all", 0).out;
    CHECK(bytes_start_with(bytes_of_string(out), bytes_of_string("Wrote toy_safe.exe\n")));
    CHECK(string_ends_like(out, "Note: Bring the cards.\nGlobals: other programs can read these "
                                "addresses\n  0x00402400  hits\n"));
}
