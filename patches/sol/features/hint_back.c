// Back to Winnable. A position from which a later one can be won can itself be won, so the last
// such position is found by a binary search over the moves played.
#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/sol/features/hint.h"
#include "patches/sol/features/hint_offer.h"
#include "patches/sol/features/hint_search.h"
#include "patches/sol/features/undo.h"
#include "patches/sol/helpers/journal.h"
#include "patches/sol/helpers/note.h"
#include "patches/sol/word_names.h"

enum { NO_POSITION = -1 };

// Positions of the journal. Any change to that cancels the search.
static int last_won, first_lost, tried;
static KlondikeAdvice advice_when_won, advice_now;

static void conclude(void) {
    int moves = journal->current - last_won;
    if (last_won == NO_POSITION) {
        hint_give(advice_now);
        note_show(word(WORD_NO_WIN_BEFORE));
    } else if (moves == 0) {
        hint_give(advice_now);
    } else {
        WCHAR text[LONGEST_NOTE];
        FORMAT(text, word(WORD_WINNABLE_AGAIN), moves);
        undo_back_to(last_won);
        hint_give(advice_when_won);
        note_show(text);
    }
}

static void narrow_down(KlondikeAdvice advice) {
    if (advice.outlook == KLONDIKE_NO_ANSWER) {
        hint_give(advice);
        return;
    }
    if (tried == journal->current) {
        advice_now = advice;
    }
    if (advice.outlook == KLONDIKE_CAN_BE_WON) {
        last_won = tried;
        advice_when_won = advice;
    } else {
        first_lost = tried;
    }
    if (first_lost == last_won + 1) {
        conclude();
        return;
    }
    tried = (last_won + first_lost) / 2;
    search_start(&journal->moments[tried].cards, narrow_down);
}

static void go_back(void) {
    hint_begin();
    last_won = NO_POSITION;
    first_lost = journal->current + 1;
    tried = journal->current;
    search_start(&journal->moments[tried].cards, narrow_down);
}

// Unlike can_undo, this is also true as the drag that makes the last move ends.
static bool has_moves_to_undo(void) {
    return journal->current > 0;
}

WRAPPER_FOR(add_commands, void, add_back_command, (void)) {
    command_add(&(Command){.label = word(WORD_BACK),
                           .hint = word(WORD_BACK_HINT),
                           .key = 'B',
                           .group = GROUP_PLAY + 1,
                           .run = go_back,
                           .is_available = can_undo,
                           .after = MENU_UNDO});
    offer_add_back(go_back, has_moves_to_undo);
    next_add_back_command();
}
