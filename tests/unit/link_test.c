// Wrapping sites and resolving names, judged by following the addresses in the patched file.
#include "pe/imports.h"
#include "tests/unit/linking.h"

TEST(a_direct_site_leads_to_its_wrapper_and_on_to_the_original) {
    for (int wide = 0; wide < 2; wide++) {
        start((Blueprint){.wide = wide}, "");
        add_wrapper("a", 0xa1, "wrap call a");
        add_wrapper("b", 0xb1, "wrap jump b");
        add_wrapper("c", 0xc1, "wrap pointer c");
        add_wrapper("d", 0xd1, "wrap relative d");
        applies();
        uint32_t wrappers[] = {relative(FORGED_CALL + 1), relative(FORGED_JUMP + 1),
                               absolute(FORGED_POINTER), relative(FORGED_RELATIVE + 3)};
        for (uint32_t i = 0; i < COUNT_OF(wrappers); i++) {
            CHECK_EQ(bytes_u8(at(wrappers[i]), 0), 0xa1 + 16 * i);
            CHECK_EQ(relative(wrappers[i] + 1), FORGED_FUNCTION);
        }
        CHECK(bytes_u8(at(FORGED_CALL), 0) == 0xe8 && bytes_u8(at(FORGED_JUMP), 0) == 0xe9);
    }
}

TEST(an_indirect_site_reads_a_new_pointer_and_the_wrapper_goes_on_through_the_old) {
    for (int wide = 0; wide < 2; wide++) {
        start((Blueprint){.wide = wide}, "");
        add_wrapper("a", 0xa1, "wrap indirect a");
        applies();
        uint32_t wrapper = absolute(operand(FORGED_INDIRECT + 2));
        CHECK_EQ(bytes_u8(at(wrapper), 0), 0xa1);
        CHECK_EQ(bytes_u16(at(relative(wrapper + 1)), 0), 0x25ff);
        CHECK_EQ(operand(relative(wrapper + 1) + 2), FORGED_SLOTS);
    }
}

TEST(an_entry_site_moves_its_instructions_to_a_trampoline) {
    start((Blueprint){0}, "");
    add_wrapper("a", 0xa1, "wrap entry a");
    applies();
    CHECK_EQ(bytes_u8(at(FORGED_FUNCTION), 0), 0xe9);
    uint32_t trampoline = relative(relative(FORGED_FUNCTION + 1) + 1);
    CHECK(bytes_start_with(at(trampoline),
                           bytes_limit(pe_bytes_at(&rig->image, FORGED_FUNCTION), 5)));
    CHECK_EQ(bytes_u8(at(trampoline), 5), 0xe9);
    CHECK_EQ(relative(trampoline + 6), FORGED_FUNCTION + 5);
}

TEST(wrappers_chain_by_order_and_then_by_patch_name) {
    start((Blueprint){0}, "");
    add_wrapper("d", 'd', "wrap call d");
    add_wrapper("a", 'a', "wrap call a 51");
    add_wrapper("c", 'c', "wrap call c");
    add_wrapper("e", 'e', "wrap call e 0");
    applies();
    check_chain(relative(FORGED_CALL + 1), "ecda");
}

TEST(sites_of_one_name_are_all_wrapped) {
    start((Blueprint){0},
          "site both call 0x401148 e9 33 00 00 00\nsite both pointer 0x401150 80 11 40 00");
    add_wrapper("a", 'a', "wrap both a");
    applies();
    check_chain(relative(FORGED_JUMP + 1), "a");
    check_chain(absolute(FORGED_POINTER), "a");
}

TEST(two_patches_may_declare_the_same_site_and_symbol) {
    start((Blueprint){0}, "");
    const char *lines =
        "on own site s call 0x401148 e9 33 00 00 00\non own reserve r 0x402400 int32\n";
    add_wrapper("a", 'a', rig_join(rig, lines, "wrap s a"));
    add_wrapper("b", 'b', rig_join(rig, lines, "wrap s b"));
    applies();
    check_chain(relative(FORGED_JUMP + 1), "ab");
}

