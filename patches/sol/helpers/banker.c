// Stores the money at every change.
#include "patches/sol/helpers/banker.h"

#include "patches/common/claim.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"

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
Purse this_purse = {.bankroll = &bankroll, .claim = claim_slot, .release = release_slot};

// The stored sum has had its stake and its winnings so far, and perhaps other games' since.
WRAPPER_FOR(plan_deal, void, take_up_saved_round, (Deal * deal)) {
    if (deal->resumed && deal->banked) {
        store_open(BANKROLL_RECORD, &bankroll);
        store_close();
        deal->resumed->score = bankroll.money;
        this_purse.banked_result = deal->resumed->result;
    }
    next_take_up_saved_round(deal);
}

static void bank_changes(void) {
    bool newly_touched = this_purse.has_slot && this_round.touched;
    if (this_round.result == this_purse.banked_result && !newly_touched) {
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    purse_bank(&this_purse, this_round.result);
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
