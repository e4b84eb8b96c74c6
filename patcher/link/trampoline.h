// Moves a site's instructions to where they still run once the site has become a jump.
#ifndef PATCHER_LINK_TRAMPOLINE_H
#define PATCHER_LINK_TRAMPOLINE_H

#include "patcher/link/program.h"

// Why these bytes cannot be moved, or NULL.
const char *move_fault(Bytes code, bool is_x64);
bool starts_instruction(Bytes code, uint64_t offset, bool is_x64);

// Code that calls `first` unless that is NULL, does what the site did, and goes on after it.
Chunk *add_trampoline(Program *program, const Site *site, Chunk *first, const char *owner);
// Where a byte of the site has gone, as an offset in its trampoline.
uint32_t moved_offset(const Chunk *trampoline, uint32_t offset);

#endif