TEST(a_hook_is_a_site_between_payloads_and_with_lines_wait_for_their_patch) {
    for (int both = 0; both < 2; both++) {
        start((Blueprint){0}, "");
        Part parts[] = {function("f", 'f', "event"), function("last", 'l', "next_f")};
        rig_add_object(rig, "base.o", parts, COUNT_OF(parts));
        rig_add_patch(rig, "base", "payload base.o\nwrap call f\nhook event last");
        add_wrapper("a", 'a', "needs base\nwith switch wrap event a");
        rig_add_patch(rig, "switch", "");
        const char *names[] = {"a", "switch"};
        CHECK(rig_apply(rig, (Choice){.only = {names, 1 + (size_t)both}}));
        check_chain(relative(FORGED_CALL + 1), both ? "fal" : "fl");
    }
}

TEST(names_resolve_to_symbols_constants_sites_and_other_objects) {
    start((Blueprint){0}, "symbol s 0x402008\nconst c 0x1234");
    Part part = {
        "f",
        24,
        {{"s", 0, USE_POINTER}, {"c", 4, USE_POINTER}, {"entry", 8, USE_CALL}, {"v", 12, USE_RVA}},
        PART_CODE,
        0,
        0,
        NULL};
    Part other[] = {{.defines = "v", .size = 4, .kind = PART_DATA, .fill = 7},
                    function("unused", 0, "unknown")};
    rig_add_object(rig, "f.o", &part, 1);
    rig_add_object(rig, "v.o", other, COUNT_OF(other));
    rig_add_patch(rig, "p", "payload f.o v.o v.o\nwrap call f");
    applies();
    uint32_t f = relative(FORGED_CALL + 1);
    CHECK_EQ(absolute(f), 0x2008);
    CHECK_EQ(bytes_u32(at(absolute(f + 4)), 0), 0x1234);
    CHECK_EQ(relative(f + 8), FORGED_FUNCTION);
    CHECK_EQ(bytes_u32(at(bytes_u32(at(f), 12)), 0), 0x07070707);
}

static const char *import_at(uint32_t slot) {
    PeDll dll;
    PeImport import;
    for (size_t i = 0; pe_dll(&rig->patched.image, i, &dll); i++) {
        for (size_t j = 0; pe_import(&rig->patched.image, &dll, j, &import); j++) {
            if (import.slot == slot) {
                return format_string(&rig->context, "%s!%s", import.dll, import.name);
            }
        }
    }
    return NULL;
}

TEST(an_import_uses_the_old_slot_or_gets_a_new_writable_one) {
    for (int wide = 0; wide < 2; wide++) {
        start((Blueprint){.wide = wide, .bound = true, .no_slot_directory = true}, "");
        Part part = {"f",
                     32,
                     {{"__imp_Beep", 0, USE_POINTER},
                      {"__imp_One", 8, USE_POINTER},
                      {"Two", 16, USE_CALL},
                      {"__imp_Three", 20, USE_POINTER}},
                     PART_CODE,
                     0,
                     0,
                     NULL};
        rig_add_object(rig, "f.o", &part, 1);
        rig_add_patch(rig, "p",
                      "payload f.o\nwrap call f\nimport kernel32.dll Beep Two\nimport user32.dll "
                      "One Three Unused");
        applies();
        const PeImage *image = &rig->patched.image;
        uint32_t f = relative(FORGED_CALL + 1);
        CHECK_EQ(absolute(f), FORGED_SLOTS + image->pointer_size);
        CHECK_CONTAINS(import_at(absolute(f)), "KERNEL32.dll!Beep");
        CHECK_CONTAINS(import_at(absolute(f + 8)), "user32.dll!One");
        CHECK_CONTAINS(import_at(operand(relative(f + 16) + 2)), "kernel32.dll!Two");
        CHECK_CONTAINS(import_at(absolute(f + 20)), "user32.dll!Three");
        CHECK(pe_section_at(image, absolute(f + 8))->flags & PE_SECTION_WRITE);
        CHECK_EQ(image->directories[PE_IMPORT_SLOTS].rva, FORGED_SLOTS);
        CHECK_EQ(image->directories[PE_IMPORT_SLOTS].size, 4 * image->pointer_size);
        CHECK_EQ(bytes_u64(pe_directory_bytes(image, PE_IMPORTS), PE_DLL_AT_BINDING), 0);
    }
}

