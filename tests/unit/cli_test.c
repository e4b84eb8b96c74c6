// The command line, on a system in memory: choices, names, reports, and failure at every call.
#include "patcher/front/outputs.h"
#include "patcher/front/paths.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;

static void set_up(void) {
    rig = set_up_toy();
}

TEST(a_record_within_a_record_is_refused) {
    set_up();
    run("toy.exe", 0);
    CHECK(rig_use(rig, memory_get("toy_safe.exe")));
    PeEdit edit;
    Label label = {.game = "toy", .build = "own"};
    Bytes twice = {0};
    pe_edit_open(&edit, &rig->context, &rig->image);
    CHECK(pe_edit_close(&edit) && record_write(&edit, &label, sha256(rig->file), &twice));
    memory_put("twice.exe", twice);
    CHECK_CONTAINS(run("twice.exe", 3).errors, "one undo record within another");
}

TEST(patch_verify_and_revert_use_their_default_names) {
    set_up();
    CHECK_CONTAINS(
        run("toy.exe", 0).out,
        "Wrote toy_safe.exe\n"
        "toy.exe: Toy, build own (A toy); the code is verified, but the edition is unlisted\n"
        "Patches: safe\n--all would add: extra, needy\n");
    CHECK_CONTAINS(run("verify toy_safe.exe", 0).out, "toy_safe.exe: intact.");
    CHECK_CONTAINS(run("revert toy_safe.exe", 0).out,
                   "Wrote toy_safe_original.exe, which has the original's SHA-256");
    CHECK(bytes_equal(memory_get("toy_safe_original.exe"), rig->file));
    CHECK_CONTAINS(run("toy.exe --only extra", 0).out, "Wrote toy_plus.exe");
}

TEST(verify_and_revert_need_no_tables) {
    set_up();
    run("toy.exe --all -o p.exe", 0);
    CHECK_EQ(memory_run("verify p.exe", 0).status, 0);
    CHECK_CONTAINS(memory_run("info p.exe --json", 0).out, "\"hits\": \"0x00402400\"");
    CHECK_CONTAINS(memory_run("revert p.exe -o back.exe --json", 0).out,
                   "\"output\": \"back.exe\"");
    CHECK(bytes_equal(memory_get("back.exe"), rig->file));
}

TEST(choices_add_replace_and_subtract) {
    static const char *const cases[][2] = {
        {"--with extra", "Patches: extra, safe\n"},
        {"--only=extra", "Patches: extra\n"},
        {"--only EXTRA --game TOY --build Own", "Patches: extra\n"},
        {"--only needy", "Patches: extra, needy\n"},
        {"--only extra --with safe,safe,", "Patches: extra, safe\n"},
        {"--all",
         "Patches: extra, needy, safe\nSkipped, because this build cannot have them: rare\n"},
        {"--all --without needy --without safe", "Patches: extra\n"},
    };
    set_up();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_CONTAINS(run(rig_join(rig, "--dry-run toy.exe ", cases[i][0]), 0).out, cases[i][1]);
    }
    CHECK_EQ(memory_file_count(), rig->sources.count + 1);
}

TEST(wrong_usage_is_status_2_and_writes_nothing) {
    static const char *const cases[][2] = {
        {"toy.exe --with nope", "there is no patch 'nope' for this game. 'patcher list toy'"},
        {"toy.exe --without aid", "there is no patch 'aid'"},
        {"toy.exe --with rare", "patch 'rare' is unavailable on build own, which lacks 'far'"},
        {"toy.exe --without safe", "no patch to apply"},
        {"toy.exe --with needy --without extra", "another chosen patch needs 'extra'"},
        {"toy.exe --all --only safe", "--all and --only contradict each other"},
        {"info toy.exe --table --json", "--table and --json contradict"},
        {"toy.exe --frobnicate", "unknown option '--frobnicate'"},
        {"toy.exe --force=yes", "unknown option"},
        {"toy.exe -o", "--output needs a value"},
        {"toy.exe -o a -o b", "-o is given twice"},
        {"toy.exe --with ,", "--with needs the name of a patch"},
        {"verify toy.exe --force", "--force does not go with 'patcher verify'"},
        {"revert", "no file is given"},
        {"verfy toy.exe", "there is no command or file 'verfy'. Did you mean 'verify'?"},
        {"revert a b", "'b' is one name too many after 'a'. An output follows -o."},
        {"toy.exe new.exe",
         "there is no file 'new.exe'. If that is to be the output, put -o before it."},
        {"toy.exe -o --force", "--output needs a value"},
        {"toy.exe --froce", "unknown option '--froce'. Did you mean '--force'?"},
        {"toy.exe --with etxra", "no patch 'etxra' for this game. Did you mean 'extra'?"},
        {"toy.exe --game tyo", "there is no game 'tyo'. Did you mean 'toy'?"},
        {"list chess", "there is no game 'chess'"},
        {"list --patches notes", "notes holds no tables"},
    };
    set_up();
    memory_put_text("notes/my.patch.txt", "game toy");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_CONTAINS(run(cases[i][0], 2).errors, cases[i][1]);
    }
    CHECK_EQ(memory_file_count(), rig->sources.count + 2);
    CHECK_CONTAINS(memory_run("", 0).errors, "patcher revert FILE");
}

