// Two toy games, a second build and their DLLs, for the tests that give patcher several files.
#ifndef TESTS_UNIT_SEVERAL_GAMES_H
#define TESTS_UNIT_SEVERAL_GAMES_H

#include "tests/support/pack.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;
static Bytes toy, wide_toy, ball, cards, wide_cards;

// Writes a table for the program, which is then build `build` of `game`.
static inline Bytes add_build(const char *game, const char *build, Blueprint blueprint) {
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

static inline void set_up(void) {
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

static inline void put_zip(const char *path, const Packed *files) {
    memory_put(path, forged_bytes(pack_zip(&rig->context, files, (ZipStyle){.method = 8})));
}

static inline Bytes cabinet_of(Bytes contents) {
    return forged_bytes(
        pack_cabinet(&rig->context, FILES({"../x.exe", contents}), CABINET_LZX, false));
}

static inline bool is_right(const char *path) {
    return bytes_equal(memory_get(path), memory_get("right.exe"));
}

static inline Bytes zip_of(const char *name, Bytes contents) {
    return forged_bytes(pack_zip(&rig->context, FILES({name, contents}), (ZipStyle){.method = 8}));
}

#endif
