// Measuring instructions, and what that refuses as an entry site. The sizes are objdump's.
#include "patcher/link/instruction.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

#define CODE(string) \
    { (const uint8_t *)(string), sizeof(string) - 1 }

static void check_sizes(const Bytes *cases, size_t count, bool is_x64) {
    for (size_t i = 0; i < count; i++) {
        for (size_t given = 1; given < cases[i].size; given++) {
            Instruction cut = instruction_at(bytes_limit(cases[i], given), is_x64);
            CHECK(cut.kind == INSTRUCTION_UNKNOWN || cut.size > given);
        }
        CHECK_EQ(instruction_at(cases[i], is_x64).size, cases[i].size);
    }
}

TEST(x86_instructions_are_measured) {
    static const Bytes cases[] = {
        CODE("\x48"),                     // dec eax
        CODE("\x8b\xe4"),                 // mov esp, esp
        CODE("\x6a\x10"),                 // push 16
        CODE("\xc2\x08\0"),               // ret 8
        CODE("\x83\xec\x10"),             // sub esp, 16
        CODE("\x8b\x44\x24\x04"),         // mov eax, [esp+4]
        CODE("\x64\xa1\0\0\0\0"),         // mov eax, fs:[0]
        CODE("\xff\x05\x9c\x57\0\1"),     // inc dword [address]
        CODE("\x8b\x04\x85\0\x20\x40\0"), // mov eax, [address+4*eax]
        CODE("\x66\xc7\x80\0\1\0\0\1\0"), // mov word [eax+256], 1
        CODE("\xf6\xc1\1"),               // test cl, 1
        CODE("\xf7\xc1\1\0\0\0"),         // test ecx, 1
        CODE("\xf7\xd8"),                 // neg eax
        CODE("\x0f\xb6\x45\x08"),         // movzx eax, byte [ebp+8]
        CODE("\xc8\x10\0\0"),             // enter 16, 0
        CODE("\xc5\x45\x08"),             // lds eax, [ebp+8]
    };
    check_sizes(cases, COUNT_OF(cases), false);
}

TEST(x64_instructions_are_measured) {
    static const Bytes cases[] = {
        CODE("\x41\x57"),                   // push r15
        CODE("\x48\x81\xec\0\1\0\0"),       // sub rsp, 256
        CODE("\xb8\1\0\0\0"),               // mov eax, 1
        CODE("\x48\xb8\1\0\0\0\0\0\0\0"),   // mov rax, 1
        CODE("\xa1\1\0\0\0\0\0\0\0"),       // mov eax, [address]
        CODE("\xf3\x0f\x1e\xfa"),           // endbr64
        CODE("\x66\x0f\x38\x00\xc1"),       // pshufb xmm0, xmm1
        CODE("\x66\x0f\x3a\x0f\xc1\4"),     // palignr xmm0, xmm1, 4
        CODE("\xc5\xf8\x77"),               // vzeroupper
        CODE("\xc4\xe3\x7d\x18\xc1\1"),     // vinsertf128 ymm0, ymm0, xmm1, 1
        CODE("\x62\xf1\x7c\x48\x10\x41\1"), // vmovups zmm0, [rcx+64]
    };
    check_sizes(cases, COUNT_OF(cases), true);
}

static Rig *load_entry_site(bool wide, const char *bytes) {
    Rig *rig = rig_forge((Blueprint){.wide = wide});
    rig_add_build(rig, format_string(&rig->context, "site s entry 0x%llx %s",
                                     (unsigned long long)rig->image.base + FORGED_FUNCTION, bytes));
    rig_identify(rig);
    return rig;
}

TEST(an_entry_site_that_would_break_in_a_trampoline_is_refused) {
    static const struct {
        bool wide;
        const char *bytes;
        const char *error;
    } cases[] = {
        {false, "55 8b ec 83 ec", "these bytes end within an instruction"},
        {false, "55 8b ec e8 00 00 00 00", "uses the address of these bytes"},
        {false, "31 c0 c3 b8 09 00 00 00", "these bytes run past a return or jump"},
        {false, "ff e0 b8 09 00 00 00", "run past a return or jump"},
        {false, "55 0f 0f c1 9e", "patcher does not know an instruction here"},
        {true, "55 06 53 56 57", "does not know an instruction here"},
        {false, "74 01 b8 01 00 00 00", "uses the address of these bytes"},
        {true, "8b 05 fc ff ff ff", "uses the address of these bytes"},
        {false, "66 eb 10 90 90", "does not know an instruction here"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK_CONTAINS(load_entry_site(cases[i].wide, cases[i].bytes)->context.message,
                       cases[i].error);
    }
}

TEST(an_entry_site_may_be_a_whole_function_and_its_padding) {
    CHECK(!failed(&load_entry_site(false, "31 c0 c2 08 00")->context));
    CHECK(!failed(&load_entry_site(false, "31 c0 c3 90 cc")->context));
    CHECK(!failed(&load_entry_site(true, "55 c5 f8 77 53")->context));
}
