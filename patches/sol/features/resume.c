// resume: saves the round at every change, and makes it the first deal of the next launch.
#include "patches/sol/helpers/claim.h"
#include "patches/sol/helpers/journal.h"
#include "patches/sol/helpers/store.h"
#include "patches/sol/view.h"

#include <string.h>

// Posted as the window is made, and so handled once it has been shown.
enum { WM_LAUNCHED = WM_APP + 0x503, MENU_DEAL = 1000 };

extern int moves; // score-dump counts them, if it is there

static SavedGame *saved;
static HANDLE slot_claim; // held from the first save of a round, or its resuming, to its end
static int slot;
static bool has_dealt;
static bool is_resuming; // from the plan until the cards are back

// Claims the first slot that holds a game, or the first that holds none, and reads it.
static bool claim_slot(bool with_game) {
    for (slot = 0; slot < SAVED_GAME_COUNT; slot++) {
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

// Saving.

static Progress progress_now(void) {
    return (Progress){
        .score = table()->score,
        .result = this_round.result,
        .ticks = table()->ticks,
        .moves = moves,
        .banked = this_round.banked,
        .cheated = this_round.cheated,
        .reached_foundation = this_round.reached_foundation,
    };
}

static void save(void) {
    if (!this_round.in_play || !this_round.touched || is_resuming) {
        return;
    }
    bool has_slot = slot_claim || claim_slot(false);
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

WRAPPER_FOR(cards_changed, void, save_cards, (void)) {
    save();
    next_save_cards();
}

WRAPPER_FOR(round_ended, void, forget_round, (bool won)) {
    if (slot_claim) {
        store_open_game(slot, saved);
        store_erase();
        store_close();
        CloseHandle(slot_claim);
        slot_claim = NULL;
    }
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
    is_resuming = !has_dealt && !deal->from_zero && !deal->fixed && claim_slot(true);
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
        if (!has_dealt && claim_slot(true)) {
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
