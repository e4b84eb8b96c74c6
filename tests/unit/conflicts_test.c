// Patches that cannot be in one game: `conflicts` lines, two skins, and sites that overlap.
#include "tests/unit/linking.h"

#define NAMES(...) \
    ((Strings){(const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))})

static void add_helper(const char *name, const char *lines) {
    const char *heading =
        format_string(&rig->context, "game toy\npatch %s helper\nsummary A test\n", name);
    rig_add_text(rig, rig_join(rig, name, ".patch"), rig_join(rig, heading, lines));
}

static void check_gives(Choice choice, const char *patches) {
    if (CHECK(rig_apply(rig, choice))) {
        const char *got = list_strings(&rig->context, rig->patched.label.patches);
        CHECK_CONTAINS(got, patches);
        CHECK_CONTAINS(patches, got);
    }
}

static void check_fails(Choice choice, const char *error) {
    CHECK(!rig_apply(rig, choice));
    CHECK_EQ(rig->context.status, STATUS_USAGE);
    CHECK_CONTAINS(take_error(&rig->context), error);
}

static void start_lives(void) {
    start((Blueprint){0}, "");
    rig_add_text(rig, "safe.patch", "game toy\npatch safe default\nsummary Safe");
    rig_add_patch(rig, "safer", "needs safe");
    rig_add_patch(rig, "lives", "conflicts safe");
    rig_add_patch(rig, "zoom", "");
}

TEST(a_patch_leaves_out_those_that_it_conflicts_with_and_those_that_need_them) {
    start_lives();
    check_gives((Choice){.with = NAMES("lives")}, "lives");
    CHECK_CONTAINS(notes(), "Patch 'safe' was left out, because it conflicts with 'lives'.");
    check_gives((Choice){.all = true}, "lives, zoom");
    CHECK_CONTAINS(notes(), "Patch 'safer' was left out, because it needs 'safe'.");
    CHECK_EQ(rig->patched.chosen.displaced.count, 2);
    check_gives((Choice){.preselected = NAMES("lives", "safe", "zoom")}, "lives, zoom");
    check_gives((Choice){.preselected = NAMES("zoom")}, "zoom");
    check_gives((Choice){.with = NAMES("zoom")}, "safe, zoom");
    CHECK_EQ(rig->patched.notes.count, 0);
}

TEST(a_named_patch_wins_a_conflict_and_two_named_ones_are_an_error) {
    start_lives();
    check_gives((Choice){.all = true, .with = NAMES("safer")}, "safe, safer, zoom");
    CHECK_CONTAINS(notes(), "Patch 'lives' was left out, because it conflicts with 'safe'.");
    check_fails((Choice){.only = NAMES("lives", "safer")},
                "patch 'lives' conflicts with 'safe'. Leave out lives, or else leave out safe, "
                "safer.");
}

TEST(a_conflict_with_a_helper_is_one_with_the_patches_that_need_it) {
    start((Blueprint){0}, "");
    add_helper("aid", "");
    rig_add_patch(rig, "a", "needs aid");
    rig_add_patch(rig, "b", "needs aid");
    rig_add_patch(rig, "m", "conflicts aid absent");
    check_gives((Choice){.all = true}, "m");
    CHECK_CONTAINS(notes(),
                   "Patch 'm' conflicts with 'absent', but there is no patch of that name.");
    check_gives((Choice){.all = true, .with = NAMES("b")}, "a, b");
    CHECK_CONTAINS(notes(), "it conflicts with 'a, b'");
    rig_add_patch(rig, "n", "needs a m");
    check_fails((Choice){.only = NAMES("n")},
                "m.patch:4:11: one patch needs both this patch and the one that it conflicts with");
}

TEST(of_several_skins_the_first_by_name_stays_unless_another_is_named) {
    start((Blueprint){0}, "");
    rig_add_text(rig, "file", "bytes");
    rig_add_patch(rig, "blue", "resource rcdata 1 file");
    rig_add_patch(rig, "dark", "string 1 x\nresource rcdata 1 file");
    rig_add_patch(rig, "pink", "resource rcdata 1 file");
    check_gives((Choice){.all = true}, "blue");
    CHECK_CONTAINS(notes(), "Patch 'pink' was left out, because 'blue' sets rcdata 1 too.");
    check_gives((Choice){.all = true, .with = NAMES("dark")}, "dark");
    check_fails((Choice){.only = NAMES("dark", "pink")}, "patch 'dark' sets rcdata 1 too");
    rig->sources.items[2].is_built_in = true; // blue.patch
    APPEND(&rig->context, rig->sources, (Source){"file", bytes_of_string("ours"), true});
    check_gives((Choice){.all = true}, "dark");
}

TEST(an_overlap_names_every_patch_that_a_user_would_have_to_leave_out) {
    start((Blueprint){0}, "");
    Part part = function("aid", 1, "next_aid");
    rig_add_object(rig, "aid.o", &part, 1);
    add_helper("aid", "payload aid.o\nwrap call aid");
    rig_add_patch(rig, "a", "needs aid");
    rig_add_patch(rig, "b", "needs a");
    add_wrapper("c", 2, "wrap call c");
    add_wrapper("d", 3, "wrap jump d");
    add_wrapper("innocent", 4, "wrap pointer innocent");
    const char *lines = "write one 00\nwrite two 00\nwrite three 00\n";
    static const uint32_t places[] = {FORGED_CALL + 1, FORGED_CALL + 3, FORGED_JUMP + 1};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *name = (const char *[]){"one", "two", "three"}[i];
        lines = rig_join(rig, rig_join(rig, lines, "on own "),
                         rig_site(rig, name, "bytes", places[i], 1));
    }
    rig_add_patch(rig, "m", lines);
    check_fails((Choice){.all = true}, "two edits overlap at 0x00401141: wrap call (aid) and write "
                                       "one (m). Leave out m, or else leave out a, b, c, d.");
    check_gives((Choice){.all = true, .without = NAMES("a", "b", "c", "d")}, "innocent, m");
    rig_add_patch(rig, "n", "needs m a");
    check_fails((Choice){.only = NAMES("n")},
                "Patch 'n' brings both edits with it, so change one of them.");
}
