// `words` lines, and the table of texts that the linker makes.
#include "patcher/tables/languages.h"
#include "pe/base/buffer.h"
#include "tests/unit/linking.h"

#include <string.h>

#define ENGLISH                                                                                 \
    "# About this file.\n[language]\nids = 0x09\npoints = 8\n[common]\nok = OK\n[other]\n"      \
    "# Not this.\ntitle = Other\n[toy]\n# A name, and a number.\nscore = %s: %d%\n[toy game]\n" \
    "hint = &Hint\nundo = &Undo\n"

enum { OK, SCORE, HINT, UNDO, TEXT_COUNT };
enum { ENGLISH_ID = 0x409, GERMAN_ID = 0x407, POLISH_ID = 0x415 };

static void add_built_in(const char *path, const char *text) {
    APPEND(&rig->context, rig->sources, (Source){path, bytes_of_string(text), true});
}

// The built-in patch `talk` has a pointer to each part of the table.
static void start_talking(uint16_t edition) {
    static const Part parts[] = {
        {.defines = "talk",
         .size = 24,
         .uses = {{"word_languages", 0, USE_POINTER},
                  {"word_language_count", 4, USE_POINTER},
                  {"word_texts", 8, USE_POINTER},
                  {"more", 12, USE_POINTER}}},
        {.defines = "more",
         .size = 16,
         .uses = {{"word_count", 0, USE_POINTER},
                  {"word_places", 4, USE_POINTER},
                  {"word_room", 8, USE_POINTER},
                  {"patcher_game", 12, USE_POINTER}}},
    };
    start((Blueprint){.language = edition}, "");
    rig_add_object(rig, "talk.o", parts, COUNT_OF(parts));
    rig->sources.items[rig->sources.count - 1].is_built_in = true;
    add_built_in("talk.patch", "game toy\npatch talk\nsummary T\npayload talk.o\nwrap call talk");
    add_built_in("patches/languages/en.txt", ENGLISH);
    add_built_in("patches/languages/de.txt",
                 "[language]\nids = 7\npoints = 9\n[toy game]\nhint = &Tipp");
}

static void add_words(const char *patch, const char *text) {
    const char *file = rig_join(rig, patch, ".txt");
    rig_add_text(rig, file, text);
    rig_add_patch(rig, patch, rig_join(rig, "words ", file));
}

static uint32_t talk(uint32_t field) {
    return absolute(relative(FORGED_CALL + 1) + field);
}

static uint32_t language_count(void) {
    return bytes_u32(at(talk(4)), 0);
}

// Its ids, its font's size and the start of its texts.
static Bytes language(uint32_t number) {
    return at(talk(0) + 16 * number);
}

static bool has_text(uint32_t number, int position, const char *wanted) {
    const char *text = (const char *)at(talk(8) + bytes_u32(language(number), 12)).data;
    for (int i = 0; i < position; i++) {
        text += strlen(text) + 1;
    }
    return strings_equal(text, wanted);
}

TEST(the_table_has_the_games_own_texts_in_each_built_in_language) {
    start_talking(ENGLISH_ID);
    applies();
    CHECK_EQ(language_count(), 2);
    CHECK(has_text(0, OK, "OK") && has_text(0, SCORE, "%s: %d%") && has_text(0, UNDO, "&Undo"));
    CHECK(has_text(1, OK, "") && has_text(1, HINT, "&Tipp"));
    CHECK(bytes_u64(language(1), 0) == 7 && bytes_u32(language(1), 8) == 9);
    CHECK_EQ(bytes_u32(at(absolute(talk(12))), 0), TEXT_COUNT);
    Bytes places = at(absolute(talk(12) + 4));
    CHECK_EQ(bytes_u32(places, 0), 0x663437af); // WORD_OK, as payloads were compiled with it
    CHECK(bytes_u32(places, 12) == sizeof "OK" && bytes_u32(places, 20) == sizeof "OK" + 8);
    CHECK_CONTAINS((const char *)at(absolute(talk(12) + 12)).data, "toy");
}

TEST(a_file_corrects_the_language_of_its_ids_however_it_was_saved) {
    static const char *const files[] = {
        "[language]\nids = 0x07\n[common]\nok = Gut #1\\nja\n",
        "\xef\xbb\xbf [ language ] # a\r\nids=0x407\r\n\r\n[common]\r\n\tok\t= Gut #1\\nja \r\n",
        "[language]\rids = 7\r[common]\rok = Gut #1\\nja",
    };
    for (size_t i = 0; i <= COUNT_OF(files); i++) {
        start_talking(GERMAN_ID);
        add_words("fix", i < COUNT_OF(files) ? files[i] : "");
        Buffer wide = {.context = &rig->context};
        for (const char *c = files[0]; i == COUNT_OF(files) && *c; c++) {
            buffer_put_number(&wide, (uint8_t)*c, 2);
            rig->sources.items[rig->sources.count - 2].contents = buffer_bytes(&wide);
        }
        applies();
        CHECK(language_count() == 2 && has_text(0, OK, "OK") && has_text(1, OK, "Gut #1\nja"));
        CHECK(has_text(1, HINT, "&Tipp") && !*notes());
    }
}

TEST(a_file_with_new_ids_adds_a_language_and_one_without_ids_changes_them_all) {
    start_talking(POLISH_ID);
    add_words("pl", "[language]\nids = 0x15\n[toy game]\nhint = &Rada\n[other]\ntitle = Inna");
    add_words("short", "[language]\npoints = 10\n[toy]\nscore = %s %d");
    applies();
    CHECK(language_count() == 3 && bytes_u64(language(2), 0) == 0x15 && !*notes());
    CHECK(has_text(2, HINT, "&Rada") && has_text(2, UNDO, "") && has_text(0, HINT, "&Hint"));
    for (uint32_t i = 0; i < 3; i++) {
        CHECK(has_text(i, SCORE, "%s %d") && bytes_u32(language(i), 8) == 10);
    }
}

