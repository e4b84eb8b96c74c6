// The map of a patched game, as a file and as JSON.
#ifndef PATCHER_CLI_MAP_H
#define PATCHER_CLI_MAP_H

#include "patcher/cli/cli.h"
#include "patcher/front/destination.h"

// Adds the file of --map to what is to be written.
bool plan_map(const Cli *cli, Jobs jobs, OutputPlan *outputs);
void report_map(const Cli *cli, const Patched *patched);

#endif
