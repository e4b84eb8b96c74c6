// Carries out a delivery for a command, and says which option would help if that fails.
#ifndef PATCHER_CLI_WRITING_H
#define PATCHER_CLI_WRITING_H

#include "patcher/cli/cli.h"
#include "patcher/front/deliver.h"

// Fails in `context` as the writing would.
bool foresee_writing(const Cli *cli, Context *context, const Delivery *delivery);
bool write_delivery(const Cli *cli, const Delivery *delivery);

#endif
