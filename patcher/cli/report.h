// Says what a file is, in the same words and JSON keys for every command.
#ifndef PATCHER_CLI_REPORT_H
#define PATCHER_CLI_REPORT_H

#include "patcher/cli/cli.h"
#include "patcher/front/gather.h"

// Adds the command that helps to the error that require_usable has given.
void advise_on(Context *context, const Identity *identity);
// The keys file and member.
void report_origin(Json *json, const Candidate *candidate);

const char *state_name(State state);

// "Minesweeper, build xp (Windows XP 5.1.2600.0), edition en"
void print_build(const Cli *cli, const Label *label);
// A line of `heading` and the names, unless there are none.
void print_names(Text *out, const char *heading, Strings names);
// A line of `heading` and each, which is safe to print already.
void print_sentences(Text *out, const char *heading, Strings sentences);
void print_globals(Text *out, const Label *label);
// The keys game, build, edition, patches and globals.
void report_label(Json *json, const Label *label);

#endif