TEST(x64_code_that_calls_needs_unwind_entries_and_gets_them_in_order) {
    Part parts[] = {
        function("f", 0xe8, "next_f"),
        {"u",
         12,
         {{"f", 0, USE_RVA}, {"f", 4, USE_RVA}, {"x", 8, USE_RVA}},
         PART_CONSTANTS,
         0,
         0,
         ".pdata"},
        {.defines = "x", .size = 4, .kind = PART_CONSTANTS, .fill = 1},
    };
    for (size_t count = 1; count <= 3; count += 2) {
        start((Blueprint){.wide = true}, "");
        rig_add_object(rig, "f.o", parts, count);
        rig_add_patch(rig, "p", "payload f.o\nwrap call f");
        if (count == 1) {
            check_refused("makes calls but has no unwind data");
        } else if (applies()) {
            Bytes table = pe_directory_bytes(&rig->patched.image, PE_UNWIND);
            CHECK_EQ(table.size, 24);
            CHECK_EQ(bytes_u32(table, 0), FORGED_FUNCTION);
            CHECK_EQ(bytes_u32(table, 12), relative(FORGED_CALL + 1));
            CHECK_EQ(bytes_u32(at(bytes_u32(table, 20)), 0), 0x01010101);
        }
    }
}

TEST(each_link_error_is_named) {
    static const char *const cases[][3] = {
        {"write bytes 00000000", "write bytes 11111111",
         "two edits overlap at 0x00401168: write bytes (a) and write bytes (b)"},
        {"wrap call a", "write call 9090909090", "two edits overlap at 0x00401140"},
        {"wrap call a\nwrap jump a", "",
         "'a' is named by two 'wrap' lines, so 'next_a' has two meanings"},
        {"wrap bytes a", "", "a site of kind 'bytes' cannot be wrapped"},
        {"on own site h bytes 0x401168 01\nhook h a", "", "a site or another hook has this name"},
        {"hook h a\nhook h a", "", "another hook has this name already"},
        {"wrap call a\npayload twin.o", "", "'a' is defined both here and in a.o"},
        {"payload calls.o\nwrap call calls", "",
         "'unknown' is unknown on build own. This object uses it"},
        {"payload calls.o\nwrap call probes", "", "The compiler added this call, for over 4 KB"},
        {"payload calls.o\nwrap call strays", "",
         "A function can call its next_ only if a 'wrap' line names that function"},
        {"payload calls.o\nwrap call number", "",
         "'number' is a variable or a constant. Name a function here"},
        {"on own symbol s 0x4020080", "", "this lies past the end of the image, at 0x00404000"},
        {"on own site s bytes 0x401168 01 02 03 05\nwrite s 00000000", "",
         "the file has other bytes at this address: 01 02 03 04"},
        {"on own site s bytes 0x409000 00\nwrite s 01", "", "other bytes at this address: none"},
        {"on own site s bytes 0x403000 00\nwrite s 01", "",
         "a.patch:5:21: this site is in the resources"},
        {"on own site s bytes 0x400040 50\nwrite s 01", "",
         "would give a bad file: its headers are malformed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start((Blueprint){0}, "");
        Part parts[] = {function("a", 0, NULL),
                        function("calls", 0, "unknown"),
                        function("probes", 0, "__chkstk_ms"),
                        function("strays", 0, "next_stray"),
                        {.defines = "number", .size = 4, .kind = PART_DATA}};
        rig_add_object(rig, "twin.o", parts, 1);
        rig_add_object(rig, "calls.o", parts + 1, COUNT_OF(parts) - 1);
        add_wrapper("a", 'a', cases[i][0]);
        add_wrapper("b", 'b', cases[i][1]);
        check_refused(cases[i][2]);
    }
}

TEST(a_32_bit_address_that_cannot_reach_is_refused_on_x64) {
    start((Blueprint){.wide = true}, "");
    Part part = {.defines = "f", .size = 4, .uses = {{"f", 0, USE_32_BITS}}};
    rig_add_object(rig, "f.o", &part, 1);
    rig_add_patch(rig, "p", "payload f.o\nwrap call f");
    check_refused("holds an address in 32 bits");
}
