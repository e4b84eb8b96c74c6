// Reading tables: every error, and every way that an editor may save one.
#include "pe/base/buffer.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

#include <string.h>

typedef struct {
    const char *text;
    const char *error;
} Case;

static void check_error(Rig *rig, const char *error) {
    CHECK(!rig_apply_all(rig));
    CHECK_EQ(rig->context.status, STATUS_USAGE);
    CHECK_CONTAINS(rig->context.message, error);
}

TEST(an_error_shows_file_line_column_and_a_caret) {
    Rig *rig = rig_forge((Blueprint){0});
    rig_add_build(rig, "# \xc3\xa9\n\nsection\t\xc3\xa9 many");
    check_error(rig, "toy.build:3:11: expected a size: decimal, or hexadecimal after 0x\n"
                     "    section \xc3\xa9 many\n"
                     "              ^");
}

TEST(a_wrap_line_may_name_a_stage_of_its_site) {
    Rig *rig = rig_forge((Blueprint){0});
    rig_add_build(rig, "");
    rig_add_text(rig, "toy.stages", "sites a b\nstage early 7 # why\nsites c\nstage early 9");
    rig_add_patch(rig, "p", "wrap b f early\nwrap c g early\nwrap c h 8\nwrap c i");
    rig_add_patch(rig, "q", "wrap a f late");
    rig_add_patch(rig, "r", "wrap d f early");
    CHECK(rig_identify(rig));
    const Patch *patches = rig->catalog.patches.items;
    const Step *steps = patches[0].steps.items;
    CHECK(steps[0].order == 7 && steps[1].order == 9 && steps[2].order == 8);
    CHECK_EQ(steps[3].order, 50);
    CHECK_CONTAINS(patches[1].fault, "q.patch:4:10: expected an order from 0 to 100, or a stage of "
                                     "this site. Its stages are: early");
    CHECK_CONTAINS(patches[2].fault, "Its stages are: none");
}

