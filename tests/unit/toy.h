// A toy game with its tables, on the system in memory, for the tests of the command line.
#ifndef TESTS_UNIT_TOY_H
#define TESTS_UNIT_TOY_H

#include "tests/support/rig.h"
#include "tests/unit/memory_os.h"

// Two builds of a game, of which `toy.exe` is the first. `rare` fits only the second. The tables
// are in the folder `t`.
Rig *set_up_toy(void);
// The DLL that the toy needs.
Bytes forge_cards(bool is_wide);
// Runs the command line with those tables, and checks its status.
Run run(const char *words, int status);
// Makes each call of a command fail in turn. It may then succeed, with the file `right` as out.exe;
// or fail with status 5, with the old file or the right one. Returns all that it said.
const char *check_every_failure(const char *command, const char *right);

#endif
