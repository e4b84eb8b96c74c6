// bankroll: stores cumulative Vegas money at every change, and remembers paid deals until they are
// touched.
#include "patches/common/commands.h"
#include "patches/sol/helpers/claim.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"
#include "patches/sol/rules/money.h"
#include "patches/sol/word_names.h"

// While an untouched deal is on the table, this keeps other copies from taking its slot.
static HANDLE slot_claim;

static void release_slot(void) {
    CloseHandle(slot_claim);
}

static bool claim_slot(int slot) {
    slot_claim = claim(L"deal", slot);
    return slot_claim != NULL;
}

static Bankroll bankroll;
static Purse purse = {&bankroll, .claim = claim_slot, release_slot};

static bool plays_for_bankroll(void) {
    return chosen_scoring() == VEGAS && cumulative;
}

// The stored sum has had its stake and its winnings so far, and perhaps other games' since.
static void take_up_saved_round(Progress *progress) {
    store_open(BANKROLL_RECORD, &bankroll);
    store_close();
    progress->score = bankroll.money;
    purse.banked_result = progress->result;
}

WRAPPER_FOR(plan_deal, void, pay_for_deal, (Deal * deal)) {
    if (!deal->resumed) {
        deal->banked = plays_for_bankroll();
    } else if (deal->banked) {
        take_up_saved_round(deal->resumed);
    }
    if (deal->resumed || (!deal->banked && !purse.has_slot && !deal->marks)) {
        next_pay_for_deal(deal);
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    bool paid = purse_plan_deal(&purse, deal, deal->banked, draw_count);
    next_pay_for_deal(deal);
    if (deal->banked) {
        if (!paid) {
            purse_pay(&purse, deal, draw_count);
        }
        table()->score = bankroll.money + VEGAS_STAKE; // the game takes the stake as it deals
        deal->from_zero = false;
    }
    store_save();
    store_close();
}

static void bank_changes(void) {
    bool newly_touched = purse.has_slot && this_round.touched;
    if (this_round.result == purse.banked_result && !newly_touched) {
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    purse_bank(&purse, this_round.result);
    store_save();
    store_close();
}

WRAPPER_FOR(game_proc, INT_PTR, bank_winnings, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    INT_PTR result = next_bank_winnings(self, message, a, b);
    if (this_round.banked && this_round.in_play) {
        bank_changes();
    }
    return result;
}

// Ticking Cumulative does not deal again, so the deal on the table joins the bankroll. It must be
// untouched, or the player could bank only the games that went well.
static void bank_round_late(void) {
    store_open(BANKROLL_RECORD, &bankroll);
    purse_pay(&purse, &(Deal){.number = this_round.deal, .marks = this_round.marks}, draw_count);
    store_save();
    store_close();
    this_round.banked = true;
    round_show_money(bankroll.money);
}

WRAPPER_FOR(window_proc, LRESULT, watch_options, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    LRESULT result = next_watch_options(window, message, w, l);
    bool after_options = message == WM_COMMAND && LOWORD(w) == MENU_OPTIONS;
    bool untouched = this_round.in_play && !this_round.touched;
    if (after_options && untouched && plays_for_bankroll() && !this_round.banked) {
        bank_round_late();
    }
    return result;
}

static void reset_bankroll(void) {
    if (notice_show(word(WORD_BANKROLL_QUESTION), word(WORD_BANKROLL_TITLE),
                    MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) != IDYES) {
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    bankroll.money = 0;
    store_save();
    store_close();
    if (game && this_round.banked) {
        round_show_money(0);
    }
}

WRAPPER_FOR(add_commands, void, add_bankroll_command, (void)) {
    command_add(&(Command){.label = word(WORD_BANKROLL),
                           .hint = word(WORD_BANKROLL_HINT),
                           .group = GROUP_RECORDS,
                           .run = reset_bankroll});
    next_add_bankroll_command();
}
