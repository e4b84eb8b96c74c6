// Says what a file is, in the same words and JSON keys for every command.
#ifndef PATCHER_CLI_REPORT_H
#define PATCHER_CLI_REPORT_H

#include "patcher/cli/cli.h"

bool identify_path(const Cli *cli, Context *context, const char *path, Identity *identity);
// Fails with the status and advice for a damaged or unsupported file. True for any other.
bool require_sound(Context *context, const char *path, const Identity *identity);

const char *state_name(State state);

// "Minesweeper, build xp (Windows XP 5.1.2600.0), edition en"
void print_build(const Cli *cli, const Label *label);
// A line of `heading` and the names, unless there are none.
void print_names(Text *out, const char *heading, Strings names);
void print_globals(Text *out, const Label *label);
// The keys game, build, edition, patches and globals.
void report_label(Json *json, const Label *label);

#endif
