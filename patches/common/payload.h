// What every payload includes: Win32, and the way to declare a wrapper.
#ifndef PATCHES_COMMON_PAYLOAD_H
#define PATCHES_COMMON_PAYLOAD_H

#define UNICODE
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <stdint.h>

// The games' own functions are stdcall on x86. x64 has one convention, and ignores this.
#define GAME_CALL __stdcall

// Begins the definition of a function that a patch table names in a `wrap` line, and declares
// next_NAME, which the linker points at the next wrapper of the site or at the original.
#define WRAPPER(type, name, parameters)    \
    type GAME_CALL next_##name parameters; \
    type GAME_CALL name parameters

// The registers at a probe. The stack pointer cannot be changed. On x64, `eax` is the low half of
// `rax`, and setting it leaves the high half as it is.
struct probe_registers {
#ifdef _WIN64
    // clang-format off
    union { uint64_t flags, rflags; uint32_t eflags; };
    union { uint64_t rax; uint32_t eax; };
    union { uint64_t rcx; uint32_t ecx; };
    union { uint64_t rdx; uint32_t edx; };
    union { uint64_t rbx; uint32_t ebx; };
    const uint64_t rsp;
    union { uint64_t rbp; uint32_t ebp; };
    union { uint64_t rsi; uint32_t esi; };
    union { uint64_t rdi; uint32_t edi; };
    uint64_t r8, r9, r10, r11, r12, r13, r14, r15;
#else
    union { uint32_t flags, eflags; };
    // clang-format on
    uint32_t eax, ecx, edx, ebx;
    const uint32_t esp;
    uint32_t ebp, esi, edi;
#endif
};

// Bits of `flags`.
#define PROBE_CARRY 0x001u
#define PROBE_ZERO 0x040u
#define PROBE_SIGN 0x080u
#define PROBE_OVERFLOW 0x800u

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

// As WRAPPER, for a `site` or hook that a header declares. It does not compile unless the wrapper
// has exactly that type.
#define WRAPPER_FOR(site, type, name, parameters) \
    __typeof__(site) name, next_##name;           \
    type GAME_CALL name parameters

// Likewise for the function that a `hook` line names, which the last wrapper goes on to.
#define HOOK_END(hook, type, name, parameters) \
    __typeof__(hook) name;                     \
    type GAME_CALL name parameters

// Begins the wrapper of a site of kind `probe`. It may read and change `registers`, and when it
// returns the site's own instructions run.
#define PROBE(name)                   \
    const char name##_is_a_probe = 1; \
    void GAME_CALL name(struct probe_registers *registers __attribute__((unused)))

// NOLINTEND(bugprone-macro-parentheses)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
