// What the linker itself can tell a payload. These names come after all others.
#ifndef PATCHER_LINK_FACTS_H
#define PATCHER_LINK_FACTS_H

#include "patcher/link/program.h"

// The constant that `name` stands for, or NULL if it is no such name.
Chunk *provide_fact(Program *program, const char *name, const Patch *asker);

#endif
