// Mods that are given beside a game, and files that were patched with a mod that is not given.
#include "tests/unit/several_games.h"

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
    memory_put_text("a.patch", "game toy\npatch a\nsummary A\nconflicts safe b");
    memory_put_text("b.patch", "game toy\npatch b\nsummary B");
    CHECK_CONTAINS(run("toy.exe a.patch", 0).out, "--all would add: extra, needy\n");
    const char *out = run("toy.exe a.patch b.patch --all -o all.exe", 0).out;
    CHECK_CONTAINS(out, "Patch 'b' was left out");
    CHECK(!strstr(out, "was not used"));
}

TEST(a_mod_of_which_nothing_is_chosen_gets_a_note) {
    set_up();
    memory_put_text("m/m.patch", "game toy\npatch m\nsummary M\nstring 1 Title");
    const char *note = "Note: The mod m was not used, because none of its patches was chosen. You "
                       "can add these with --with: m.\n";
    CHECK_CONTAINS(run("toy.exe --patches m -o a.exe", 0).out, note);
    CHECK_CONTAINS(run("toy.exe m --only safe -o a.exe", 0).out, note);
    CHECK(!strstr(run("toy.exe --patches m --with m -o b.exe", 0).out, "not used"));
    memory_put("ball.exe", ball);
    CHECK_CONTAINS(run("ball.exe m", 0).out, "none of its patches fits a game that was patched.\n");
    memory_put_text("h/h.patch", "game toy\npatch h helper\nsummary H");
    CHECK(!strstr(run("toy.exe --patches h -o a.exe", 0).out, "not used"));
}

// Patches the program with tables of its own, which later runs are not given.
static void patch_as_own_program(Bytes program, const char *output) {
    memory_put("mine.exe", program);
    memory_put("own/mine.build", bytes_of_string(memory_run("info --table mine.exe", 0).out));
    memory_put_text("own/m.patch", "game mine\npatch m default\nsummary M\nstring 1 A");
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
