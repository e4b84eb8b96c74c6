// Instructions that are moved keep their meaning, and probes get their wrappers.
#include "patcher/link/map.h"
#include "pe/unwind.h"
#include "tests/unit/linking.h"

enum { SITE = 0x116c };

static void start_with(Bytes before, Bytes code, bool wide, const char *kind) {
    rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){.wide = wide, .relocations = true});
    rig_use(rig, forged_bytes(forged));
    uint8_t *site = forged.data + pe_offset_of(&rig->image, pe_bytes_at(&rig->image, SITE));
    store_bytes(site - 4, BYTES("\x90\x90\x90\x90"));
    store_bytes(site - before.size, before);
    store_bytes(site, code);
    rig_add_build(rig, rig_site(rig, "s", kind, SITE, code.size));
}

// Returns the trampoline of an entry site.
static uint32_t move(Bytes code, bool wide) {
    start_with(BYTES(""), code, wide, "entry");
    add_wrapper("a", 'a', "wrap s a");
    return applies() ? relative(relative(SITE + 1) + 1) : 0;
}

TEST(a_moved_branch_jump_or_call_leads_where_it_did) {
    const struct {
        Bytes code;
        Bytes moved; // Up to the distance.
    } cases[] = {
        {BYTES("\x85\xc9\x90\x74\x10"), BYTES("\x85\xc9\x90\x0f\x84")},
        {BYTES("\x85\xc9\x3e\x7f\x10"), BYTES("\x85\xc9\x3e\x0f\x8f")},
        {BYTES("\x85\xc9\x90\xeb\x10"), BYTES("\x85\xc9\x90\xe9")},
        {BYTES("\x85\xc9\x90\xe2\x10"), BYTES("\x85\xc9\x90\xe2\2\xeb\5\xe9")},
        {BYTES("\x0f\x85\x10\0\0\0"), BYTES("\x0f\x85")},
        {BYTES("\xe8\x10\0\0\0"), BYTES("\xe8")},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        uint32_t end = SITE + (uint32_t)cases[i / 2].code.size;
        uint32_t start = move(cases[i / 2].code, i % 2);
        uint32_t field = start + (uint32_t)cases[i / 2].moved.size;
        CHECK(bytes_start_with(at(start), cases[i / 2].moved));
        CHECK_EQ(relative(field), end + 0x10);
        CHECK_EQ(relative(field + 5 + (i == 2 * COUNT_OF(cases) - 1)),
                 end); // x64 has a nop after a call.
    }
}

TEST(a_branch_within_the_site_stays_within_the_trampoline) {
    uint32_t start = move(BYTES("\x74\2\x75\x20\x31\xc0"), false);
    CHECK_EQ(relative(start + 2), start + 12);
    CHECK_EQ(bytes_u16(at(start + 12), 0), 0xc031);
}

TEST(a_rip_relative_operand_counts_from_after_its_immediate) {
    uint32_t start = move(BYTES("\x83\x3d\0\1\0\0\7"), true);
    CHECK_EQ(relative(start + 2) + 1, SITE + 7 + 0x100);
    CHECK_EQ(bytes_u8(at(start), 6), 7);
}

TEST(a_rip_relative_operand_may_name_the_first_byte_after_the_site) {
    uint32_t start = move(BYTES("\x48\x8d\x05\0\0\0\0"), true);
    CHECK_EQ(relative(start + 3), SITE + 7);
}

static void add_probe(const char *patch, uint8_t mark, const char *callee, const char *site) {
    Part parts[] = {function(patch, mark, callee),
                    {.defines = rig_join(rig, patch, "_is_a_probe"), .size = 1}};
    rig_add_object(rig, rig_join(rig, patch, ".o"), parts, COUNT_OF(parts));
    rig_add_patch(rig, patch,
                  format_string(&rig->context, "payload %s.o\nwrap %s %s", patch, site, patch));
}

TEST(a_probe_calls_every_wrapper_and_then_runs_the_sites_instructions) {
    for (int wide = 0; wide < 2; wide++) {
        start_with(BYTES(""), BYTES("\x31\xc0\x83\xc0\1"), wide, "probe");
        add_probe("a", 'a', "s", "s");
        add_probe("b", 'b', NULL, "s");
        if (!applies()) {
            return;
        }
        uint32_t trampoline = relative(SITE + 1);
        CHECK(
            bytes_start_with(at(trampoline + 5 + (uint32_t)wide), BYTES("\x31\xc0\x83\xc0\1\xe9")));
        const char *called = "";
        for (uint32_t rva = relative(trampoline + 1); rva < trampoline; rva++) {
            if (bytes_u8(at(rva), 0) == 0xe8) {
                called = rig_join(
                    rig, called, copy_string(&rig->context, bytes_limit(at(relative(rva + 1)), 1)));
            }
        }
        CHECK(strings_equal(called, "ab"));
        CHECK_EQ(rig->patched.image.directories[PE_UNWIND].size, wide * 3 * PE_UNWIND_ENTRY_SIZE);
        CHECK_EQ(rig->patched.notes.count, 0);
    }
}

