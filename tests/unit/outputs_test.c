// The plan of a command's outputs: which may share a file, what is foreseen, and what a failure
// says. tests/cli/outputs_test.sh has the cases that need real links and permissions.
#include "tests/support/pack.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;

// The command is wrong usage with --force and in a dry run alike, and adds no file.
static void check_clash(const char *words, const char *message) {
    size_t files = memory_file_count();
    CHECK_CONTAINS(run(rig_join(rig, "--force ", words), 2).errors, message);
    CHECK_CONTAINS(run(rig_join(rig, "--force --dry-run ", words), 2).errors, message);
    CHECK_EQ(memory_file_count(), files);
    CHECK(bytes_equal(memory_get("toy.exe"), rig->file));
}

// The real run fails and adds no file, and a dry run says so in the same words.
static void check_foreseen(const char *words, const char *message) {
    size_t files = memory_file_count();
    CHECK_CONTAINS(run(words, 5).errors, message);
    CHECK_CONTAINS(run(rig_join(rig, "--dry-run ", words), 0).out,
                   rig_join(rig, "The real run would be refused: ", message));
    CHECK_EQ(memory_file_count(), files);
}

TEST(a_game_and_its_map_never_share_a_file_by_any_spelling) {
    rig = set_up_toy();
    check_clash(
        "toy.exe -o a.exe --map ./a.exe",
        "a.exe and ./a.exe are two outputs, but name one file. Name another place with --map.");
    check_clash("toy.exe -o a.exe --map A.EXE", "name one file");
    check_clash("toy.exe --map toy_safe.exe", "name one file");
    check_clash("toy.exe -o new/ --map new/.//toy_safe.exe", "name one file");
    check_clash("toy.exe -o new/deep/ --map new/deep/../deep/toy_safe.exe", "name one file");
    check_clash("toy.exe -o new/deep/ --map new",
                "new cannot be both a file and the folder of another output.");
    CHECK_CONTAINS(run("toy.exe -o a.exe --map a.exe --dry-run --json", 2).out,
                   "\"reason\": \"a.exe and a.exe are two outputs, but name one file.\",");
}

TEST(files_of_one_name_in_different_folders_do_not_clash) {
    rig = set_up_toy();
    run("toy.exe -o new/ --map toy_safe.exe", 0);
    run("toy.exe -o other/ --map other/toy.exe", 0);
    run("toy.exe -o t/a.exe --map a.exe", 0);
}

TEST(a_map_never_replaces_an_input) {
    rig = set_up_toy();
    memory_put("disc/I386/toy.exe", rig->file);
    memory_put_text("notes.txt", "Notes");
    memory_put_text("t/a.bin", "data");
    memory_put_text("t/r.patch", "game toy\npatch r\nsummary R\nresource rcdata 1 a.bin");
    const Packed *mod = FILES({"z.patch", bytes_of_string("game toy\npatch z\nsummary Z")});
    memory_put("mod.zip", forged_bytes(pack_zip(&rig->context, mod, (ZipStyle){0})));
    check_clash("toy.exe --map toy.exe", "toy.exe would replace the input toy.exe.");
    check_clash("toy.exe -o new/ --map new/../toy.exe", "would replace the input toy.exe.");
    check_clash("toy.exe notes.txt --map ./notes.txt", "would replace the input notes.txt.");
    check_clash("disc --map disc/I386/toy.exe", "would replace the input disc/I386/toy.exe.");
    check_clash("toy.exe --map t/safe.patch", "would replace the input t/safe.patch.");
    check_clash("toy.exe --map t/a.bin", "would replace the input t/a.bin.");
    check_clash("toy.exe --patches mod.zip --map mod.zip", "would replace the input mod.zip.");
}

