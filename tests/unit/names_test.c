// Patches keep to themselves: which name each one sees, and what a patch that is not in can change.
#include "tests/unit/linking.h"

enum { GAME_VARIABLE = 0x2008 };

// Makes the tables and objects so far the built-in ones.
static void ship(void) {
    for (EACH(Source, source, rig->sources)) {
        source->is_built_in = true;
    }
}

// The patch's function `f` holds, at 8, the address of `used`. Its variable, if it has one, starts
// with the patch's mark.
static void add_mod(const char *folder, const char *name, const char *used, const char *variable,
                    const char *lines) {
    Part parts[] = {
        {.defines = "f",
         .size = 12,
         .fill = (uint8_t)folder[0],
         .uses = {{"next_f", 1, USE_CALL}, {used, 8, USE_POINTER}}},
        {.defines = variable, .size = 4, .kind = PART_DATA, .fill = (uint8_t)folder[0]},
    };
    Context *context = &rig->context;
    const char *heading =
        format_string(context, "game toy\npatch %s\nsummary s\npayload f.o\n", name);
    rig_add_object(rig, rig_join(rig, folder, "/f.o"), parts, variable ? 2 : 1);
    rig_add_text(rig, rig_join(rig, folder, "/t.patch"), rig_join(rig, heading, lines));
}

static bool applies_only(const char *first, const char *second) {
    const char *names[] = {first, second};
    return CHECK(rig_apply(rig, (Choice){.only = {names, second ? 2 : 1}}));
}

// What the first wrapper of the site uses.
static uint32_t used_at(uint32_t site) {
    return absolute(relative(site + 1) + 8);
}

static uint8_t mark_used_at(uint32_t site) {
    return bytes_u8(at(used_at(site)), 0);
}

TEST(two_patches_may_each_have_a_site_of_one_name) {
    for (int both = 0; both < 2; both++) {
        start((Blueprint){0}, "");
        rig_add_patch(rig, "a", "on own site timer bytes 0x401168 01 02\nwrite timer aa aa");
        rig_add_patch(rig, "b", "on own site timer bytes 0x40116a 03 04\nwrite timer bb bb");
        applies_only("b", both ? "a" : NULL);
        CHECK_EQ(bytes_u32(at(FORGED_BYTES), 0), both ? 0xbbbbaaaa : 0xbbbb0201);
    }
}

TEST(two_patches_may_each_have_a_variable_a_function_and_a_hook_of_one_name) {
    start((Blueprint){0}, "");
    add_mod("a", "a", "counter", "counter", "wrap call f\nhook event f");
    add_mod("b", "b", "counter", "counter", "wrap jump f\nhook event f");
    applies();
    CHECK_EQ(mark_used_at(FORGED_CALL), 'a');
    CHECK_EQ(mark_used_at(FORGED_JUMP), 'b');
    check_chain(relative(FORGED_CALL + 1), "a");
    check_chain(relative(FORGED_JUMP + 1), "b");
}

TEST(a_variable_with_the_name_of_one_of_the_game_is_that_patch_s_alone) {
    for (int is_shipped = 0; is_shipped < 2; is_shipped++) {
        start((Blueprint){0}, "symbol opened 0x402008");
        add_mod("s", "safe", "opened", NULL, "wrap call f");
        if (is_shipped) {
            ship();
        }
        add_mod("m", "shadow", "opened", "opened", "wrap jump f");
        applies();
        CHECK_EQ(used_at(FORGED_CALL), GAME_VARIABLE);
        CHECK_EQ(mark_used_at(FORGED_JUMP), 'm');
    }
}

