// The state that the page and the window draw: what adds up, what lasts, and what is said.
#include "patcher/session/choices.h"
#include "patcher/session/given.h"
#include "patcher/session/steps.h"
#include "patcher/session/view.h"
#include "tests/support/pack.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

static Rig *rig;
static Session session;
static const Destination destination = {.out = "out/", .fallback = ""};

static void give(const char *path) {
    session_add(&session, (Strings){&path, 1}, NULL);
}

static void put_mod(const char *path, const char *lines) {
    memory_put_text(path, rig_join(rig, "game toy\npatch m\nsummary M\n", lines));
}

// The toy's tables are given as a mod, since none are built in here.
static void set_up(void) {
    rig = set_up_toy();
    session_open(&session);
    give("t");
}

static void tear_down(void) {
    session_close(&session);
    CHECK_EQ(memory_leaks(), 0);
}

static const char *all_of(Strings sentences) {
    return list_strings(&rig->context, sentences);
}

static bool has_ticks(const char *wanted) {
    Strings names = {0};
    for (EACH(const FoundGame, game, session.games)) {
        for (size_t i = 0; i < game->offered.count; i++) {
            if (is_ticked(&session, game, game->offered.items[i])) {
                APPEND(&rig->context, names, game->offered.items[i]->name);
            }
        }
    }
    return strings_equal(all_of(names), wanted);
}

static bool makes_the_same_as(const char *words) {
    run(rig_join(rig, words, " -o right.exe --force"), 0);
    return session_patch(&session, destination) &&
           bytes_equal(session.answer.outputs.files.items[0].contents, memory_get("right.exe"));
}

static void put_second_copy(const char *path) {
    memory_put(path, bytes_of(copy_string(&rig->context, rig->file), rig->file.size + 1));
}

TEST(things_that_are_given_one_after_another_add_up_and_each_can_be_removed) {
    set_up();
    CHECK_CONTAINS(all_of(session.notes),
                   "use one only if you trust its author., Now add the game itself.");
    memory_put("c/cards.dll", forge_cards(false));
    give("c/cards.dll");
    CHECK_EQ(session.problems.count, 0);
    give("toy.exe");
    give("toy.exe");
    CHECK_EQ(session.given.count, 3);
    CHECK_CONTAINS(describe_given(&rig->context, &session, &session.given.items[1]), "cards.dll");
    CHECK_CONTAINS(describe_given(&rig->context, &session, &session.given.items[2]), "Toy");
    CHECK(makes_the_same_as("toy.exe --all") && session.answer.outputs.files.count == 2);
    CHECK_CONTAINS(after_output_name(&session.answer.outputs.files.items[1]),
                   "Keep it beside the game, under that name.");
    session_remove(&session, 1, NULL);
    CHECK(makes_the_same_as("toy.exe --all") && session.answer.outputs.files.count == 1);
    CHECK_CONTAINS(all_of(session.answer.notes),
                   "Bring the cards., Windows may warn you that the new game is not signed");
    session_remove(&session, 0, NULL);
    CHECK(!session.games.count && session.problems.count);
    session_remove(&session, 0, NULL);
    CHECK(!session.given.count && !session.problems.count && !session.notes.count);
    tear_down();
}

// The toy's patch adds the import, so its two images are swapped to stand for one that removes it.
static OutputPlan plan_with_the_import_removed(Job *job) {
    CHECK(session_patch(&session, destination));
    *job = *session.answer.outputs.files.items[0].job;
    static Identity importing;
    importing = *job->original;
    importing.image = job->patched.image;
    job->patched.image = job->original->image;
    job->original = &importing;
    job->notes = (Strings){0};
    OutputPlan outputs = {0};
    CHECK(plan_patched_games(&session.step, &session.catalog, &session.inventory,
                             (Jobs){.items = &job, .count = 1}, destination, &outputs));
    return outputs;
}