static void put_patch(const char *folder, const char *name, const char *lines) {
    const char *heading = format_string(&rig->context, "game toy\npatch %s\nsummary s\n", name);
    memory_put(format_string(&rig->context, "%s/%s.patch", folder, name),
               bytes_of_string(rig_join(rig, heading, lines)));
}

TEST(a_patch_that_fits_no_build_is_an_error_once_wanted_in_the_words_of_this_build) {
    set_up();
    put_patch("t", "typo", "write btyes 00");
    CHECK_CONTAINS(run("toy.exe --with typo", 2).errors,
                   "typo.patch:4:7: 'btyes' is unknown on build own");
    CHECK_CONTAINS(run("toy.exe --all", 2).errors, "'btyes' is unknown on build own");
    CHECK_CONTAINS(run("toy.exe --all --without typo", 0).out, "Patches: extra, needy, safe");
}

TEST(a_bad_line_in_a_patch_that_is_not_chosen_stops_nothing) {
    static const char *const lines[] = {"on own symbol far 0x4020080",
                                        "on own site bytes bytes 0x401000 ffffffff",
                                        "on own reserve hits 0x1 int32",
                                        "on own site s entry 0x401180 90",
                                        "on nowhere const c 1",
                                        "on own site",
                                        "frobnicate"};
    set_up();
    run("toy.exe -o right.exe", 0);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        put_patch("t", "bad", lines[i]);
        run("toy.exe -o out.exe --force", 0);
        CHECK(bytes_equal(memory_get("out.exe"), memory_get("right.exe")));
        CHECK_CONTAINS(run("toy.exe --with bad --dry-run", 2).errors, "t/bad.patch:4:");
    }
    CHECK_CONTAINS(
        run("toy.exe --dry-run", 0).out,
        "Note: Patch 'bad' was not chosen, and has a mistake: t/bad.patch:4:1: expected");
}

TEST(list_reports_each_broken_patch_once_and_goes_on) {
    set_up();
    put_patch("t", "typo", "write btyes 00");
    put_patch("t", "bad", "frobnicate");
    memory_put_text("t/nameless.patch", "game toy");
    Run listing = run("list", 2);
    CHECK_CONTAINS(listing.out, "patches: extra, needy, safe\n                 unavailable: rare\n"
                                "                 broken: bad, typo\n");
    CHECK_CONTAINS(listing.out, "Other languages");
    static const char *const faults[] = {"t/nameless.patch:1", "t/bad.patch:4", "t/typo.patch:4"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *first = strstr(listing.errors, faults[i]);
        CHECK(first && !strstr(first + 1, faults[i]));
    }
    CHECK_CONTAINS(run("list --json", 2).out,
                   "\"error\": \"t/nameless.patch:1:1: this table needs");
}

TEST(a_table_is_read_however_deep_and_once_however_often_its_folder_is_named) {
    set_up();
    put_patch("t/1/2/3/4/5/6", "deep", "write bytes 01010101");
    CHECK_CONTAINS(run("toy.exe --only deep --patches ./t/ --patches t/1/2", 0).out,
                   "Patches: deep");
    const char *folder = "t";
    for (int depth = 0; depth < 32; depth++) {
        folder = rig_join(rig, folder, "/d");
    }
    put_patch(folder, "deepest", "write bytes 02020202");
    CHECK_CONTAINS(run("list", 0).out, "deepest");
    put_patch(rig_join(rig, folder, "/d"), "deeper", "");
    CHECK_CONTAINS(run("list", 2).errors, "/d is more than 32 folders deep");
}

TEST(the_order_of_names_and_a_patched_input_do_not_change_the_result) {
    set_up();
    run("toy.exe --only safe,extra -o a.exe", 0);
    run("-o b.exe --only extra --only safe -- toy.exe", 0);
    run("toy.exe -o first.exe --only needy", 0);
    run("first.exe --with extra -o c.exe", 0);
    CHECK(bytes_equal(memory_get("a.exe"), memory_get("b.exe")));
    CHECK(bytes_equal(memory_get("a.exe"), memory_get("c.exe")));
}