TEST(the_nearest_needed_patch_comes_before_the_build_and_the_build_before_other_patches) {
    static const struct {
        const char *needs;
        uint8_t mark;
    } cases[] = {{"needs near", 'n'}, {"needs middle", 'f'}, {"needs middle near", 'n'}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start((Blueprint){0}, "symbol v 0x402008");
        add_mod("n", "near", NULL, "v", "");
        add_mod("f", "far", NULL, "v", "");
        rig_add_patch(rig, "middle", "needs far");
        add_mod("u", "user", "v", NULL, rig_join(rig, "wrap call f\n", cases[i].needs));
        add_mod("o", "other", "v", NULL, "wrap jump f");
        applies();
        CHECK_EQ(mark_used_at(FORGED_CALL), cases[i].mark);
        CHECK_EQ(used_at(FORGED_JUMP), GAME_VARIABLE);
    }
}

TEST(another_patch_s_name_serves_if_only_one_has_it_even_when_that_is_not_in) {
    start((Blueprint){0}, "");
    rig_add_patch(rig, "a", "on own site s bytes 0x401168 01\non own symbol v 0x402008");
    rig_add_patch(rig, "same", "on own site s bytes 0x401168 01\non own symbol v 0x402008");
    rig_add_patch(rig, "unsound", "on own site s bytes 0x1 01");
    add_mod("u", "user", "v", NULL, "write s 07\nwrap call f");
    applies_only("user", NULL);
    CHECK_EQ(bytes_u8(at(FORGED_BYTES), 0), 7);
    CHECK_EQ(used_at(FORGED_CALL), GAME_VARIABLE);
}

TEST(a_name_that_two_other_patches_have_is_an_error_that_names_both) {
    static const char *const needs[] = {"", "needs a b"};
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        start((Blueprint){0}, "");
        rig_add_patch(rig, "a", "on own site s bytes 0x401168 01");
        rig_add_patch(rig, "b", "on own site s bytes 0x401169 02");
        rig_add_patch(rig, "user", rig_join(rig, "write s 07\n", needs[i]));
        check_refused(
            "user.patch:4:7: 's' has two meanings, that of patch 'a' (a.patch:4) and that "
            "of patch 'b' (b.patch:4)");
    }
}

TEST(an_on_line_joins_the_build_s_site_only_while_its_patch_is_in) {
    for (int joins = 0; joins < 2; joins++) {
        start((Blueprint){0}, "");
        add_mod("s", "safe", NULL, NULL, "wrap call f");
        ship();
        rig_add_patch(rig, "more", "on own site call call 0x401148 e9 33 00 00 00");
        applies_only("safe", joins ? "more" : NULL);
        check_chain(relative(FORGED_CALL + 1), "s");
        check_chain(relative(FORGED_JUMP + 1), joins ? "s" : "");
    }
}

TEST(a_built_in_patch_sees_no_other_name_of_a_user_s) {
    start((Blueprint){0}, "");
    add_mod("s", "safe", "v", NULL, "wrap call f");
    ship();
    add_mod("m", "mod", NULL, "v", "on own symbol v 0x402008");
    check_refused("'v' is unknown on build own");
}

// What follows holds for a mod that is older than the built-in names.

TEST(a_mod_keeps_its_site_when_the_build_takes_its_name) {
    start((Blueprint){0}, "");
    add_mod("s", "safe", NULL, NULL, "wrap call f");
    ship();
    rig_add_patch(rig, "mod", "on own site call bytes 0x401168 01\nwrite call 07");
    applies();
    check_chain(relative(FORGED_CALL + 1), "s");
    CHECK_EQ(bytes_u8(at(FORGED_BYTES), 0), 7);
    CHECK_CONTAINS(notes(), "The site 'call' of patch 'mod' leads to another function");
}

TEST(wrappers_of_one_place_chain_under_different_names_and_get_no_other_place_unasked) {
    start((Blueprint){0}, "");
    add_mod("s", "safe", NULL, NULL, "wrap call f 10");
    ship();
    add_mod("m", "mod", NULL, NULL,
            "on own site mine call 0x401140 e8 3b 00 00 00\n"
            "on own site mine call 0x401148 e9 33 00 00 00\nwrap mine f");
    applies();
    check_chain(relative(FORGED_CALL + 1), "sm");
    check_chain(relative(FORGED_JUMP + 1), "m");
}