TEST(diff_never_writes_over_an_input_but_may_renew_a_table_in_a_mods_folder) {
    rig = set_up_toy();
    Bytes edits = bytes_of_string(">toy.exe\n00001168:01->FF");
    memory_put("b.1337", edits);
    memory_put("edits.patch", edits);
    memory_put("original.patch", rig->file);
    CHECK_CONTAINS(
        run("diff toy.exe edits.patch -o ./edits.patch --force", 2).errors,
        "./edits.patch would replace the input edits.patch. Name another place with -o.");
    CHECK_CONTAINS(run("diff original.patch b.1337 -o original.patch --force", 2).errors,
                   "would replace the input original.patch");
    CHECK_CONTAINS(
        run("diff toy.exe b.1337 --patches t/rare.patch -o t/rare.patch --force", 2).errors,
        "would replace the input t/rare.patch");
    CHECK(bytes_equal(memory_get("edits.patch"), edits));
    CHECK(bytes_equal(memory_get("original.patch"), rig->file));
    CHECK_CONTAINS(run("diff toy.exe b.1337 -o t/rare.patch --force", 0).out, "Wrote t/rare.patch");
}

TEST(every_output_is_checked_before_any_is_written_and_in_a_dry_run) {
    rig = set_up_toy();
    memory_put_text("read-only/file", "x");
    memory_put_text("m.txt", "mine");
    check_foreseen("toy.exe -o read-only/new/deep/",
                   "cannot write read-only/new/deep/toy_safe.exe: it is read-only.");
    check_foreseen("toy.exe -o new/ --map read-only/m.txt",
                   "cannot write read-only/m.txt: it is read-only. Name another place with --map.");
    check_foreseen("toy.exe -o new/ --map t", "cannot write t: it is a directory.");
    check_foreseen("toy.exe --map m.txt/m",
                   "cannot write m.txt/m: a part of its path is not a folder.");
    check_foreseen("toy.exe -o m.txt/new/",
                   "cannot make the folder m.txt/new/: a part of its path");
    check_foreseen("toy.exe -o /a.exe", "cannot write /a.exe: there is no such drive.");
    check_foreseen("toy.exe --map m.txt",
                   "m.txt exists, with other contents. Choose another name with --map, or replace");
    CHECK_CONTAINS(run("new toy read-only/mine", 5).errors,
                   "it is read-only. Choose another NAME.");
}

TEST(a_run_that_fails_halfway_names_the_files_that_it_wrote) {
    rig = set_up_toy();
    Run result = run("toy.exe --map full.txt --json", 5);
    CHECK_CONTAINS(result.errors, "Nothing has changed there. Before that, the run wrote "
                                  "toy_safe.exe. Name another place with --map.\n");
    CHECK_CONTAINS(
        result.out,
        "the run wrote toy_safe.exe.\",\n  \"files_written\": [\n    \"toy_safe.exe\"\n  ]");
    // This time the game is right already, and is left alone.
    CHECK(!strstr(run("toy.exe --map full.txt", 5).errors, "toy_safe.exe"));
}

TEST(whichever_call_fails_the_error_names_exactly_the_files_that_were_written) {
    static const char *const paths[] = {"d/toy_safe.exe", "d/m.txt"};
    const char *command = "--patches t toy.exe -o d/ --map d/m.txt --json";
    rig = set_up_toy();
    long calls = memory_run(command, 0).calls;
    bool has_named_both = false;
    for (long call = 1; call <= calls; call++) {
        memory_remove(paths[0]);
        memory_remove(paths[1]);
        Run result = memory_run(command, call);
        const char *list = strstr(result.errors, "Before that");
        for (size_t i = 0; result.status && i < COUNT_OF(paths); i++) {
            CHECK_EQ(list && strstr(list, paths[i]), memory_get(paths[i]).size != 0);
        }
        has_named_both |= list && strstr(list, "wrote d/toy_safe.exe, d/m.txt.");
    }
    CHECK(has_named_both);
}

TEST(a_second_spelling_that_only_the_file_system_knows_loses_no_output) {
    rig = set_up_toy();
    run("toy.exe -o right.exe", 0);
    CHECK_CONTAINS(
        run("toy.exe -o a.exe --map a.exe~ --force", 5).errors,
        "a.exe~ exists: patcher made it earlier, with safe. Before that, the run wrote a.exe.");
    CHECK(bytes_equal(memory_get("a.exe"), memory_get("right.exe")));
}
