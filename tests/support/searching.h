// Runs the search through containers on a file in memory.
#ifndef TESTS_SUPPORT_SEARCHING_H
#define TESTS_SUPPORT_SEARCHING_H

#include "pe/base/context.h"

// Returns a line for each thing met: "PATH=HASH" for a program, "PATH: WHY" for what could not be
// read, and "error: WHY". On a disc it wants GAME.EXE and GAME.EX_.
const char *search_bytes(Context *context, Bytes file);
// The line for that program.
const char *found_line(Context *context, const char *path, Bytes program);

#endif