TEST(a_dll_that_only_the_original_imports_is_copied_but_never_missed) {
    set_up();
    give("toy.exe");
    Job job;
    CHECK_EQ(plan_with_the_import_removed(&job).files.count, 1);
    CHECK_EQ(job.notes.count, 0);
    memory_put("c/cards.dll", forge_cards(false));
    give("c/cards.dll");
    CHECK_EQ(plan_with_the_import_removed(&job).files.count, 2);
    tear_down();
}

TEST(ticks_outlast_a_new_mod_and_another_version) {
    set_up();
    give("toy.exe");
    CHECK_CONTAINS(patch_button_label(&session), "Patch with everything");
    session_tick(&session, 0, "needy", false);
    put_mod("m.patch", "string 1 One");
    give("m.patch");
    CHECK(has_ticks("safe, extra, m"));
    put_second_copy("second.exe");
    give("second.exe");
    CHECK(session.games.items[0].version == 1 && has_ticks("safe, extra, m"));
    CHECK_CONTAINS(
        describe_version(&rig->context, &session, session.games.items[0].versions.items[1]),
        "A toy, an unlisted edition, from second.exe");
    Identity sample = {.label = {.game = "toy", .build = "other", .edition = "en"}};
    CHECK_CONTAINS(
        describe_version(&rig->context, &session, &(Candidate){.path = "s", .identity = &sample}),
        "Other (a sample, not a Windows build), edition en, from s");
    session_choose_version(&session, 0, 0);
    CHECK_CONTAINS(patch_button_label(&session), "Patch with my choice");
    CHECK(makes_the_same_as("toy.exe --patches m.patch --only safe,extra,m"));
    session_tick(&session, 0, "m", false);
    CHECK(session_patch(&session, destination));
    CHECK_CONTAINS(all_of(session.answer.notes), "The mod m.patch was not used");
    CHECK_CONTAINS(all_of(session.games.items[0].warnings),
                   "These patches do not fit this version: rare.");
    tear_down();
}

TEST(the_ticks_are_what_is_made_and_a_difference_is_told) {
    set_up();
    give("toy.exe");
    session_tick_default(&session);
    CHECK(has_ticks("safe") && makes_the_same_as("toy.exe"));
    CHECK_CONTAINS(describe_default(&rig->context, &session.games.items[0]),
                   "Default patch: Safe.");
    session_tick(&session, 0, "safe", false);
    CHECK(!session.answer.outputs.files.count && !session_patch(&session, destination));
    CHECK_CONTAINS(session.step.message, "Tick at least one patch.");
    CHECK_CONTAINS(all_of(session.answer.notes),
                   "Toy was left out, because none of its patches is ticked.");
    session_tick(&session, 0, "needy", true);
    CHECK(makes_the_same_as("toy.exe --only needy"));
    CHECK_CONTAINS(all_of(session.answer.notes),
                   "Toy also got these patches, because the ones you ticked need them: extra.");
    session_tick_all(&session, 0);
    CHECK(has_ticks("safe, extra, needy"));
    memory_put_text("t/safe.patch", "game toy\npatch safe\nsummary Safe");
    give("t");
    CHECK_CONTAINS(describe_default(&rig->context, &session.games.items[0]),
                   "This game has no default patch.");
    tear_down();
}

TEST(in_a_conflict_a_tick_from_the_start_gives_way_and_two_of_the_player_do_not) {
    set_up();
    put_mod("m.patch", "conflicts safe\nstring 1 One");
    give("m.patch");
    give("toy.exe");
    CHECK(makes_the_same_as("toy.exe m.patch --all --without safe"));
    CHECK_CONTAINS(all_of(session.answer.notes), "Patch 'safe' was left out");
    session_tick(&session, 0, "safe", true);
    CHECK(makes_the_same_as("toy.exe --all"));
    session_tick(&session, 0, "m", true);
    CHECK(!session_patch(&session, destination));
    CHECK_CONTAINS(session.step.message, "conflicts with 'safe'");
    tear_down();
}

