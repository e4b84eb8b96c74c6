// Turns a plan into a program: follows every name from the wrappers to what it stands for.
//
// This needs the tables and payloads but no game file, so it also tells whether a patch is
// available on a build: if not, it fails and sets program->lacking.
#ifndef PATCHER_LINK_RESOLVE_H
#define PATCHER_LINK_RESOLVE_H

#include "patcher/link/program.h"

bool resolve(Context *context, const Plan *plan, Program *program);

#endif