TEST(dry_run_shows_each_edit_with_old_and_new_bytes) {
    set_up();
    const char *out = run("toy.exe --dry-run", 0).out;
    CHECK_CONTAINS(out,
                   "  0x00401168  safe: write bytes\n    old  01 02 03 04\n    new  0a 0b 0c 0d\n");
    CHECK_CONTAINS(out, "patcher: mark of a patched file");
    CHECK_CONTAINS(out, "would end the file.\n");
    CHECK_CONTAINS(out, "Would write toy_safe.exe\n");
    CHECK_CONTAINS(run("toy.exe --dry-run --json --all", 0).out, "\"old\": \"01020304\"");
    CHECK_CONTAINS(run("toy.exe --dry-run --all", 0).out, "address of data directory 1");
}

TEST(each_state_has_its_status) {
    set_up();
    run("toy.exe -o good.exe", 0);
    Bytes good = memory_get("good.exe");
    memory_put("cut.exe", bytes_limit(good, good.size - 1));
    memory_put("long.exe", bytes_of(good.data, good.size + 1));
    memory_put_text("text", "hello");
    CHECK_CONTAINS(run("verify toy.exe", 4).errors, "toy.exe is an unpatched original");
    run("revert toy.exe", 4);
    CHECK_CONTAINS(run("verify cut.exe", 1).errors, "changed or damaged since it was patched");
    CHECK_CONTAINS(run("revert cut.exe", 1).errors, "Patch an untouched original again");
    CHECK_CONTAINS(run("long.exe", 1).errors,
                   "You can still get the original back from it. 'patcher revert' does that.");
    CHECK_CONTAINS(run("revert long.exe", 0).out,
                   "the file was damaged, but the original could still be recovered");
    CHECK_CONTAINS(run("info cut.exe --json", 1).out, "\"state\": \"damaged\"");
    CHECK_CONTAINS(run("info text --json", 3).out, "\"state\": \"unsupported\"");
    CHECK_CONTAINS(run("text", 3).errors, "text is not supported. It is");
    CHECK_CONTAINS(run("info --table good.exe", 2).errors,
                   "good.exe is patched, and a build table describes an original");
    CHECK_CONTAINS(run("verify missing text good.exe cut.exe toy.exe", 1).out, "good.exe: intact");
    CHECK_CONTAINS(run("verify missing good.exe --json", 5).out, "\"state\": null");
}

TEST(files_that_cannot_be_used_are_status_5_and_huge_ones_are_not_read) {
    set_up();
    memory_fake("fifo", OS_OTHER, 0);
    memory_fake("huge", OS_FILE, (256 << 20) + 1);
    memory_put_text("taken.exe", "mine");
    CHECK_CONTAINS(run("missing", 5).errors, "cannot read missing: there is no such file");
    CHECK_CONTAINS(run("verify t", 5).errors, "it is a directory");
    CHECK_CONTAINS(run("toy.exe -o fifo --force", 5).errors,
                   "cannot write fifo: it is not a regular file");
    CHECK_CONTAINS(run("huge", 3).errors, "over 256 MiB");
    CHECK_CONTAINS(run("verify huge", 3).errors, "over 256 MiB");
    CHECK_CONTAINS(run("info huge --json", 3).out, "\"state\": \"unsupported\"");
    CHECK_CONTAINS(run("list --patches missing", 5).errors,
                   "cannot read missing: there is no such file");
    CHECK_CONTAINS(run("toy.exe -o taken.exe", 5).errors, "taken.exe exists, with other contents");
    CHECK_EQ(memory_get("taken.exe").size, 4);
    run("toy.exe -o taken.exe --force", 0);
    run("toy.exe -o taken.exe", 0);
    Output big = {.path = "big.exe", .contents = bytes_of("", (256 << 20) + 1)};
    OutputFault fault;
    CHECK(!check_outputs(&rig->context, &(OutputPlan){.files = {&big, 1}}, &fault));
    CHECK_CONTAINS(rig->context.message, "too large to revert");
}

