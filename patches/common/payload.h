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

// NOLINTEND(bugprone-macro-parentheses)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
