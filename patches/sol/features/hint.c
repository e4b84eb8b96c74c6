// hint: asks the solver at the H key, and looks after every move whether any useful one is left.
#include "patches/sol/features/hint.h"

#include "patches/common/commands.h"
#include "patches/sol/features/hint_marks.h"
#include "patches/sol/features/hint_note.h"
#include "patches/sol/features/hint_search.h"
#include "patches/sol/helpers/cards.h"
#include "patches/sol/helpers/journal.h"
#include "patches/sol/word_names.h"

extern int outlook, hint_from, hint_to, hint_cards;

static Mark mark_for(KlondikeAdvice advice) {
    KlondikeStep step = advice.step;
    if (!advice.has_step) {
        return (Mark){NO_PILE, NO_PILE, 0};
    }
    switch (step.action) {
    case KLONDIKE_DRAW:
        return (Mark){STOCK, WASTE, min(table()->piles[STOCK]->count, this_round.draw_count)};
    case KLONDIKE_RECYCLE:
        return (Mark){STOCK, WASTE, 0};
    case KLONDIKE_TURN:
        return (Mark){step.from, step.from, 1};
    default:
        return (Mark){step.from, step.to, step.count};
    }
}

// The outlook goes last, so that a reader who waits for it finds the rest in place.
static void publish(KlondikeAdvice advice) {
    Mark mark = mark_for(advice);
    marks_show(mark);
    *(volatile int *)&hint_from = mark.from;
    *(volatile int *)&hint_to = mark.to;
    *(volatile int *)&hint_cards = mark.cards;
    *(volatile int *)&outlook = (int)advice.outlook;
}

static void withdraw(void) {
    search_cancel();
    publish((KlondikeAdvice){.outlook = KLONDIKE_NO_ANSWER});
}

static const WCHAR *words_for(KlondikeAdvice advice) {
    switch (advice.outlook) {
    case KLONDIKE_CAN_BE_WON:
        return word(WORD_CAN_BE_WON);
    case KLONDIKE_NO_WIN_FOUND:
        return advice.has_step ? word(WORD_NO_WIN_TRY) : word(WORD_NO_WIN);
    case KLONDIKE_NO_MOVE_LEFT:
        return word(WORD_NO_MOVE);
    default:
        return word(WORD_NO_MEMORY_FOR_HINT);
    }
}

void hint_give(KlondikeAdvice advice) {
    note_show(words_for(advice));
    publish(advice);
}

void hint_begin(void) {
    withdraw();
    this_round.marks |= MARK_HINT;
    this_round.touched = true;
    note_show(word(WORD_LOOKING));
}

static bool can_hint(void) {
    return this_round.in_play;
}

static void ask(void) {
    Snapshot cards = cards_read();
    if (search_finds_no_move(&cards)) { // which the player is told for nothing
        hint_give((KlondikeAdvice){.outlook = KLONDIKE_NO_MOVE_LEFT});
        return;
    }
    hint_begin();
    search_start(&cards, hint_give);
}

WRAPPER_FOR(cards_changed, void, forget_hint, (void)) {
    withdraw();
    if (search_finds_no_move(&journal->moments[journal->current].cards)) {
        hint_give((KlondikeAdvice){.outlook = KLONDIKE_NO_MOVE_LEFT});
    } else {
        note_show(L"");
    }
    next_forget_hint();
}

WRAPPER_FOR(round_ended, void, drop_hint, (bool won)) {
    withdraw();
    note_show(L"");
    next_drop_hint(won);
}

// A Chinese, Japanese or Korean input method would take H for the start of a word.
WRAPPER_FOR(window_proc, LRESULT, take_letters, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    typedef HANDLE(WINAPI * AssociateFunction)(HWND, HANDLE);
    HMODULE library = message == WM_CREATE ? GetModuleHandleW(L"imm32.dll") : NULL;
    FARPROC associate = library ? GetProcAddress(library, "ImmAssociateContext") : NULL;
    if (associate) {
        ((AssociateFunction)(void (*)(void))associate)(window, NULL);
    }
    return next_take_letters(window, message, w, l);
}

WRAPPER_FOR(add_commands, void, add_hint_command, (void)) {
    withdraw();
    command_add(&(Command){.label = word(WORD_HINT),
                           .hint = word(WORD_HINT_HINT),
                           .key = 'H',
                           .group = GROUP_PLAY,
                           .run = ask,
                           .is_available = can_hint});
    next_add_hint_command();
}