TEST(a_default_name_never_looks_like_an_installer) {
    static const char *const cases[][2] = {
        {"TOY.EXE", "TOY_safe.exe"},     {"toy", "toy_safe.exe"},
        {"toy.v2", "toy.v2_safe.exe"},   {"Unpatched.exe", "game_safe.exe"},
        {"UPDATE.exe", "game_safe.exe"},
    };
    set_up();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(strings_equal(output_name(&rig->context, cases[i][0], "game", "safe", false),
                            cases[i][1]));
    }
    CHECK(strings_equal(output_name(&rig->context, "setup.exe", "../x", "patched", false),
                        "game_plus.exe"));
    CHECK(
        strings_equal(output_name(&rig->context, "a.b.CPL", "game", "plus", true), "a.b_plus.CPL"));
    CHECK_CONTAINS(run("toy.exe -o patched.exe", 0).out,
                   "Note: Windows asks for administrator rights");
}

TEST(a_companion_is_mentioned_only_while_it_is_missing) {
    set_up();
    CHECK_CONTAINS(run("toy.exe --all -o d/a.exe", 0).out, "Note: Bring the cards.");
    CHECK(!strstr(run("toy.exe -o d/b.exe", 0).out, "cards"));
    memory_put("d/CARDS.DLL", forged_bytes(forge_image(&rig->context, (Blueprint){.wide = true})));
    CHECK_CONTAINS(run("toy.exe --all -o d/a.exe", 0).out,
                   "Bring the cards. The one that is there is not for this game's processor, x86.");
    memory_put("d/CARDS.DLL", rig->file);
    CHECK(!strstr(run("toy.exe --all -o d/a.exe", 0).out, "cards"));
}

TEST(list_shows_which_build_has_which_patch) {
    set_up();
    const char *out = run("list toy", 0).out;
    CHECK_CONTAINS(out, "A toy\n                 editions: none is listed, so the file is");
    CHECK_CONTAINS(out, "recognised by its code\n"
                        "                 patches: extra, needy, safe\n"
                        "                 unavailable: rare\n");
    CHECK_CONTAINS(out, "Other [a sample, not a Windows build]");
    CHECK_CONTAINS(out, "Other languages of a listed build work too");
    CHECK(!strstr(out, "aid"));
    CHECK_CONTAINS(run("list --json", 0).out, "\"unavailable\": [\n            \"rare\"\n");
    CHECK_CONTAINS(run("help", 0).out, "Exit status");
    CHECK_CONTAINS(run("/?", 0).out, "Exit status");
    CHECK_CONTAINS(run("--version", 0).out, "patcher 1.");
    CHECK_CONTAINS(run("info --help --json", 0).out, "\"help\": \"Patches");
}

TEST(info_prints_a_table_that_identifies_the_file) {
    set_up();
    Run unknown = memory_run("info toy.exe", 0);
    CHECK_EQ(unknown.status, 3);
    CHECK_CONTAINS(unknown.out, "For a build table:\n  game     toy\n");
    CHECK_CONTAINS(unknown.out, "# cave   code 0x004011b0 80");
    CHECK_CONTAINS(unknown.out, "512 at file offset 0x400");
    memory_put("new/toy.build", bytes_of_string(memory_run("info --table toy.exe", 0).out));
    CHECK_CONTAINS(memory_run("info toy.exe --patches new/", 0).out,
                   "toy, build own (My own build), edition en");
}

TEST(text_from_a_file_puts_no_control_code_in_any_output) {
    static const char *const commands[] = {"info toy.exe", "info toy.exe --json", "toy.exe",
                                           "info --table toy.exe", "verify \x1b[31m\r --json"};
    set_up();
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Run result = memory_run(commands[i], 0);
        CHECK(!strpbrk(result.out, "\x1b\a\r\xff") && !strpbrk(result.errors, "\x1b\a\r\xff"));
    }
    CHECK_CONTAINS(memory_run("info toy.exe --json", 0).out,
                   "\"description\": \"A \\\"toy\\\"\\u001b[2J\\\\\",");
}

TEST(a_failure_of_any_allocation_or_system_call_loses_nothing) {
    set_up();
    run("toy.exe --all -o right.exe", 0);
    const char *errors =
        check_every_failure("--patches t toy.exe --all -o out.exe --force", "right.exe");
    CHECK_CONTAINS(errors, "out of memory");
    CHECK_CONTAINS(errors, "cannot write out.exe: injected. Nothing has changed");
    CHECK_CONTAINS(errors, "cannot write to standard output");
    check_every_failure("--patches t right.exe --all -o out.exe --force --json", "right.exe");
    check_every_failure("revert right.exe -o out.exe --force", "toy.exe");
    check_every_failure("verify right.exe right.exe --json", NULL);
    check_every_failure("--patches t info toy.exe", NULL);
    check_every_failure("--patches t list", NULL);
}
