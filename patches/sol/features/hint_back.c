// Back to Winnable. A position from which a later one can be won can itself be won, so the last
// such is found by halving the history.
#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/sol/features/hint.h"
#include "patches/sol/features/hint_note.h"
#include "patches/sol/features/hint_search.h"
#include "patches/sol/features/undo.h"
#include "patches/sol/helpers/journal.h"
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

WRAPPER_FOR(add_commands, void, add_back_command, (void)) {
    command_add(&(Command){.label = word(WORD_BACK),
                           .hint = word(WORD_BACK_HINT),
                           .group = GROUP_PLAY,
                           .run = go_back,
                           .is_available = can_undo});
    next_add_back_command();
}
