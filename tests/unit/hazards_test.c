// The linker refuses a program that it can tell will crash, and notes one that may.
#include "tests/unit/linking.h"

// The program's function is `code`, and its first 5 bytes are wrapped.
static void wrap_entry_of(Bytes code, bool wide) {
    rig = rig_open();
    Forged forged = forge_image(&rig->context, (Blueprint){.wide = wide});
    rig_use(rig, forged_bytes(forged));
    store_bytes(forged.data + pe_offset_of(&rig->image, pe_bytes_at(&rig->image, FORGED_FUNCTION)),
                code);
    rig_add_build(rig, rig_site(rig, "entry", "entry", FORGED_FUNCTION, 5));
    add_wrapper("a", 'a', "wrap entry a");
}

TEST(an_entry_site_that_its_function_jumps_into_is_refused) {
    const Bytes functions[] = {
        BYTES("\x31\xc0\x83\xc0\1\x39\xc8\x75\xf9\xc3"),               // A loop.
        BYTES("\x31\xc0\x83\xc0\1\x74\1\xc3\xe9\xf5\xff\xff\xff"),     // After a return.
        BYTES("\x31\xc0\x83\xc0\1\xff\xe1\xeb\xf9"),                   // In a case of a switch.
        BYTES("\x31\xc0\x83\xc0\1\x77\5\xff\xe1\xc3\xeb\xf6\x90\xc3"), // In a later case.
    };
    for (size_t i = 0; i < 2 * COUNT_OF(functions); i++) {
        wrap_entry_of(functions[i / 2], i % 2);
        check_refused("jumps into the middle of these bytes");
    }
    CHECK_CONTAINS(rig->context.message, "toy.build:1:18: the instruction at 0x");
}

TEST(a_jump_to_the_second_or_the_last_byte_of_an_entry_site_is_refused) {
    const Bytes functions[] = {BYTES("\x90\x90\x90\x90\x90\x75\xfa\xc3"),
                               BYTES("\x90\x90\x90\x90\x90\x75\xfd\xc3")};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        wrap_entry_of(functions[i], false);
        check_refused("jumps into the middle of these bytes");
    }
}

TEST(a_jump_to_either_end_of_an_entry_site_or_in_the_next_function_does_no_harm) {
    const Bytes functions[] = {BYTES("\x31\xc0\x83\xc0\1\x75\xf9\x74\xfc\xc3"),
                               BYTES("\x31\xc0\x83\xc0\1\xc3\xeb\xfa")};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        wrap_entry_of(functions[i], false);
        applies();
        CHECK_EQ(rig->patched.notes.count, 0);
    }
}

TEST(a_function_that_cannot_be_followed_to_its_end_gets_a_note) {
    wrap_entry_of(BYTES("\x31\xc0\x83\xc0\1\x0f\x0f\xc1\x9e\xc3"), false);
    applies();
    CHECK_CONTAINS(notes(),
                   "The function at site 'entry' has an instruction that patcher does not");
}

// The wrapper is `code`, whose second byte starts the distance to the next.
static void add_function(const char *symbol, Bytes code, bool is_compiled) {
    enum { CONTENTS = 60, SYMBOL_AT_TYPE = 14 };
    Part part = {.defines = symbol, .size = (uint32_t)code.size, .uses = {{"next_f", 1, USE_CALL}}};
    Forged forged = forge_object(&rig->context, false, &part, 1);
    store_bytes(forged.data + CONTENTS, code);
    forged.data[bytes_u32(forged_bytes(forged), 8) + SYMBOL_AT_TYPE] = is_compiled ? 0x20 : 0;
    rig_add(rig, "f.o", forged_bytes(forged));
}

TEST(a_wrapper_must_leave_the_stack_as_its_site_s_convention_does) {
#define CALL "\xe8\0\0\0\0"
    const struct {
        const char *convention;
        const char *symbol;
        Bytes code;
        bool is_compiled;
        const char *error;
    } cases[] = {
        {"stdcall 8", "f@8", BYTES(CALL "\xc2\x08\0"), true, NULL},
        {"stdcall 0", "f", BYTES(CALL "\xc3"), true, NULL},
        {"", "f", BYTES(CALL "\xc3"), true, NULL},
        {"stdcall 8", "f", BYTES(CALL "\xc2\x08\0"), false, NULL},
        {"stdcall 8", "f", BYTES("\xe9\0\0\0\0\xc3"), true, NULL},
        {"fastcall 12", "f", BYTES(CALL "\xc2\4\0"), false, NULL},
        {"stdcall 8", "f", BYTES(CALL "\xc3"), true,
         "p.patch:5:6: 's' is stdcall with 8 bytes of arguments, but 'f' is cdecl, so the program"},
        {"stdcall 8", "f", BYTES(CALL "\xff\x25\0\0\0\0"), true, "but 'f' is cdecl"},
        {"stdcall 8", "f@4", BYTES(CALL "\xc2\4\0"), true, "but 'f' is stdcall with 4 bytes"},
        {"stdcall 8", "f", BYTES(CALL "\xc3"), false, "but 'f' returns otherwise"},
        {"cdecl", "f@8", BYTES(CALL "\xc2\x08\0"), true, "'s' is cdecl, but"},
        {"fastcall 12", "f@4", BYTES(CALL "\xc2\4\0"), true, "'s' is fastcall with 12 bytes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start((Blueprint){0}, "");
        const char *site = "\non own site s call 0x401140 e8 3b 00 00 00 ";
        add_function(cases[i].symbol, cases[i].code, cases[i].is_compiled);
        rig_add_patch(
            rig, "p",
            rig_join(rig, rig_join(rig, "payload f.o\nwrap s f", site), cases[i].convention));
        if (cases[i].error) {
            check_refused(cases[i].error);
        } else {
            applies();
        }
    }
}

TEST(a_hook_has_the_convention_of_its_last_function) {
    start((Blueprint){0}, "");
    Part last = {.defines = "last@4", .size = 1};
    rig_add_object(rig, "last.o", &last, 1);
    add_function("f", BYTES(CALL "\xc3"), true);
    rig_add_patch(rig, "p", "payload f.o last.o\nhook event last\nwrap event f");
    check_refused("'event' is stdcall with 4 bytes of arguments, but 'f' is cdecl");
}

TEST(with_control_flow_guard_no_wrapper_is_reached_through_a_pointer) {
    static const char *const cases[] = {"call", "entry", "indirect", "pointer", "relative"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start((Blueprint){.guarded = true}, "");
        add_wrapper("a", 0xe8, format_string(&rig->context, "wrap %s a", cases[i]));
        if (i < 3) {
            applies();
            CHECK_EQ(rig->patched.notes.count, 0);
        } else {
            check_refused("this program has Control Flow Guard");
        }
    }
    start((Blueprint){.guarded = true}, "");
    Part part = {.defines = "f", .size = 8, .uses = {{"f", 1, USE_POINTER}}};
    rig_add_object(rig, "f.o", &part, 1);
    rig_add_patch(rig, "p", "payload f.o\nwrap call f");
    applies();
    CHECK_CONTAINS(notes(), "a payload takes the address of its own function");
}

TEST(an_overlay_gets_a_note_unless_it_is_debug_data) {
    start((Blueprint){.debug_data = true}, "");
    rig_add_patch(rig, "p", "write bytes 00000000");
    applies();
    CHECK_EQ(rig->patched.notes.count, 0);
    start((Blueprint){.debug_data = true, .overlay = 40}, "");
    rig_add_patch(rig, "p", "write bytes 00000000");
    applies();
    CHECK_CONTAINS(notes(), "The file has data after its last section");
}
