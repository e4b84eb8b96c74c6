// How each kind of site is read and redirected.
#ifndef PATCHER_LINK_SITES_H
#define PATCHER_LINK_SITES_H

#include "patcher/link/program.h"

// Why the site's bytes do not suit its kind, or NULL.
const char *site_fault(const Build *build, const Site *site);
// Whether its instructions give way to a jump when it is wrapped.
bool site_moves_code(const Site *site);
// The function or slot that it leads to, or else its own address.
uint64_t site_destination(const Build *build, const Site *site);
// Whether two sites may share a name.
bool sites_agree(const Build *build, const Site *a, const Site *b);

// The function that the site leads to in the original. Set `redirected` if the site is to be.
Target site_original(Program *program, const Site *site, bool redirected, const char *owner);
bool site_redirect(Program *program, const Site *site, Target wrapper, const char *owner);

// How a whole address is stored.
FixupKind pointer_kind(const Build *build);
// A constant that holds the address of `target`.
Target pointer_to(Program *program, Target target, const char *name, const char *owner);
// A stub that jumps to the function whose address is stored at `slot`.
Target jump_through(Program *program, Target slot, const char *name, const char *owner);
// Whether the relative field at `at` belongs to a call instruction, or to a jump.
bool is_call_operand(Bytes code, uint32_t at);
bool is_jump_operand(Bytes code, uint32_t at);
// Whether the program gets the function's address from the site, and may keep it to call later.
bool site_yields_pointer(const Site *site);

#endif