TEST(words_that_the_player_will_not_see_get_a_note) {
    start_talking(ENGLISH_ID);
    add_words("pl", "[language]\nids = 0x15\n[common]\nok = Dobrze");
    applies();
    CHECK_CONTAINS(notes(), "The words of patch 'pl' are for another language than this game's, "
                            "which is 0x0409. To show them in any edition, take the 'ids' line out "
                            "of their file.");
    CHECK(rig_apply(rig, (Choice){.only = {(const char *[]){"pl"}, 1}}));
    CHECK_CONTAINS(notes(), "None of the chosen patches shows a text, so the words of patch 'pl' "
                            "have no effect.");
    start_talking(POLISH_ID);
    add_words("en", "[language]\nids = 9\n[common]\nok = Okay");
    CHECK(applies() && !*notes());
}

TEST(the_file_to_start_from_has_one_games_texts_and_changes_nothing) {
    start_talking(GERMAN_ID);
    add_words("a", "[language]\nids = 7\n[toy game]\nhint = &Rat");
    applies();
    Bytes file = starting_words(&rig->context, &rig->catalog, "toy", GERMAN_ID);
    const char *text = copy_string(&rig->context, file);
    CHECK_CONTAINS(text, "ids = 0x07\npoints = 9\n\n[common]\nok = OK\n\n[toy]\n# A name, and a "
                         "number.\nscore = %s: %d%\n\n[toy game]\nhint = &Tipp\nundo = &Undo\n");
    add_words("b", text);
    CHECK(applies() && has_text(1, HINT, "&Rat") && !*notes());
    file = starting_words(&rig->context, &rig->catalog, "toy", POLISH_ID);
    CHECK_CONTAINS(copy_string(&rig->context, file), "ids = 0x09\n");
    CHECK_EQ(starting_words(&rig->context, &rig->catalog, "own", ENGLISH_ID).size, 0);
    add_words("c", "[toy game]\nhint = &Wink");
    CHECK(applies() && has_text(1, HINT, "&Wink"));
    CHECK_CONTAINS(notes(), "Patches 'a' and 'c' change some of the same texts, and the game shows "
                            "those of 'c'.");
}

TEST(a_harmless_mistake_in_a_language_file_gets_a_note) {
    static const char *const cases[][2] = {
        {"[toy]\nscor = x",
         "m.txt:2: there is no text 'scor' under [toy], so this line has no effect."},
        {"[toy]\no_k = x", "has no effect. Did you mean 'ok' under [common]?"},
        {"# hint = &Tip", "m.txt has no texts in it."},
        {"[toy game]\nhint = Hint", "m.txt:2: 'hint' should have one &, before its access key."},
        {"[toy game]\nhint = &A &B", "'hint' should have one &"},
        {"[common]\nok = A & B", "'ok' should have no &, since it has no access key."},
        {"[toy game]\nhint = &\xd0\xaf &&\nundo = &\xd1\x8f",
         "m.txt:3: 'undo' has the access key of 'hint', on line 2."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_talking(ENGLISH_ID);
        add_words("m", cases[i][0]);
        applies();
        CHECK_CONTAINS(notes(), cases[i][1]);
    }
}

TEST(a_text_whose_placeholders_could_crash_the_game_is_refused) {
    static const char *const wrong[] = {"%d %s", "%s %s", "%s", "%s %d %d", "%%s %d", "%s %u", "x"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        start_talking(ENGLISH_ID);
        add_words("m", rig_join(rig, "[toy]\nscore = ", wrong[i]));
        check_refused("m.txt:2:9: this text must have the placeholders of the English one, in "
                      "their order: %s %d. It has: ");
    }
}

TEST(each_mistake_in_a_language_file_is_named_at_its_line) {
    static const char *const cases[][2] = {
        {"[common]\nok = %s", "in their order: none. It has: %s"},
        {"[common\n", "m.txt:1:8: expected a heading such as [common] or [common extras]"},
        {"[common]\nok OK", "expected a line such as 'name = text'. A text must stay on one line"},
        {"ok = OK", "a heading such as [common] must come before this line"},
        {"[common]\nok =",
         "there is no text after the =. Leave the line out to keep the text as it is"},
        {"[common]\nok = a\nok = b", "m.txt:3:6: 'ok' has a text already, on line 2"},
        {"[common]\nok = \xe4", "this text is in an old encoding. Save the file as UTF-8"},
        {"[common]\nok = \xf0\x9f\x98\x80",
         "the games cannot show a character beyond U+FFFF, such as an emoji"},
        {"[common]\nok = a\\", "a backslash may only begin \\n, which breaks the line"},
        {"[language]\nids = German", "expected a language id"},
        {"[language]\nids = 0", "0 is not the id of a language"},
        {"[language]\nids = 1 2 3 4 5", "expected the end of the line"},
        {"[language]\npoints = 73", "this is too large for a font's size"},
        {"[language]\nname = x", "expected 'ids' or 'points' under [language]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_talking(ENGLISH_ID);
        add_words("m", cases[i][0]);
        check_refused(cases[i][1]);
    }
    start_talking(ENGLISH_ID);
    add_words("m", format_string(&rig->context, "[common]\nok = a%-*sb", 1499, ""));
    check_refused("this text is too long. A text may have up to 1,500 bytes");
    start_talking(ENGLISH_ID);
    rig_add_patch(rig, "m", "words none.txt");
    check_refused("m.patch:4:7: there is no such file within the mod");
    start((Blueprint){0}, "");
    add_words("m", "");
    check_refused("patcher has no texts of its own for this game. Use 'string' lines");
}