TEST(a_probe_and_its_wrapper_must_suit_each_other) {
    start((Blueprint){0}, "");
    add_probe("a", 'a', NULL, "call");
    check_refused("'a' is written with PROBE, so it needs a site of kind 'probe'");
    start_with(BYTES(""), BYTES("\x31\xc0\x83\xc0\1"), false, "probe");
    add_probe("a", 'a', "next_a", "s");
    check_refused("a probe has no next function: the game goes on when it returns. Remove its call "
                  "to 'next_a'");
    start_with(BYTES(""), BYTES("\x31\xc0\x83\xc0\1"), false, "probe");
    Forged object = forge_object(&rig->context, false, &(Part){.defines = "f", .size = 1}, 1);
    object.data[bytes_u32(forged_bytes(object), 8) + 14] = 0x20; // A compiler's function.
    rig_add(rig, "f.o", forged_bytes(object));
    rig_add_patch(rig, "p", "payload f.o\nwrap s f");
    check_refused("this site is a probe, so write its wrapper as PROBE(f) { ... }");
}

TEST(a_probe_that_earlier_code_leads_into_is_refused) {
    start_with(BYTES("\x74\2"), BYTES("\x31\xc0\x83\xc0\1"), false, "probe");
    add_probe("a", 'a', NULL, "s");
    check_refused("the instruction at 0x0040116a jumps into the middle of these bytes");
    start_with(BYTES("\x6e\x11\x40\0"), BYTES("\x31\xc0\x83\xc0\1"), false, "probe");
    add_probe("a", 'a', NULL, "s");
    check_refused(
        "0x00401168 holds an address in the middle of these bytes, as the table of a switch does");
    start_with(BYTES("\xb0"), BYTES("\x90\x90\x83\xc0\1"), false, "probe");
    add_probe("a", 'a', NULL, "s");
    applies();
    CHECK_CONTAINS(notes(), "Site 's' seems to start within an instruction");
}

// The function is: push rbp (to 1); sub rsp, 0x1000 (to 8); mov rbp, rsp (to 11); and a save (to
// 16).
TEST(a_copy_has_the_steps_of_the_prologue_that_are_done_by_its_end) {
    const struct {
        uint32_t start;
        PeMove moves[3];
        Bytes data;
    } cases[] = {
        {0, {{0, 6}, {1, 7}, {8, 14}}, BYTES("\1\x0e\3\0\x0e\1\0\2\7\x50\0\0")},
        {8, {{0, 0}, {3, 3}, {8, 8}}, BYTES("\1\x08\6\5\x08\x34\2\0\3\3\0\1\0\2\0\x50")},
        {20, {{0, 0}, {2, 6}, {5, 9}}, BYTES("\1\0\6\5\0\x34\2\0\0\3\0\1\0\2\0\x50")},
        {64, {{0, 0}, {2, 6}, {5, 9}}, BYTES("\1\0\0\0")},
    };
    uint8_t file[64] = "\0\0\0\0\0\x10\0\0\x40\x10\0\0\x10\0\0\0"
                       "\x09\x10\6\5\x10\x34\2\0\x0b\3\x08\1\0\2\1\x50twelve bytes";
    PeImage image = {.file = bytes_of(file, sizeof file), .headers_size = sizeof file};
    image.directories[PE_UNWIND] = (PeRange){4, PE_UNWIND_ENTRY_SIZE};
    Context *context = &rig_open()->context;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PeMoves moves = {(PeMove *)cases[i].moves, 3};
        CHECK(bytes_equal(pe_unwind_data_of_copy(context, &image, 0x1000 + cases[i].start, moves),
                          cases[i].data));
    }
    file[16] = 0x21;
    Bytes chained =
        pe_unwind_data_of_copy(context, &image, 0x1020, (PeMoves){(PeMove *)cases[2].moves, 3});
    CHECK(bytes_u8(chained, 0) == 0x21 &&
          bytes_equal(bytes_from(chained, 16), BYTES("twelve bytes")));
}

TEST(the_map_has_every_function_variable_stub_and_import_under_its_own_name) {
    start((Blueprint){0}, "reserve hits 0x402400 int32\nglobal v 0x402000 int32\nconst k 1");
    Part parts[] = {{"f",
                     24,
                     {{"v", 1, USE_POINTER}, {"Beep", 6, USE_CALL}, {"hits", 11, USE_POINTER}},
                     PART_CODE,
                     0,
                     0,
                     NULL},
                    {.defines = "v", .size = 40, .kind = PART_ZERO}};
    rig_add_object(rig, "f.o", parts, COUNT_OF(parts));
    rig_add_patch(rig, "p",
                  "payload f.o\nimport kernel32.dll Beep\nwrap call f\non own site call call "
                  "0x401148 e9 33 00 00 00");
    applies();
    const char *all = "";
    Map map = make_map(&rig->context, &rig->patched.program);
    for (EACH(const MapEntry, entry, map)) {
        all = format_string(&rig->context, "%s%s %llx %u %s, ", all, entry->name,
                            (unsigned long long)entry->address, entry->size, entry->kind);
    }
    CHECK_CONTAINS(all, "__imp_Beep 401004 4 import, wrap_call 401140 5 site, wrap_call_401148 "
                        "401148 5 site, bytes 401168 0 game, call 401180 0 game, ");
    CHECK_CONTAINS(all, "entry 401180 0 game, v_402000 402000 4 game, hits 402400 4 variable, v "
                        "404000 40 variable, f 405000 24 code, jump_to_Beep 405018 6 code, ");
}
