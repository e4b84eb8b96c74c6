// resume: saves the round at every change, and makes it the first deal of the next launch.
#include "patches/common/claim.h"
#include "patches/sol/helpers/journal.h"
#include "patches/sol/helpers/note.h"
#include "patches/sol/helpers/store.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

#include <string.h>

// Posted as the window is made, and so handled once it has been shown.
enum { WM_LAUNCHED = WM_APP + 0x503 };

// A game for the bankroll has a slot in a second row. Release 1.1 reads only the first, and a copy
// of it without `bankroll` would play such a game and never pay the winnings in.
enum { FIRST_BANKED_SLOT = SAVED_GAME_COUNT, SLOT_COUNT = 2 * SAVED_GAME_COUNT };

extern int moves; // score-dump counts them, if it is there

static SavedGame *saved;
static HANDLE slot_claim; // held from the first save of a round, or its resuming, to its end
static int slot;
static bool has_dealt;
static bool note_is_up;  // that the game is back
static bool is_resuming; // from the plan until the cards are back

// Claims the first slot in a range that holds a game, or the first that holds none, and reads it.
static bool claim_slot(int first, int count, bool with_game) {
    for (slot = first; slot < first + count; slot++) {
        slot_claim = claim(L"game", slot);
        if (!slot_claim) {
            continue;
        }
        saved->history.count = 0;
        store_open_game(slot, saved);
        store_close();
        if ((saved->history.count > 0) == with_game) {
            return true;
        }
        CloseHandle(slot_claim);
    }
    slot_claim = NULL;
    return false;
}

static bool claim_saved_game(void) {
    return claim_slot(0, SLOT_COUNT, true);
}

static void empty_slot(int number, HANDLE its_claim) {
    store_open_game(number, saved);
    store_erase();
    store_close();
    CloseHandle(its_claim);
}

// Saving.

static Progress progress_now(void) {
    return (Progress){
        .score = table()->score,
        .result = this_round.result,
        .ticks = table()->ticks,
        .moves = this_round.moves,
        .banked = this_round.banked,
        .cheated = this_round.cheated,
        .reached_foundation = this_round.reached_foundation,
    };
}

static void write_round(void) {
    int row = this_round.banked ? FIRST_BANKED_SLOT : 0;
    bool has_slot = slot_claim || claim_slot(row, SAVED_GAME_COUNT, false);
    if (has_slot) {
        store_open_game(slot, saved);
    }
    saved->deal = this_round.deal;
    saved->rule_set = round_rule_set();
    saved->timed = this_round.timed;
    saved->cumulative = cumulative;
    saved->marks = this_round.marks;
    saved->progress = progress_now();
    history_copy(&saved->history, journal);
    this_round.saved = has_slot && store_save();
    store_close();
}

// Release 1.1 saved a game for the bankroll in the first row.
static void move_to_second_row(void) {
    int former_slot = slot;
    HANDLE former_claim = slot_claim;
    slot_claim = NULL;
    write_round();
    if (this_round.saved) {
        empty_slot(former_slot, former_claim);
    } else {
        CloseHandle(slot_claim);
        slot = former_slot;
        slot_claim = former_claim;
    }
}

static void save(void) {
    if (!this_round.in_play || !this_round.touched || is_resuming) {
        return;
    }
    if (slot_claim && this_round.banked && slot < FIRST_BANKED_SLOT) {
        move_to_second_row();
    }
    write_round();
}

// The clock counts only as its second changes.
static void save_if_changed(void) {
    if (!this_round.in_play) {
        return;
    }
    Progress now = progress_now();
    if (now.ticks / TICKS_PER_SECOND == saved->progress.ticks / TICKS_PER_SECOND) {
        now.ticks = saved->progress.ticks;
    }
    if (memcmp(&now, &saved->progress, sizeof now) != 0 || saved->marks != this_round.marks ||
        saved->cumulative != cumulative) {
        save();
    }
}

static void withdraw_note(void) {
    note_is_up = false;
    note_withdraw(word(WORD_RESUMED));
}

WRAPPER_FOR(cards_changed, void, save_cards, (void)) {
    if (note_is_up) { // a key has moved cards, which starts the clock as a click would
        table()->clock_started = TRUE;
    }
    save();
    next_save_cards();
}

WRAPPER_FOR(round_ended, void, forget_round, (bool won)) {
    if (slot_claim) {
        empty_slot(slot, slot_claim);
        slot_claim = NULL;
    }
    withdraw_note();
    saved->marks = 0; // so that a hint at the start of the next round is a change
    next_forget_round(won);
}

// Resuming.

// The options may have changed since, in another copy.
static void take_saved_rules(void) {
    scoring_button += rule_set_scoring(saved->rule_set) - (int)chosen_scoring();
    draw_count = rule_set_draw_count(saved->rule_set);
    timed = saved->timed;
    cumulative = saved->cumulative;
}

WRAPPER_FOR(plan_deal, void, plan_saved_round, (Deal * deal)) {
    // A deal from zero or by number is one that the player has chosen.
    is_resuming = !has_dealt && !deal->from_zero && !deal->fixed && claim_saved_game();
    has_dealt = true;
    if (is_resuming) {
        take_saved_rules();
        *deal = (Deal){.number = saved->deal,
                       .marks = saved->marks,
                       .fixed = true,
                       .banked = saved->progress.banked,
                       .resumed = &saved->progress};
    }
    next_plan_saved_round(deal);
}

static void bring_cards_back(void) {
    moves = saved->progress.moves;
    history_copy(journal, &saved->history);
    is_resuming = false;
    journal_show(this_round.result);
    note_show(word(WORD_RESUMED));
    note_is_up = true;
    InvalidateRect(main_window, NULL, TRUE);
    if (status_bar()) {
        InvalidateRect(status_bar(), NULL, TRUE);
    }
}

WRAPPER_FOR(game_proc, INT_PTR, resume_round, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message == GAME_FREE) {
        save();
    }
    INT_PTR result = next_resume_round(self, message, a, b);
    if (message == GAME_DEAL && is_resuming) {
        bring_cards_back();
    } else if (message == GAME_TICK) {
        save_if_changed();
    }
    if (note_is_up && game && table()->clock_started) {
        withdraw_note();
    }
    return result;
}

// A game that starts minimised makes no deal by itself.
static void deal_once_restored(HWND window, UINT message) {
    static bool is_waiting;
    if (message == WM_CREATE) {
        PostMessageW(window, WM_LAUNCHED, 0, 0);
    } else if (message == WM_LAUNCHED) {
        is_waiting = IsIconic(window);
    } else if (message == WM_SIZE && is_waiting && !IsIconic(window)) {
        is_waiting = false;
        if (!has_dealt && claim_saved_game()) {
            CloseHandle(slot_claim);
            slot_claim = NULL;
            PostMessageW(window, WM_COMMAND, MENU_DEAL, 0);
        }
    }
}

WRAPPER_FOR(window_proc, LRESULT, save_after_message,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (!saved) {
        saved = journal_allocate(sizeof *saved);
    }
    if (message == WM_ENDSESSION) {
        save();
    }
    LRESULT result = next_save_after_message(window, message, w, l);
    deal_once_restored(window, message);
    save_if_changed();
    return result;
}
