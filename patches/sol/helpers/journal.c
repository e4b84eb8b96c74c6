// Notes each position and each penalty as the game comes to them.
#include "patches/sol/helpers/journal.h"

#include "patches/sol/helpers/cards.h"
#include "patches/sol/word_names.h"

History *journal;

static bool move_is_card_turn; // the one that the game has announced

HOOK_END(cards_changed, void, ignore_change, (void)) {
}

void *journal_allocate(size_t size) {
    void *memory = VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!memory) {
        FatalAppExitW(0, word(WORD_NO_MEMORY));
    }
    return memory;
}

void journal_show(int result) {
    cards_write(&journal->moments[journal->current].cards);
    round_rearranged();
    tell_game(GAME_SCORE, SCORE_ADD, result - this_round.result);
    cards_changed();
}

WRAPPER_FOR(round_moved, void, note_move, (bool follows)) {
    Snapshot cards = cards_read();
    history_note_move(journal, &cards, this_round.result, move_is_card_turn, follows);
    cards_changed();
    next_note_move(follows);
}

WRAPPER_FOR(game_proc, INT_PTR, keep_journal, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (!journal) {
        journal = journal_allocate(sizeof *journal);
    }
    INT_PTR result = next_keep_journal(self, message, a, b);
    if (!this_round.in_play) {
        return result;
    }
    if (message == GAME_SAVE_UNDO || message == GAME_DROP_UNDO) {
        history_note_score(journal, this_round.result);
        move_is_card_turn = message == GAME_DROP_UNDO;
    } else if (message == GAME_SCORE && a == SCORE_PENALTY && this_round.scoring == STANDARD) {
        history_note_penalty(journal);
    } else if (message == GAME_DEAL || (message == GAME_UNDO && result)) {
        Snapshot cards = cards_read();
        history_start(journal, &cards, this_round.result);
        cards_changed();
    }
    return result;
}
