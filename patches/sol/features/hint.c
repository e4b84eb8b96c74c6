// hint: asks the solver at the H key, and looks after every move whether any useful one is left.
#include "patches/sol/features/hint.h"

#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/common/menu.h"
#include "patches/common/settings.h"
#include "patches/sol/features/hint_marks.h"
#include "patches/sol/features/hint_offer.h"
#include "patches/sol/features/hint_search.h"
#include "patches/sol/helpers/cards.h"
#include "patches/sol/helpers/journal.h"
#include "patches/sol/helpers/note.h"
#include "patches/sol/word_names.h"

extern int outlook, hint_from, hint_to, hint_cards, proven_lost;

static const KlondikeAdvice dead_end = {.outlook = KLONDIKE_NO_MOVE_LEFT, .is_proven_lost = true};

static int lost_from; // while the round is lost: the position of the journal that was proven so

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
    *(volatile int *)&proven_lost = advice.is_proven_lost;
    *(volatile int *)&outlook = (int)advice.outlook;
}

static void withdraw(void) {
    search_cancel();
    offer_withdraw();
    publish((KlondikeAdvice){.outlook = KLONDIKE_NO_ANSWER});
}

static const WCHAR *words_for(KlondikeAdvice advice) {
    switch (advice.outlook) {
    case KLONDIKE_CAN_BE_WON:
        return word(WORD_CAN_BE_WON);
    case KLONDIKE_NO_WIN_FOUND:
        if (advice.is_proven_lost) {
            return word(WORD_LOST);
        }
        return advice.has_step ? word(WORD_NO_WIN_TRY) : word(WORD_NO_WIN);
    case KLONDIKE_NO_MOVE_LEFT:
        return word(WORD_NO_MOVE);
    default:
        return word(WORD_NO_MEMORY_FOR_HINT);
    }
}

void hint_give(KlondikeAdvice advice) {
    note_show(words_for(advice));
    if (advice.is_proven_lost) {
        lost_from = this_round.is_lost ? min(lost_from, journal->current) : journal->current;
        this_round.is_lost = true;
        offer_show(words_for(advice));
    }
    publish(advice);
}

// The very first answer that a player gets also says what the solver knows.
static void answer_question(KlondikeAdvice advice) {
    static const WCHAR setting[] = L"ToldOfHiddenCards";
    static bool is_told;
    hint_give(advice);
    is_told = is_told || settings_read(settings_key, setting, false, true, false);
    if (!is_told && advice.outlook != KLONDIKE_NO_ANSWER) {
        WCHAR text[LONGEST_NOTE];
        FORMAT(text, word(WORD_SEES_HIDDEN), words_for(advice));
        note_show(text);
        settings_write(settings_key, setting, true);
        is_told = true;
    }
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
        hint_give(dead_end);
        return;
    }
    hint_begin();
    search_start(&cards, answer_question);
}

WRAPPER_FOR(cards_changed, void, forget_hint, (void)) {
    withdraw();
    if (journal->current < lost_from) {
        this_round.is_lost = false;
    }
    if (search_finds_no_move(&journal->moments[journal->current].cards)) {
        hint_give(dead_end);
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

WRAPPER_FOR(language_changed, void, drop_note, (void)) {
    note_show(L"");
    InvalidateRect(main_window, NULL, TRUE); // for the offer
    next_drop_note();
}

WRAPPER_FOR(add_commands, void, add_hint_command, (void)) {
    withdraw();
    command_add(&(Command){.label = word(WORD_HINT),
                           .hint = word(WORD_HINT_HINT),
                           .key = 'H',
                           .group = GROUP_PLAY + 1,
                           .run = ask,
                           .is_available = can_hint,
                           .after = MENU_UNDO});
    next_add_hint_command();
}