TEST(each_mistake_in_a_build_table_is_named) {
    static const Case cases[] = {
        {"symbl a 1", "1:1: expected one of: symbol, site,"},
        {"symbol", "1:7: expected a name"},
        {"symbol a/b 1", "1:8: a name may have up to"},
        {"symbol a 0x401000 extra", "1:19: expected the end of the line"},
        {"symbol a 00401000", "1:10: expected an address: decimal, or hexadecimal after 0x"},
        {"symbol a 0x10000000000000000", "1:10: this is too large for an address"},
        {"const a 0x100000000", "too large for a number; the most is 0xffffffff"},
        {"symbol a 0x1000", "1:10: this is outside the image, which starts at 0x00400000"},
        {"symbol a 0x401000\nconst a 1", "2:7: this name is already used, at toy.build:1"},
        {"global a 0x402000 float", "1:19: expected one of: int32, bytes"},
        {"cave", "1:5: expected one of: data, code"},
        {"cave data 0x402100 16\nreserve a 0x40210c int32",
         "2:11: this overlaps the memory given at toy.build:1"},
        {"section \".text", "1:9: this quote is never closed"},
        {"edition en sha256:abcd", "1:12: expected sha256: and 64 hex digits"},
        {"machine x86", "4:1: a table may have only one line of this kind"},
        {"site a bytes 0x401000 e8 5", "1:26: expected bytes as pairs of hex digits"},
        {"site a call 0x401000 90 00 00 00 00", "1:13: a call site must be 5 bytes"},
        {"site a pointer 0x401000 00 10 40", "A pointer site must be one address"},
        {"site a pointer 0x401000 00 10 00 00", "these bytes lead outside the image"},
        {"site a entry 0x401000 55 8b ec", "an entry or probe site must be 5 or more bytes"},
        {"site a call 0x401000 e800000000\nsite a call 0x401010 e800000000",
         "2:13: sites with the same name must lead to the same function"},
        {"site a call 0x401000 e800000000 stdcall", "expected the size of the arguments"},
        {"site a call 0x401000 e800000000 cdecl\nsite a call 0x401000 e800000000 stdcall 4",
         "must lead to the same function"},
        {"site a bytes 0x401000 00\nsite a call 0x401010 e800000000",
         "must lead to the same function"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_forge((Blueprint){0});
        rig_add_build(rig, cases[i].text);
        check_error(rig, cases[i].error);
    }
}

TEST(each_mistake_in_a_patch_table_is_named) {
    static const Case cases[] = {
        {"wrap call", "p.patch:4:10: expected a function"},
        {"wrap call f 101", "too large for an order"},
        {"import MessageBoxW", "expected a DLL, such as user32.dll"},
        {"needs nothing", "4:7: there is no patch 'nothing' for this game"},
        {"with nothing write bytes 00", "there is no patch 'nothing'"},
        {"with p hook a b", "4:8: expected one of: needs, payload, wrap, write, publish"},
        {"on other const a 1", "4:4: this game has no build of that name. Its builds are: own"},
        {"on own cave code 1 1", "expected one of: symbol, site, const, reserve"},
        {"write nowhere 00", "4:7: 'nowhere' is unknown on build own. Add a 'site' line for it"},
        {"publish nothing", "'nothing' is unknown on build own. Add a 'reserve' line for it"},
        {"write bytes 00", "this site has 4 bytes on build own, not 1"},
        {"payload none.o", "4:9: there is no such object for x86"},
        {"wrap call f", "no payload defines 'f'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_forge((Blueprint){0});
        rig_add_build(rig, rig_forged_sites(rig));
        rig_add_patch(rig, "p", cases[i].text);
        check_error(rig, cases[i].error);
    }
}

TEST(each_clash_between_tables_is_named) {
    static const struct {
        const char *path;
        Case with;
    } cases[] = {
        {"x.patch", {"game toy\nsummary s", "x.patch:1:1: this table needs a 'patch' line"}},
        {"x.patch", {"", "this table needs a 'game' line"}},
        {"x.patch",
         {"game chess\npatch x\nsummary s",
          "1:6: no build table has this game. The games are: toy"}},
        {"x.patch",
         {"game any\npatch p\nsummary s", "2:7: p.patch has a patch of this name already"}},
        {"x.game", {"game toy Another", "this game has a table already: toy.game"}},
        {"x.game", {"refuse a 6.", "expected what such a program is"}},
        {"x.game", {"refuse a", "expected the start of a version"}},
        {"x.game", {"companion a.dll", "expected what to tell the user"}},
        {"x.build", {"game toy", "this table needs a 'section' line"}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_forge((Blueprint){0});
        rig_add_text(rig, "toy.game", "game toy Toy");
        rig_add_build(rig, "");
        rig_add_patch(rig, "p", "");
        rig_add_text(rig, cases[i].path, cases[i].with.text);
        check_error(rig, cases[i].with.error);
    }
    Rig *rig = rig_forge((Blueprint){0});
    rig_add_build(rig, "");
    rig_add_build(rig, "");
    check_error(rig, "toy.build has this build's name or code already");
    rig = rig_forge((Blueprint){0});
    rig_add_build(rig, "");
    rig_add(rig, "x.patch", bytes_of("MZ\0\0", 4));
    check_error(rig, "this is not a text file");
}

// A way to save a table: what stands for each of its line ends and spaces, and its encoding.
typedef struct {
    const char *start;
    const char *newline;
    const char *space;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    bool upper_case_hex;
    bool no_last_newline;
} Saving;

static void put_saved(Buffer *out, Saving saving, const char *text) {
    for (Bytes rest = bytes_of_string(text); saving.encoding != UTF8 && rest.size;) {
        uint32_t unit = utf8_take(&rest);
        buffer_put_number(out, saving.encoding == UTF16_BIG ? unit >> 8 | unit << 8 : unit, 2);
    }
    buffer_put(out, bytes_of_string(saving.encoding == UTF8 ? text : ""));
}

static Bytes saved(Context *context, Bytes table, Saving saving) {
    Buffer out = {.context = context};
    put_saved(&out, saving, saving.start);
    bool in_hex = false;
    for (size_t i = 0; i < table.size - saving.no_last_newline; i++) {
        char c[2] = {(char)table.data[i]};
        in_hex = c[0] != '\n' &&
                 (in_hex || c[0] == ':' || (c[0] == '0' && bytes_u8(table, i + 1) == 'x'));
        c[0] = (char)(saving.upper_case_hex && in_hex && c[0] >= 'a' && c[0] <= 'z' ? c[0] - 32
                                                                                    : c[0]);
        put_saved(&out, saving, c[0] == '\n' ? saving.newline : c[0] == ' ' ? saving.space : c);
    }
    return buffer_bytes(&out);
}

static Digest patched_with(Saving saving) {
    Rig *rig = rig_forge((Blueprint){0});
    Part part = {.defines = "f", .size = 8, .uses = {{"next_f", 1, USE_CALL}}};
    rig_add_build(rig, rig_join(rig, "cave code 0x4011b0 80 # a comment\n", rig_forged_sites(rig)));
    rig_add_patch(
        rig, "p",
        "payload \"p.o\"\nwrap call f\non own site more bytes 0x40116c 90 90\nwrite more 0a0b\n");
    for (EACH(Source, source, rig->sources)) {
        source->contents = saved(&rig->context, source->contents, saving);
    }
    rig_add_object(rig, "p.o", &part, 1);
    CHECK(rig_apply_all(rig));
    return sha256(rig->patched.file);
}

TEST(a_table_gives_the_same_file_however_it_was_saved) {
    static const char mark[] = "\xef\xbb\xbf";
    static const Saving savings[] = {
        {"", "\r\n", " ", UTF8, false, false},
        {"", "\r", " ", UTF8, false, false},
        {mark, "\n", " ", UTF8, false, false},
        {mark, "\r\n", " ", UTF16_LITTLE, false, false},
        {mark, "\r\n", " ", UTF16_BIG, false, false},
        {"", "\n", " ", UTF16_LITTLE, false, true},
        {"", "\n", "\t", UTF8, false, false},
        {"", "  \t\n\n ", " ", UTF8, false, false},
        {"", "\n", "\xc2\xa0", UTF8, false, false},
        {"", "\n", " ", UTF8, true, false},
        {"# caf\xe9\n", "\n", " ", UTF8, false, false},
        {"", "\n", " ", UTF8, false, true},
    };
    Digest clean = patched_with((Saving){"", "\n", " ", UTF8, false, false});
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        CHECK(digests_equal(patched_with(savings[i]), clean));
    }
}

TEST(text_runs_to_the_end_of_the_line_less_its_comment) {
    Rig *rig = rig_open();
    rig_add_text(rig, "a.game", "GAME a  Say \"hi\"  now   # not this");
    rig_add_text(rig, "b.game", "game b \"Number # 1\" # not this");
    CHECK(rig_identify(rig));
    CHECK(strings_equal(find_game(&rig->catalog, "a")->title, "Say \"hi\"  now"));
    CHECK(strings_equal(find_game(&rig->catalog, "b")->title, "Number # 1"));
}

TEST(a_former_build_shares_its_name_and_its_on_lines_with_the_later_one) {
    Rig *rig = rig_forge((Blueprint){.text_size = 0x1c0});
    rig_add_build(rig, "");
    rig_use(rig, forged_bytes(forge_image(&rig->context, (Blueprint){0})));
    rig_add_build(rig, "former");
    rig_add_patch(rig, "p", "on own site s bytes 0x401168 01\nwrite s 07");
    if (CHECK(rig_apply_all(rig))) {
        CHECK(rig->identity.build->is_former &&
              !find_build(&rig->catalog, "toy", "own")->is_former);
        CHECK_EQ(bytes_u8(pe_bytes_at(&rig->patched.image, FORGED_BYTES), 0), 7);
    }
}
