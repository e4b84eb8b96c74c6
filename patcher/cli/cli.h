// What the commands share.
//
// A command reports failure through the context. With --json, cli_main opens and closes the one
// object that is printed, and adds "error" and "status" to it after a failure.
#ifndef PATCHER_CLI_CLI_H
#define PATCHER_CLI_CLI_H

#include "patcher/apply.h"
#include "patcher/cli/json.h"
#include "patcher/cli/options.h"
#include "patcher/front/outputs.h"

typedef struct {
    Context *context;
    Options options;
    Catalog catalog;
    Strings mod_files;  // The paths of all that was read for --patches.
    Strings given_mods; // The FILEs that have turned out to be mods.
    OutputPlan outputs;
    bool has_written; // Whether all of those were written.
    Text *out;
    Json *json;     // NULL without --json.
    Strings faults; // The mistakes in tables that `list` has reported,
    Strings broken; // and the patches that it has reported one of.
    Status status;  // Of the errors that complain() has printed.
} Cli;

void run_patch(Cli *cli);
void run_list(Cli *cli);
void run_info(Cli *cli);
void run_verify(Cli *cli);
void run_revert(Cli *cli);
void run_new(Cli *cli);
void run_names(Cli *cli);
void run_find(Cli *cli);
void run_diff(Cli *cli);
void run_extract(Cli *cli);

// Prints a context's error on standard error.
void complain(Cli *cli, const Context *context);

#endif
