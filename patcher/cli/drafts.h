// Writes and reports the table that `diff` or `extract` has made.
#ifndef PATCHER_CLI_DRAFTS_H
#define PATCHER_CLI_DRAFTS_H

#include "patcher/author/draft.h"
#include "patcher/cli/cli.h"

// Writes the table to `path`, and its files beside it.
bool write_draft(Cli *cli, const Draft *draft, const char *path);
// Says what was left out and how to apply the table. JSON also lists the files.
void report_draft(const Cli *cli, const Draft *draft, const char *path);

#endif
