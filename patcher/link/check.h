// Checks the places of a table against each other, before any file is at hand.
#ifndef PATCHER_LINK_CHECK_H
#define PATCHER_LINK_CHECK_H

#include "patcher/link/program.h"

// For a build's own places, or those that one patch adds to it.
bool check_places(Context *context, const Build *build, const Places *places);
// The reserved globals that a program uses must not share memory with anything.
bool check_reserved(const Program *program);

#endif