TEST(how_to_play_has_the_keys_of_a_patch_or_else_a_mod_s_sentence) {
    set_up();
    put_mod("m.patch", "title \"My mod\"  H \"A hint\"  \"Ctrl+Z\" Undo\nhowto Unused");
    give("m.patch");
    give("toy.exe");
    if (CHECK(session_patch(&session, destination)) &&
        CHECK_EQ(session.answer.guides.items[0].controls.count, 3)) {
        const Control *controls = session.answer.guides.items[0].controls.items;
        CHECK(strings_equal(controls[0].press, "safe") &&
              strings_equal(controls[0].effect, "Play"));
        CHECK(strings_equal(controls[1].press, "H") && strings_equal(controls[1].effect, "A hint"));
    }
    CHECK_CONTAINS(title_of(find_choice(&session.catalog, "toy", "m")), "My mod");
    put_mod("m.patch", "title \"My mod\" H");
    give("m.patch");
    CHECK_CONTAINS(all_of(session.problems), "expected what the key does");
    tear_down();
}

TEST(a_newer_copy_of_a_mod_takes_the_place_of_the_older_unless_it_has_a_mistake) {
    set_up();
    put_mod("one/m.patch", "string 1 One");
    put_mod("two/deep/er/m.patch", "string 1 Two");
    put_mod("three/m.patch", "wirte");
    give("toy.exe");
    give("one");
    give("two");
    CHECK_CONTAINS(all_of(session.notes), "The newer copy of the mod has replaced one.");
    CHECK(session.given.count == 3 && !session.problems.count);
    give("three");
    CHECK_CONTAINS(session.problems.items[0],
                   "This mod cannot be used. Show its author this:\nthree/m.patch:4:1");
    CHECK_CONTAINS(describe_given(&rig->context, &session, &session.given.items[3]),
                   "a mod with a mistake");
    CHECK(makes_the_same_as("toy.exe --patches two --all"));
    put_mod("three/m.patch", "write nowhere 01");
    give("three");
    CHECK_CONTAINS(all_of(session.problems), "This mod cannot be used.");
    tear_down();
}

TEST(a_mod_may_come_before_the_one_that_it_builds_on) {
    set_up();
    put_mod("m.patch", "string 1 One");
    give("m.patch");
    give("t");
    give("toy.exe");
    CHECK(has_ticks("safe, extra, m, needy") && !session.problems.count);
    tear_down();
}

TEST(neither_a_mod_nor_a_missing_file_hides_why_a_game_is_refused) {
    set_up();
    memory_put_text("page.exe", "<html>");
    give("page.exe");
    give("gone.exe");
    CHECK_CONTAINS(all_of(session.problems), "cannot read gone.exe");
    CHECK_CONTAINS(all_of(session.problems), "page.exe is not supported. It is a saved web page");
    CHECK_CONTAINS(describe_given(&rig->context, &session, &session.given.items[1]), "not used");
    tear_down();
}

TEST(a_modded_file_warns_that_its_mod_is_missing_and_says_what_went) {
    set_up();
    put_mod("m.patch", "string 1 One");
    run("toy.exe m.patch -o modded.exe", 0);
    give("modded.exe");
    CHECK(has_ticks("safe") && session_patch(&session, destination));
    CHECK_CONTAINS(all_of(session.games.items[0].warnings),
                   "This file has the patch \"m\", from a mod that is not here. Add that mod too");
    CHECK_CONTAINS(all_of(session.answer.notes), "The new Toy no longer has: m.");
    give("m.patch");
    CHECK(has_ticks("safe, m") && !strstr(all_of(session.games.items[0].warnings), "not here"));
    tear_down();
}

