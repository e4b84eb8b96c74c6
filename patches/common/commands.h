// Menu items and keys, for both games. A patch says `needs commands`, wraps add_commands, and there
// describes each of its items:
//
//     WRAPPER_FOR(add_commands, void, add_hello, (void)) {
//         command_add(&(Command){.label = L"Say &Hello", .key = VK_F9, .run = say_hello});
//         next_add_hello();
//     }
#ifndef PATCHES_COMMON_COMMANDS_H
#define PATCHES_COMMON_COMMANDS_H

#include "patches/common/payload.h"

// Add these to a key's VK_ code. Without MAY_REPEAT, a key that is kept down counts once.
enum { WITH_CTRL = 0x100, WITH_SHIFT = 0x200, MAY_REPEAT = 0x400 };

// Groups stand in this order, with a line between them. Any number from 0 to 99 is a group.
enum { GROUP_LAST = 0, GROUP_PLAY = 20, GROUP_RULES = 40, GROUP_VIEW = 60, GROUP_RECORDS = 80 };

// Leave out what an item does not have. Strings and variables must last as long as the game.
typedef struct Command {
    const WCHAR *label; // In the Extras submenu, where the key is added to it. NULL for a key only.
    const WCHAR *hint;  // For the help, and for the status bar in a game that has one.
    int key;
    int group; // Within one, items stand in the order of the wrappers that add them.
    void (*run)(void);
    bool (*is_available)(void); // Asked as the menu opens, and before `run`.

    // A switch is ticked while *is_on, and flips it before `run`.
    bool *is_on;
    // The name under which the switch is remembered. Adding it reads the value into *is_on.
    const WCHAR *setting;

    // One of several choices is ticked while *choice is `value`, and sets it before `run`.
    int *choice;
    int value;

    int after; // The id of one of the game's own items, to stand below that and not in Extras.
    // The label of a menu within Extras. Items that follow each other with one pointer share it.
    const WCHAR *submenu;
    void *reserved[3];
} Command;

// A hook, which runs once as the game starts.
void GAME_CALL add_commands(void);

// Copies the item, and returns its id, which is the value of its WM_COMMAND; or 0 if there are 100
// already. Of two items with one key, the first keeps it.
int command_add(const Command *command);

#endif
