// From the operands and options of a command to the games that it is about.
#ifndef PATCHER_CLI_JOBS_H
#define PATCHER_CLI_JOBS_H

#include "patcher/cli/cli.h"
#include "patcher/front/job.h"

// When patching, the mods among them join the catalog.
bool gather_operands(Cli *cli, Inventory *inventory);
// By --game and --build.
bool select_by_options(const Cli *cli, const Inventory *inventory, Selection *selection);
// The one game in these inputs, as far as its original. NULL after an error.
Job *open_one_game(Cli *cli, Strings inputs, Inventory *inventory);
// Patches each game with the names that it has. One that they leave nothing for gets a note.
bool patch_selection(const Cli *cli, Selection *selection, Jobs *jobs);

#endif