TEST(patched_games_in_a_zip_are_verified_and_each_reverts_to_a_name_of_its_own) {
    set_up();
    CHECK(!session_revert(&session, destination));
    CHECK_CONTAINS(session.step.message, "There is nothing to revert.");
    put_second_copy("second.exe");
    run("toy.exe -o a.exe", 0);
    run("second.exe -o b.exe", 0);
    Bytes cut = bytes_limit(memory_get("a.exe"), rig->file.size);
    const Packed *files = FILES({"a", memory_get("a.exe")}, {"b", memory_get("b.exe")}, {"c", cut});
    memory_put("z.zip", forged_bytes(pack_zip(&rig->context, files, (ZipStyle){0})));
    give("z.zip");
    CHECK_CONTAINS(describe_given(&rig->context, &session, &session.given.items[1]),
                   "Toy, a damaged game");
    session_verify(&session);
    CHECK_CONTAINS(
        all_of(session.answer.notes),
        "z.zip/b is intact. Its patches are: safe., z.zip/c has been changed or damaged");
    CHECK(session.answer.is_bad && session_revert(&session, destination));
    const Output *outputs = session.answer.outputs.files.items;
    CHECK(bytes_equal(outputs[0].contents, rig->file) &&
          bytes_equal(outputs[1].contents, memory_get("second.exe")));
    CHECK_CONTAINS(after_output_name(outputs), ", which is the original again.");
    CHECK_CONTAINS(all_of(session.answer.notes),
                   "toy_original.exe is from z.zip/a., toy_original_2.exe is from z.zip/b., "
                   "z.zip/c is too damaged to give its original back.");
    tear_down();
}

TEST(a_copy_that_cannot_be_patched_does_not_hide_one_that_can) {
    set_up();
    run("toy.exe -o a.exe", 0);
    memory_put("b.exe", rig->file);
    give("b.exe");
    // As a file would be that a later release has made from a build that this one does not know.
    give("a.exe");
    session.given.items[2].found.candidates.items[0].identity->original =
        bytes_of_string("unknown");
    make_view(&session);
    CHECK_CONTAINS(all_of(session.problems), "a.exe is not supported.");
    CHECK(makes_the_same_as("b.exe --all"));
    tear_down();
}

static bool stop_at_the_game(Watcher *watcher, const char *input, const char *member) {
    (void)watcher;
    return !strings_equal(input, "f") || !strings_equal(member, "a/toy.exe");
}

TEST(a_search_can_be_stopped_and_the_session_goes_on) {
    set_up();
    memory_put("f/a/toy.exe", rig->file);
    session_add(&session, (Strings){(const char *[]){"f"}, 1}, &(Watcher){stop_at_the_game});
    CHECK_CONTAINS(all_of(session.problems), "The search was stopped.");
    CHECK_EQ(session.games.count, 0);
    give("f");
    CHECK(session.games.count == 1 && !session.problems.count);
    tear_down();
}

TEST(the_image_that_a_cue_sheet_names_may_be_given_after_it) {
    set_up();
    memory_put_text("a.cue", "FILE a.bin BINARY\nTRACK 01 MODE1/2048");
    give("a.cue");
    CHECK_CONTAINS(all_of(session.problems), "is not beside it");
    memory_put("a.bin",
               forged_bytes(pack_disc(&rig->context, FILES({"TOY.EXE", rig->file}), false)));
    give("a.bin");
    CHECK(session.games.count == 1 && !session.problems.count &&
          !strstr(all_of(session.notes), "a.cue"));
    tear_down();
}

// Returns how many calls of the system it has made.
static long patch_with_failure(long failing_call) {
    memory_fail_call(failing_call);
    session_open(&session);
    give("t");
    give("toy.exe");
    bool is_made = !session_failure(&session) && session_patch(&session, destination);
    CHECK(!is_made || session.problems.count ||
          bytes_equal(session.answer.outputs.files.items[0].contents, memory_get("right.exe")));
    CHECK(is_made || failing_call);
    tear_down();
    return memory_fail_call(0);
}

TEST(a_session_makes_the_right_file_or_none_whichever_call_fails) {
    rig = set_up_toy();
    run("toy.exe --all -o right.exe", 0);
    long calls = patch_with_failure(0);
    for (long call = 1; call <= calls; call += 3) {
        patch_with_failure(call);
    }
}
