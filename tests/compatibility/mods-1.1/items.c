// Menu items as version 1.1.0 allowed them. This source and its objects must both keep working.
#include "patches/common/commands.h"

extern HWND main_window;

static bool is_loud;
static int tone = 1, hello;

static bool can_greet(void) {
    return tone == 1;
}

static void greet(void) {
    WCHAR text[32];
    wsprintfW(text, L"%s %d", is_loud ? L"HELLO" : L"Hello", hello);
    SetWindowTextW(main_window, text);
}

WRAPPER_FOR(add_commands, void, add_items, (void)) {
    hello = command_add(&(Command){
        .label = L"&Hello", .key = VK_F9 | WITH_SHIFT, .run = greet, .is_available = can_greet});
    command_add(&(Command){.label = L"Loud",
                           .key = VK_F9 | WITH_SHIFT,
                           .group = 1,
                           .is_on = &is_loud,
                           .setting = L"Loud"});
    command_add(&(Command){.label = L"Low", .group = 1, .choice = &tone, .value = 1});
    command_add(&(Command){.label = L"High", .group = 1, .choice = &tone, .value = 2});
    next_add_items();
}
