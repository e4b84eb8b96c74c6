// The function that stands between a probe's site and its wrappers.
#ifndef PATCHER_LINK_PROBE_H
#define PATCHER_LINK_PROBE_H

#include "patcher/link/program.h"

typedef LIST(Target) Targets;

// It saves all registers as `struct probe_registers` of payload.h has them, hands that to each
// wrapper in turn, and loads them from there again.
Chunk *add_probe_caller(Program *program, const Site *site, Targets wrappers, const char *owner);

#endif
