// patcher extract, on a toy game and its DLL.
#include "patcher/author/extract.h"
#include "pe/res_file.h"
#include "tests/support/pictures.h"
#include "tests/support/templates.h"
#include "tests/unit/test.h"
#include "tests/unit/toy.h"

#include <string.h>

static Rig *rig;

static const char *text_of(const char *path) {
    return copy_string(&rig->context, memory_get(path));
}

static Bytes picture(uint32_t colours) {
    return forged_bytes(paint_bmp(&rig->context, (Picture){40, 4, colours, .width = 7}));
}

// Gives a program the resources of `lines`, as a resource editor would.
static Bytes with_resources(Bytes program, const char *lines) {
    Bytes menu;
    pe_resource_from_file(&rig->context, compiled_templates, (PeKey){.number = PE_TYPE_MENU},
                          (PeKey){.number = 500}, &menu);
    rig->sources = (Sources){0};
    rig_use(rig, program);
    rig_add_build(rig, "");
    rig_add(rig, "a.bmp", picture(3));
    rig_add(rig, "b.bmp", picture(4));
    rig_add(rig, "a.ico", forged_bytes(paint_ico(&rig->context, 2, 1)));
    rig_add(rig, "menu", menu);
    rig_add_text(rig, "a.wav", "RIFF....WAVEfmt");
    rig_add_patch(rig, "p", lines);
    rig_keep_result(rig);
    return rig->file;
}

// game/toy.exe has the resources of `lines`, and dll/cards.dll has bitmaps 1, 54 and 99. The game
// imports the DLL.
static void set_up(const char *lines) {
    static const Part part = {"f", 8, {{"Deal", 1, USE_CALL}}, PART_CODE, 0, 0, NULL};
    rig = set_up_toy();
    Bytes toy = rig->file;
    memory_put("t/toy.game", bytes_of_string(rig_join(rig, text_of("t/toy.game"),
                                                      "\npictures art 1 68\ncolours art felt")));
    memory_put_text("t/art.patch", "game toy\npatch art helper\nsummary Art");
    memory_put("dll/cards.dll", with_resources(forge_cards(false), "resource bitmap 1 b.bmp\n"
                                                                   "resource bitmap 54 b.bmp\n"
                                                                   "resource bitmap 99 b.bmp"));
    rig_use(rig, toy);
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_object(rig, "f.o", &part, 1);
    rig_add_patch(rig, "p", "payload f.o\nwrap call f\nimport cards.dll Deal");
    rig_keep_result(rig);
    memory_put("game/toy.exe", with_resources(rig->file, lines));
    rig_add_build(rig, rig_site(rig, "bytes", "bytes", FORGED_BYTES, 4));
    memory_put("t/toy.build", rig->sources.items[0].contents);
}

TEST(extract_writes_files_by_type_and_id_and_a_table_that_gives_them_again) {
    set_up("resource bitmap 410 a.bmp\nresource icon Main a.ico\nresource WAVE 432 a.wav\n"
           "resource menu 500 menu\nstring 17 \"a\\n\xd1\x8f\"\nresource rcdata 1 menu");
    CHECK_CONTAINS(run("extract game/toy.exe -o mods/dark", 0).out,
                   "Read game/toy.exe\nWrote the table mods/dark/dark.patch. Files beside it: ");
    const char *table = text_of("mods/dark/dark.patch");
    CHECK_CONTAINS(table, "patch    dark\nsummary  My own pictures, sounds and texts\n");
    CHECK_CONTAINS(table, "maker.\nresource \"WAVE\" 432 wave-432.wav\n"
                          "resource bitmap 410 bitmap-410.bmp\n"
                          "resource icon \"MAIN\" icon-main.ico\n\n");
    CHECK_CONTAINS(table, "\n# resource menu 500 menu-500.res\n# string 17 \"a\\n\xd1\x8f\"\n");
    CHECK_CONTAINS(table, "in hex.\n# colour felt 000080\n");
    CHECK(!strstr(table, "rcdata"));
    CHECK(bytes_equal(memory_get("mods/dark/bitmap-410.bmp"), picture(3)));
    CHECK(strings_equal(text_of("mods/dark/wave-432.wav"), "RIFF....WAVEfmt"));
    run("game/toy.exe --patches mods --only dark -o out.exe", 0);
    CHECK_CONTAINS(run("diff game/toy.exe out.exe -o d.patch", 2).errors, "has no edit");
    CHECK_CONTAINS(run("extract out.exe -o mods/dark", 0).out,
                   "Note: The game is patched, and these files are the original's.");
}

