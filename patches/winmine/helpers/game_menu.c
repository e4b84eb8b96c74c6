// Puts commands among the game's own items, in the order in which they are added.
#include "patches/winmine/helpers/game_menu.h"

#include "patches/winmine/internals.h"

void add_command_below(int *last, Command command) {
    command.after = *last;
    command.group = GROUP_PLAY;
    *last = command_add(&command);
}

void add_everyday_command(Command command) {
    static int last = MENU_NEW;
    add_command_below(&last, command);
}
