// Keeps the items that patches add.
#include "patches/common/commands.h"

#include "patches/common/menu.h"
#include "patches/common/settings.h"

// The games' own ids end before FIRST_ID, or lie far beyond.
enum { FIRST_ID = 3000, MOST_COMMANDS = 100 };

static Command commands[MOST_COMMANDS];
static int count;

int command_id(const Command *command) {
    return FIRST_ID + (int)(command - commands);
}

const Command *command_at(int index) {
    return index >= 0 && index < count ? &commands[index] : NULL;
}

const Command *command_with_id(int id) {
    return command_at(id - FIRST_ID);
}

const Command *command_with_key(int key) {
    for (const Command *command = commands; command < commands + count; command++) {
        if (command->key && (command->key | MAY_REPEAT) == (key | MAY_REPEAT)) {
            return command;
        }
    }
    return NULL;
}

int command_add(const Command *command) {
    if (count == MOST_COMMANDS) {
        return 0;
    }
    Command *kept = &commands[count];
    *kept = *command;
    if (command_with_key(kept->key)) {
        kept->key = 0;
    }
    if (kept->group <= GROUP_LAST || kept->group >= GROUP_COUNT) {
        kept->group = GROUP_COUNT;
    }
    if (kept->is_on && kept->setting) {
        *kept->is_on = settings_read(settings_key, kept->setting, false, true, *kept->is_on);
    }
    count++;
    return command_id(kept);
}
