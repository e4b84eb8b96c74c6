// Writes a program into an image: imports, chunks, base relocations and unwind entries.
#ifndef PATCHER_LINK_LINK_H
#define PATCHER_LINK_LINK_H

#include "patcher/link/program.h"
#include "pe/edit.h"

bool link_program(Program *program, PeEdit *edit);

#endif
