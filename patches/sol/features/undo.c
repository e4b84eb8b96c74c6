// undo: steps back and forth through the positions of the round.
#include "patches/sol/features/undo.h"

#include "patches/common/commands.h"
#include "patches/common/labels.h"
#include "patches/common/menu.h"
#include "patches/sol/helpers/journal.h"
#include "patches/sol/word_names.h"

static bool can_step(void) {
    return this_round.in_play && !is_dragging();
}

bool can_undo(void) {
    return can_step() && journal->current > 0;
}

static bool can_redo(void) {
    return can_step() && journal->current < journal->count - 1;
}

static void show(int result) {
    journal_show(result);
    UpdateWindow(main_window);
}

void undo_back_to(int position) {
    int result = this_round.result;
    while (journal->current > position) {
        if (!journal->original_could_undo) {
            this_round.marks |= MARK_EXTRA_UNDO;
        }
        result = history_undo(journal, this_round.scoring == STANDARD);
    }
    show(result);
}

static void undo(void) {
    undo_back_to(journal->current - 1);
}

static void redo(void) {
    show(history_redo(journal, this_round.scoring == STANDARD));
}

WRAPPER_FOR(game_proc, INT_PTR, take_over_undo, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message != GAME_UNDO) {
        return next_take_over_undo(self, message, a, b);
    }
    bool possible = can_undo();
    if (possible) {
        undo();
    }
    return possible;
}

// The game's own item keeps its words, in the edition's language.
static void show_undo_shortcut(HMENU bar) {
    static WCHAR own[LABEL_ROOM];
    WCHAR text[LABEL_ROOM];
    if (own[0] || GetMenuStringW(bar, MENU_UNDO, own, COUNT_OF(own), MF_BYCOMMAND) > 0) {
        write_label(text, own, 'Z' | WITH_CTRL);
        ModifyMenuW(bar, MENU_UNDO, MF_BYCOMMAND | MF_STRING, MENU_UNDO, text);
    }
}

WRAPPER_FOR(language_changed, void, reword_undo, (void)) {
    show_undo_shortcut(commands_bar());
    next_reword_undo();
}

WRAPPER_FOR(window_proc, LRESULT, offer_undo, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    LRESULT result = next_offer_undo(window, message, w, l);
    if (message == WM_CREATE) {
        show_undo_shortcut(GetMenu(window));
    } else if (message == WM_INITMENU) {
        EnableMenuItem(GetMenu(window), MENU_UNDO, (UINT)(can_undo() ? MF_ENABLED : MF_GRAYED));
    }
    return result;
}

WRAPPER_FOR(add_commands, void, add_redo_command, (void)) {
    command_add(&(Command){.hint = word(WORD_UNDO_HINT),
                           .key = 'Z' | WITH_CTRL | MAY_REPEAT,
                           .run = undo,
                           .is_available = can_undo});
    command_add(&(Command){.label = word(WORD_REDO),
                           .hint = word(WORD_REDO_HINT),
                           .key = 'Y' | WITH_CTRL | MAY_REPEAT,
                           .group = GROUP_PLAY,
                           .run = redo,
                           .is_available = can_redo,
                           .after = MENU_UNDO});
    command_add(&(Command){.hint = word(WORD_REDO_HINT),
                           .key = 'Z' | WITH_CTRL | WITH_SHIFT | MAY_REPEAT,
                           .run = redo,
                           .is_available = can_redo});
    next_add_redo_command();
}
