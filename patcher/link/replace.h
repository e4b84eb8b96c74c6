// Carries out the `string` and `resource` lines.
#ifndef PATCHER_LINK_REPLACE_H
#define PATCHER_LINK_REPLACE_H

#include "patcher/link/program.h"

// Finds the line's file. This needs no game file.
void take_replacement(Program *program, const Patch *patch, const Step *step);
bool replace_resources(Program *program, PeEdit *edit);

#endif
