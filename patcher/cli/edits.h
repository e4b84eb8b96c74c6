// Prints every edit of a patched game, for --dry-run.
#ifndef PATCHER_CLI_EDITS_H
#define PATCHER_CLI_EDITS_H

#include "patcher/cli/cli.h"

void report_edits(const Cli *cli, const Patched *patched);

#endif