static void add_namesakes(void) {
    start((Blueprint){0}, "");
    add_mod("h", "menu helper", NULL, "v", "");
    add_mod("s", "safe default", "v", NULL, "needs menu\nwrap call f");
    add_mod("z", "zoom", NULL, NULL, "wrap call f");
    ship();
    add_mod("m", "menu", NULL, "v", "");
    add_mod("y", "zoom", "v", NULL, "needs menu\nwrap jump f");
}

TEST(a_user_s_patch_takes_the_place_of_a_built_in_one_of_its_name_for_users_only) {
    add_namesakes();
    applies();
    CHECK(
        strings_equal(list_strings(&rig->context, rig->patched.label.patches), "menu, safe, zoom"));
    check_chain(relative(FORGED_CALL + 1), "s");
    check_chain(relative(FORGED_JUMP + 1), "y");
    CHECK_EQ(mark_used_at(FORGED_CALL), 'h');
    CHECK_EQ(mark_used_at(FORGED_JUMP), 'm');
    CHECK_CONTAINS(notes(), "'zoom' is the patch in y/t.patch, and not the built-in one");
}

TEST(a_built_in_default_stays_until_the_user_s_patch_of_its_name_is_chosen) {
    static const char *const lines[] = {"wrap jump f", "wrap jump f", "wrap jump f\nneeds safe"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        add_namesakes();
        add_mod("x", "safe", NULL, NULL, lines[i]);
        const char *name = "safe";
        CHECK(rig_apply(rig, (Choice){.with = {&name, i > 0}}));
        check_chain(relative(FORGED_CALL + 1), i == 1 ? "" : "s");
        check_chain(relative(FORGED_JUMP + 1), i == 0 ? "" : "x");
    }
}

TEST(a_mod_s_global_keeps_its_name_and_may_have_memory_that_no_chosen_patch_uses) {
    static const char *const lines[] = {"on own reserve moves 0x402404 int32\npublish moves",
                                        "on own reserve mine 0x402400 int32\npublish mine"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        start((Blueprint){0}, "reserve moves 0x402400 int32");
        rig_add_patch(rig, "dump", "publish moves");
        ship();
        rig_add_patch(rig, "mod", lines[i]);
        applies_only("mod", NULL);
        if (i) {
            check_refused("mod.patch:4:21: this overlaps the memory given at toy.build:8");
        } else if (applies() && CHECK_EQ(rig->patched.label.globals.count, 2)) {
            const Global *globals = rig->patched.label.globals.items;
            CHECK(strings_equal(globals[0].name, "toy.moves") && globals[0].address == 0x402400);
            CHECK(strings_equal(globals[1].name, "moves") && globals[1].address == 0x402404);
            CHECK_CONTAINS(notes(), "Two patches publish 'moves', so one is listed as 'toy.moves'");
        }
    }
}

TEST(a_with_line_may_bring_a_patch_that_switches_on_another) {
    start((Blueprint){0}, "");
    rig_add_patch(rig, "a", "with c needs d\nwith b needs c\nwith e needs f");
    static const char *const others[] = {"b", "c", "d", "e", "f"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        rig_add_patch(rig, others[i], "");
    }
    applies_only("a", "b");
    CHECK(strings_equal(list_strings(&rig->context, rig->patched.label.patches), "a, b, c, d"));
}

TEST(the_end_of_a_long_chain_of_needs_is_seen_from_its_start) {
    enum { LENGTH = 300 };
    start((Blueprint){0}, "symbol v 0x402008");
    add_mod("u", "user", "v", NULL, "wrap call f\nneeds p1");
    for (unsigned i = 1; i < LENGTH; i++) {
        rig_add_patch(rig, format_string(&rig->context, "p%u", i),
                      format_string(&rig->context, "needs p%u", i + 1));
    }
    add_mod("e", "p300", NULL, "v", "");
    applies_only("user", NULL);
    CHECK_EQ(rig->patched.label.patches.count, LENGTH + 1);
    CHECK_EQ(mark_used_at(FORGED_CALL), 'e');
}
