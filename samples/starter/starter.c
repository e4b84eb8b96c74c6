// Adds Say Hello to Game > Extras. The headers in patches/ explain the game's names and sites.
#include "patches/common/commands.h"
#include "patches/winmine/sites.h"

static void say_hello(void) {
    MessageBoxW(main_window, L"Hello from your own patch.", L"starter", MB_OK);
}

WRAPPER_FOR(add_commands, void, add_hello, (void)) {
    command_add(&(Command){.label = L"Say Hello", .run = say_hello});
    next_add_hello();
}
