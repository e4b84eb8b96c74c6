// Checks and writes a command's outputs, and says which option would help if that fails.
#ifndef PATCHER_CLI_WRITING_H
#define PATCHER_CLI_WRITING_H

#include "patcher/cli/cli.h"

// For --dry-run: returns why writing `cli->outputs` would be refused, or NULL. Outputs that clash
// are wrong usage, which is an error here too.
const char *foresee_refusal(Cli *cli);
// Checks all of `cli->outputs`, and then writes them.
bool write_planned_outputs(Cli *cli);
// The paths of all of them.
Strings planned_paths(const Cli *cli);

#endif
