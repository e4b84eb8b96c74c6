// The map of a patched game, as a file and as JSON.
#ifndef PATCHER_CLI_MAP_H
#define PATCHER_CLI_MAP_H

#include "patcher/cli/cli.h"

// Adds the file of --map to what is to be written.
bool plan_map(Cli *cli, Jobs jobs);
void report_map(const Cli *cli, const Patched *patched);

#endif
