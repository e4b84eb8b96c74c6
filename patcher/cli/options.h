// Parses the command line.
#ifndef PATCHER_CLI_OPTIONS_H
#define PATCHER_CLI_OPTIONS_H

#include "patcher/choose.h"

typedef enum {
    COMMAND_PATCH,
    COMMAND_LIST,
    COMMAND_INFO,
    COMMAND_VERIFY,
    COMMAND_REVERT,
    COMMAND_NEW,
    COMMAND_NAMES,
    COMMAND_FIND,
    COMMAND_DIFF,
    COMMAND_EXTRACT,
    COMMAND_HELP,
} Command;

typedef struct {
    Command command;
    Strings words; // All that was typed.
    Strings operands;
    const char *out; // These four may be NULL.
    const char *map;
    const char *game;
    const char *build;
    Strings mods;
    Choice choice;
    bool dry_run;
    bool force;
    bool json;
    bool table;
    bool help;
    bool version;
} Options;

extern const char options_help[];
Strings command_words(void);

// `json` is set even if this fails, so that the error can be given in that form.
bool options_parse(Context *context, int argc, char **argv, Options *options);

#endif
