// The commands of Solitaire's Extras submenu, with their status-bar hints. A patch that
// `needs commands` wraps the hook `void add_commands(void)`, whose ORDER is its place in the menu.
#ifndef PATCHES_SOL_HELPERS_COMMANDS_H
#define PATCHES_SOL_HELPERS_COMMANDS_H

#include "patches/sol/sol.h"

typedef enum {
    COMMAND_HIGH_SCORES = 1100,
    COMMAND_REDO,
    COMMAND_REPLAY_DEAL,
    COMMAND_CHOOSE_DEAL,
    COMMAND_WINNABLE,
    COMMAND_RESET_BANKROLL,
    COMMANDS_END,
} CommandId;

typedef struct {
    CommandId id;
    const WCHAR *text;
    const char *hint; // ASCII
    void (*run)(void);
    bool (*is_available)(void); // null for always; no command is available during a drag
} Command;

// Appends the command, which must outlive the call, to the submenu.
void commands_add(const Command *command);

#endif
