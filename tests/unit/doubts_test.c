// Mistakes in a mod that get a note, and the annotations by which some of them are found.
#include "tests/unit/linking.h"

// Adds m.o, with `annotations` at its end, and m.patch.
static void add_mod(const Part *parts, size_t count, const char *annotations, const char *lines) {
    Bytes object = forged_bytes(forge_object(&rig->context, false, parts, count));
    const char *whole = join_bytes(&rig->context, object, bytes_of_string(annotations));
    rig_add(rig, "m.o", bytes_of(whole, object.size + strlen(annotations)));
    rig_add_patch(rig, "m", rig_join(rig, "payload m.o\n", lines));
}

static void start_with(const char *callee, const char *annotations, const char *lines) {
    start((Blueprint){0}, "reserve moves 0x402400 int32\nsymbol width 0x402000");
    Part part = function("f", 1, callee);
    add_mod(&part, 1, annotations, lines);
}

TEST(a_wrapper_that_no_line_names_gets_a_note_unless_another_table_names_it) {
    start((Blueprint){0}, "");
    const Part parts[] = {
        function("f", 1, "next_f"),
        function("lost", 2, "next_lost"),
        function("last", 3, NULL),
        function("probe", 4, NULL),
        function("theirs", 5, "next_theirs"),
        {.defines = "probe_is_a_probe", .size = 1, .kind = PART_CONSTANTS},
    };
    add_mod(parts, COUNT_OF(parts), "wrapper last jump\nwrapper absent jump\n", "wrap call f");
    rig_add_patch(rig, "other", "payload m.o\nwrap jump theirs");
    CHECK(rig_apply(rig, (Choice){.only = {(const char *[]){"m"}, 1}}));
    CHECK_CONTAINS(
        notes(), "'lost' in m.o is a wrapper, but no 'wrap' line names it, so it will never run.");
    CHECK_CONTAINS(notes(), "'last' in m.o");
    CHECK_CONTAINS(notes(), "'probe' in m.o");
    CHECK_EQ(rig->patched.notes.count, 3);
}

TEST(a_wrapper_on_another_site_than_it_was_written_for_gets_a_note) {
    start_with("next_f", "a later line\nwrapper f call\n", "wrap jump f");
    applies();
    CHECK_CONTAINS(notes(),
                   "m.patch:5: 'f' was written for 'call', but this line wraps 'jump' with it.");
    start_with("next_f", "wrapper f call\nwrapper f jump\n", "wrap jump f");
    CHECK(applies() && !*notes());
    start_with("next_f", "wrapper f call\n",
               "on own site mine call 0x401148 e933000000\nwrap mine f");
    CHECK(applies() && !*notes());
}

TEST(an_import_from_a_dll_that_lacks_it_gets_a_note) {
    const char *exports = "exports kernel32.dll Sleep\nexports user32.dll MessageBeep\n";
    start_with("MessageBeep", exports, "import KERNEL32.dll MessageBeep\nwrap call f");
    applies();
    CHECK_CONTAINS(notes(), "m.patch:5: KERNEL32.dll has no function MessageBeep, so Windows will "
                            "refuse to start the game. Import it from user32.dll.");
    static const char *const right[] = {
        "import user32.dll MessageBeep\nimport user32.dll Unused\nwrap call f",
        "import own.dll MessageBeep\nwrap call f"};
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        start_with("MessageBeep", exports, right[i]);
        CHECK(applies() && !*notes());
    }
}

TEST(a_key_that_another_patch_has_gets_a_note) {
    static const char *const cases[][3] = {
        {"key \"'H'\"", "wrap call f",
         "Patches 'hint' and 'm' both use the key H, and only one of them will get it."},
        {"key \"MAY_REPEAT | (VK_OEM_PLUS+WITH_CTRL)\"", "wrap call f", "the key Ctrl+PLUS,"},
        {"key \"WITH_SHIFT | VK_RETURN\"", "wrap call f", "the key Shift+Enter,"},
        {"", "wrap call f\ntitle \"Mine\" \"F9, h\" Solve", "the key h,"},
        {"key \"WITH_CTRL | 'H'\"\nkey VK_F9",
         "wrap call f\ntitle \"Mine\" \"Click a mine\" Go F9 Go", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_with("next_f", cases[i][0], cases[i][1]);
        rig_add_patch(rig, "hint",
                      "title \"Hints\" H Go \"Ctrl+Plus, Shift+Enter\" Go \"Click a mine\" Go");
        applies();
        CHECK_CONTAINS(notes(), cases[i][2]);
        CHECK_EQ(rig->patched.notes.count, *cases[i][2] != '\0');
    }
}

TEST(a_global_whose_publisher_was_not_chosen_gets_a_note) {
    start_with("moves", "", "wrap call f");
    CHECK(applies() && !*notes());
    rig_add_patch(rig, "dump", "publish moves");
    CHECK(applies() && !*notes());
    CHECK(rig_apply(rig, (Choice){.only = {(const char *[]){"m"}, 1}}));
    CHECK_CONTAINS(notes(),
                   "Patch 'm' uses the global 'moves', which patch 'dump' writes, but that "
                   "patch was not chosen. Add 'needs dump' to the table.");
}

TEST(a_source_that_has_changed_since_it_was_compiled_gets_a_note_and_explains_an_error) {
    const char *sum = "source 1399609086\n"; // printf 'int x;\n' | cksum
    start_with("next_f", sum, "wrap call f");
    CHECK(applies() && !*notes());
    rig_add_text(rig, "m.c", "int x;\r\n");
    CHECK(applies() && !*notes());
    start_with("next_f", sum, "wrap call f");
    rig_add_text(rig, "m.c", "int y;\n");
    applies();
    CHECK_CONTAINS(notes(), "m.c has changed since m.o was compiled. Run compile.sh again.");
    start_with("next_f", sum, "wrap call new_function");
    rig_add_text(rig, "m.c", "int y;\n");
    check_refused("^\nm.c has changed since m.o was compiled.");
}

TEST(wrapping_a_symbol_says_that_it_is_no_site) {
    start_with("next_f", "", "wrap width f");
    check_refused("m.patch:5:6: 'width' is a symbol, and not a site: a payload can use it, but a "
                  "table cannot wrap or write it. Add a 'site' line for the bytes to change");
}

// The patch fits the x64 build only because its object there is older than the call.
TEST(a_name_that_no_build_has_is_a_mistake_even_if_an_old_object_fits_another_build) {
    start_with("MessageBeep", "", "wrap call f");
    Part old = function("f", 1, NULL);
    rig_add(rig, "x64/m.o", forged_bytes(forge_object(&rig->context, true, &old, 1)));
    rig_add_text(
        rig, "wide.build",
        "game toy\nbuild wide Wide\nmachine x64\nbase 0\nentry 0\nsection a 0 0\ncode sha256:"
        "0000000000000000000000000000000000000000000000000000000000000000\n"
        "site call call 0x1000 e800000000");
    rig_add_patch(rig, "other", "");
    applies();
    CHECK_CONTAINS(notes(), "Patch 'm' was not chosen, and has a mistake: m.patch:4:9: "
                            "'MessageBeep' is unknown on build own.");
    CHECK(!rig_apply(rig, (Choice){.only = {(const char *[]){"m"}, 1}}));
    CHECK_CONTAINS(rig->context.message, "m.patch:4:9: 'MessageBeep' is unknown on build own.");
}
