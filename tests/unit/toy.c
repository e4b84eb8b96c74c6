// The toy, and what its tests share.
#include "tests/unit/toy.h"

#include "tests/unit/test.h"

#include <string.h>

static Rig *rig;

Rig *set_up_toy(void) {
    static const Part part = {
        "f",       16, {{"next_f", 1, USE_CALL}, {"Deal", 6, USE_CALL}, {"hits", 11, USE_POINTER}},
        PART_CODE, 0,  0,
        NULL};
    rig = rig_forge((Blueprint){.relocations = true,
                                .version = {1},
                                .description = "A \"toy\"\x1b[2J\\",
                                .text_name = "\x1b]0;\a\xff"});
    rig_add_text(rig, "toy.game",
                 "game toy Toy\nfile toy.exe toy.ex_ cards.dl_\nsummary Fun\ngroup best "
                 "Best\ncompanion cards.dll Bring the cards.");
    rig_add_build(rig, rig_join(rig, rig_forged_sites(rig), "reserve hits 0x402400 int32"));
    rig_add_text(
        rig, "other/other.build",
        format_string(&rig->context,
                      "game toy\nbuild other Other\nsample\nmachine x86\nbase 0\nentry 0\nsection "
                      "a 0 0\ncode sha256:%08x%08x%08x%08x%08x%08x%08x%08x\n"
                      "edition en sha256:%08x%08x%08x%08x%08x%08x%08x%08x\nsite far bytes 0 00",
                      0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
    rig_add_text(rig, "safe.patch",
                 "game toy\npatch safe default\nsummary Safe\nsuffix safe\ngroup best\nhowto "
                 "Play\nwrite bytes 0a0b0c0d");
    rig_add_text(rig, "aid.patch",
                 "game any\npatch aid helper\nsummary Aid\npayload f.o\nimport cards.dll Deal");
    rig_add_object(rig, "x86/f.o", &part, 1);
    rig_add_patch(rig, "extra", "needs aid\nwrap call f\npublish hits");
    rig_add_patch(rig, "needy", "needs extra");
    rig_add_patch(rig, "rare", "write far 01");
    rig_add_text(rig, ".hidden.patch", "not read");
    memory_reset(&rig->context);
    memory_put("toy.exe", rig->file);
    for (EACH(const Source, source, rig->sources)) {
        memory_put(rig_join(rig, "t/", source->path), source->contents);
    }
    return rig;
}

Bytes forge_cards(bool is_wide) {
    Forged dll = forge_image(&rig->context, (Blueprint){.wide = is_wide, .text_size = 0x300});
    store_number(dll.data + FORGED_HEADER + (is_wide ? 136 : 120), 0x1200 | 40ull << 32, 8);
    store_number(dll.data + 0x600 + 12, 0x1240, 4);
    store_bytes(dll.data + 0x640, bytes_of("CARDS.dll", 10));
    return forged_bytes(dll);
}

Run run(const char *words, int status) {
    Run result = memory_run(rig_join(rig, "--patches t ", words), 0);
    CHECK_EQ(result.status, status);
    CHECK_EQ(*result.errors != '\0', status != 0);
    return result;
}

const char *check_every_failure(const char *command, const char *right) {
    const char *all_errors = "";
    Bytes old = bytes_of_string("old");
    memory_put("out.exe", old);
    long calls = memory_run(command, 0).calls;
    for (long call = 1; call <= calls; call++) {
        memory_put("out.exe", old);
        size_t files = memory_file_count();
        Run result = memory_run(command, call);
        bool is_right = right && bytes_equal(memory_get("out.exe"), memory_get(right));
        bool is_old = bytes_equal(memory_get("out.exe"), old);
        CHECK(result.status == 0 ? is_right || !right
                                 : result.status == 5 && (is_old || is_right) && *result.errors);
        CHECK(bytes_equal(memory_get("toy.exe"), rig->file) && memory_file_count() == files &&
              memory_leaks() == 0);
        all_errors = strstr(all_errors, result.errors) ? all_errors
                                                       : rig_join(rig, all_errors, result.errors);
    }
    return all_errors;
}
