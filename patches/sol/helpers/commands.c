// Creates the submenu, and greys, explains and runs its commands.
#include "patches/sol/helpers/commands.h"

#include "patches/common/submenu.h"

void GAME_CALL add_commands(void);

enum { FIRST_COMMAND = COMMAND_HIGH_SCORES, LONGEST_HINT = 79 };

static const Command *commands[COMMANDS_END - FIRST_COMMAND];

// The end of the hook.
void GAME_CALL add_no_commands(void) {
}

void commands_add(const Command *command) {
    commands[(int)command->id - FIRST_COMMAND] = command;
    submenu_add((int)command->id, command->text);
}

static const Command *find_command(int id) {
    return id >= FIRST_COMMAND && id < COMMANDS_END ? commands[id - FIRST_COMMAND] : NULL;
}

static bool can_run(const Command *command) {
    return game && !is_dragging() && (!command->is_available || command->is_available());
}

static void grey_commands(void) {
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i]) {
            submenu_enable((int)commands[i]->id, can_run(commands[i]));
        }
    }
}

static void show_hint(const char *hint) {
    WCHAR wide[LONGEST_HINT + 1] = {0};
    for (int i = 0; i < LONGEST_HINT && hint[i]; i++) {
        wide[i] = (WCHAR)hint[i];
    }
    show_status_text(wide_text ? (const void *)wide : hint);
}

WRAPPER(LRESULT, serve_commands, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    const Command *command = find_command(LOWORD(w));
    if (message == WM_CREATE) {
        submenu_create(GetMenu(window));
        add_commands();
    } else if (message == WM_INITMENU) {
        grey_commands();
    } else if (message == WM_MENUSELECT && command) {
        // The game would look for a string resource of this id, and show what is on its stack.
        show_hint(command->hint);
        return 0;
    } else if (message == WM_COMMAND && command) {
        if (can_run(command)) {
            command->run();
        }
        return 0;
    }
    return next_serve_commands(window, message, w, l);
}
