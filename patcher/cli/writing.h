// Carries out a delivery for a command, and says which option would help if that fails.
#ifndef PATCHER_CLI_WRITING_H
#define PATCHER_CLI_WRITING_H

#include "patcher/cli/cli.h"
#include "patcher/front/destination.h"

// Fails in `context` as the writing would.
bool foresee_writing(const Cli *cli, Context *context, const OutputPlan *outputs);
bool write_planned_outputs(const Cli *cli, const OutputPlan *outputs);

#endif