TEST(extract_takes_the_pictures_that_the_game_lacks_from_its_dll_wherever_that_is) {
    set_up("resource bitmap 1 a.bmp");
    CHECK_CONTAINS(run("extract game/toy.exe -o a", 0).out,
                   "Left out: The pictures in cards.dll, which was not found. To get them");
    CHECK_CONTAINS(run("extract game/toy.exe dll/cards.dll -o b --json", 0).out,
                   "\"inputs\": [\n    \"game/toy.exe\",\n    \"dll/cards.dll\"\n  ]");
    memory_put("game/cards.dl_", memory_get("dll/cards.dll"));
    run("extract game/toy.exe -o c", 0);
    run("extract game -o d", 0);
    for (const char *folder = "bcd"; *folder; folder++) {
        const char *path = format_string(&rig->context, "%.*s/", 1, folder);
        CHECK(bytes_equal(memory_get(rig_join(rig, path, "bitmap-1.bmp")), picture(3)));
        CHECK(bytes_equal(memory_get(rig_join(rig, path, "bitmap-54.bmp")), picture(4)));
        CHECK_EQ(memory_get(rig_join(rig, path, "bitmap-99.bmp")).size, 0);
    }
    CHECK_CONTAINS(run("extract dll/cards.dll -o e --json", 0).out, "\"build\": null");
    CHECK_CONTAINS(text_of("e/e.patch"), "game     toy\n");
    CHECK(bytes_equal(memory_get("e/bitmap-1.bmp"), picture(4)));
    memory_put_text("other.exe", "MZ");
    run("extract dll/cards.dll other.exe -o f", 3);
}

TEST(extract_reads_a_dll_that_someone_has_patched) {
    set_up("string 1 a");
    rig->sources = (Sources){0};
    rig_use(rig, memory_get("dll/cards.dll"));
    rig_add_build(rig, "");
    // The tables that it was patched with are for a game of another name.
    char *name = strstr((char *)rig->sources.items[0].contents.data, "toy");
    store_bytes((uint8_t *)name, bytes_of_string("dll"));
    rig_add(rig, "c.bmp", picture(5));
    rig_add_text(rig, "p.patch", "game dll\npatch p\nsummary P\nresource bitmap 54 c.bmp");
    rig_apply_all(rig);
    memory_put("cards.dll", rig->patched.file);
    run("extract cards.dll -o m", 0);
    CHECK(bytes_equal(memory_get("m/bitmap-54.bmp"), picture(5)));
}

TEST(extract_gives_any_resource_a_harmless_name_of_its_own) {
    set_up("resource \"../..\" \"\\\\\" a.wav\nresource CON \"\xd1\x8f\" a.wav\n"
           "resource bitmap \"a b\" a.bmp\nresource bitmap \"A/B\" b.bmp");
    run("extract game/toy.exe -o a+b", 0);
    const char *table = text_of("a+b/skin.patch");
    CHECK_CONTAINS(table, " resource-.wav\n");
    CHECK_CONTAINS(table, " resource-con.wav\n");
    CHECK_CONTAINS(table, "\"A/B\" bitmap-a-b.bmp\nresource bitmap \"a b\" bitmap-a-b.4.bmp\n");
}

TEST(extract_writes_nothing_if_one_edited_file_is_in_the_way) {
    set_up("resource bitmap 1 a.bmp\nresource bitmap 2 a.bmp");
    memory_put_text("m/bitmap-2.bmp", "my work");
    size_t files = memory_file_count();
    CHECK_CONTAINS(run("extract game/toy.exe -o m", 5).errors, "m/bitmap-2.bmp exists");
    CHECK(memory_file_count() == files && strings_equal(text_of("m/bitmap-2.bmp"), "my work"));
    run("extract game/toy.exe -o m --force", 0);
    CHECK(bytes_equal(memory_get("m/bitmap-2.bmp"), picture(3)));
    CHECK_CONTAINS(run("extract game/toy.exe", 2).errors, "patcher extract FILE -o FOLDER");
    run("extract game/toy.exe dll/cards.dll -o n", 0);
    rig_use(rig, memory_get("toy.exe"));
    check_every_failure("--patches t extract game/toy.exe dll/cards.dll -o n --json", NULL);
}

TEST(extract_writes_the_texts_of_the_patches_in_the_language_of_the_game) {
    static const char *const languages[][2] = {
        {"patches/languages/en.txt", "[language]\nids = 0x09\npoints = 8\n[toy]\nhint = Hint"},
        {"patches/languages/de.txt", "[language]\nids = 0x07\npoints = 8\n[toy]\nhint = Tipp"},
    };
    rig = rig_forge((Blueprint){.language = 0x407});
    rig_add_build(rig, "");
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        Source source = {languages[i][0], bytes_of_string(languages[i][1]), true};
        APPEND(&rig->context, rig->sources, source);
    }
    rig_identify(rig);
    Draft draft = draft_open(&rig->context, "p");
    Extraction from = {
        .catalog = &rig->catalog, .game = find_game(&rig->catalog, "toy"), .program = &rig->image};
    if (CHECK(draft_from_resources(&draft, from) && draft.files.count == 1)) {
        CHECK_CONTAINS(copy_string(&rig->context, buffer_bytes(&draft.table)),
                       "\n# The texts that the patches show.\nwords words.txt\n");
        CHECK_CONTAINS(copy_string(&rig->context, draft.files.items[0].contents), "hint = Tipp\n");
    }
}
