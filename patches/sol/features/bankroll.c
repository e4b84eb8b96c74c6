// bankroll: stores cumulative Vegas money at every change, and remembers paid deals until they are
// touched.
//
// Only differences are added to the stored sum, so two running copies share one bankroll. Each
// shows the other's winnings from its next deal.
#include "patches/common/submenu.h"
#include "patches/sol/helpers/commands.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"

static Bankroll bankroll;

static bool round_is_banked;
static int banked_result; // how much of the round's result the bankroll has had

// While an untouched deal is on the table, a named object keeps other copies from taking its slot.
// Windows removes the object when the process ends, however it ends.
static HANDLE slot_claim;
static int claimed_slot;

static bool plays_for_bankroll(void) {
    return chosen_scoring() == VEGAS && cumulative;
}

static void add_money(int dollars) {
    int money = bankroll.money + dollars;
    if (money >= -MOST_MONEY && money <= MOST_MONEY) {
        bankroll.money = money;
    }
}

static void release_slot(void) {
    if (slot_claim) {
        CloseHandle(slot_claim);
        slot_claim = NULL;
    }
}

static bool claim_slot(int slot) {
    WCHAR name[32];
    wsprintfW(name, L"patcher.sol.deal.%d", slot);
    slot_claim = CreateMutexW(NULL, FALSE, name);
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        release_slot();
    }
    claimed_slot = slot;
    return slot_claim != NULL;
}

// Claims a slot that waits with this draw count, or a free one for 0.
static WaitingDeal *claim_slot_with(int draw) {
    for (int slot = 0; slot < WAITING_DEAL_COUNT; slot++) {
        if (bankroll.waiting[slot].draw_count == draw && claim_slot(slot)) {
            return &bankroll.waiting[slot];
        }
    }
    return NULL;
}

static void use_up_waiting_deal(void) {
    if (slot_claim) {
        bankroll.waiting[claimed_slot] = (WaitingDeal){0};
        release_slot();
    }
}

static void keep_waiting(int number, int marks) {
    WaitingDeal *slot = claim_slot_with(0);
    if (slot) {
        *slot = (WaitingDeal){draw_count, number, marks};
    }
}

// Returns whether a paid deal was waiting, which is now the plan.
static bool bring_back_waiting_deal(Deal *deal) {
    const WaitingDeal *waiting =
        deal->requested || deal->fixed ? NULL : claim_slot_with(draw_count);
    if (waiting) {
        deal->number = waiting->deal;
        deal->marks = waiting->marks;
        deal->fixed = true;
    }
    return waiting != NULL;
}

// Or the player could try a paid deal out by its number, and have it come back as new.
static void mark_waiting_deals_like(const Deal *deal) {
    for (int slot = 0; slot < WAITING_DEAL_COUNT; slot++) {
        WaitingDeal *waiting = &bankroll.waiting[slot];
        if (waiting->draw_count && waiting->deal == deal->number) {
            waiting->marks |= deal->marks;
        }
    }
}

WRAPPER(void, pay_for_deal, (Deal * deal)) {
    round_is_banked = plays_for_bankroll();
    if (!round_is_banked && !slot_claim && !deal->marks) {
        next_pay_for_deal(deal);
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    if (deal->requested) {
        use_up_waiting_deal(); // the player has seen it and turned it down
    }
    release_slot();
    mark_waiting_deals_like(deal);
    bool paid = round_is_banked && bring_back_waiting_deal(deal);
    next_pay_for_deal(deal);
    if (round_is_banked) {
        if (!paid) {
            add_money(-VEGAS_STAKE);
            keep_waiting(deal->number, deal->marks);
        }
        banked_result = -VEGAS_STAKE;
        table()->score = bankroll.money + VEGAS_STAKE; // the game takes the stake as it deals
        deal->from_zero = false;
    }
    store_save();
    store_close();
}

static void bank_changes(void) {
    bool newly_touched = slot_claim && this_round.touched;
    if (this_round.result == banked_result && !newly_touched) {
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    add_money(this_round.result - banked_result);
    banked_result = this_round.result;
    use_up_waiting_deal();
    store_save();
    store_close();
}

WRAPPER(INT_PTR, bank_winnings, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    INT_PTR result = next_bank_winnings(self, message, a, b);
    if (round_is_banked && this_round.in_play) {
        bank_changes();
    }
    return result;
}

// Ticking Cumulative does not deal again, so the deal on the table joins the bankroll. It must be
// untouched, or the player could bank only the games that went well.
static void bank_round_late(void) {
    store_open(BANKROLL_RECORD, &bankroll);
    add_money(this_round.result);
    keep_waiting(this_round.deal, this_round.marks);
    store_save();
    store_close();
    round_is_banked = true;
    banked_result = this_round.result;
    round_show_money(bankroll.money);
}

WRAPPER(LRESULT, watch_options, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    LRESULT result = next_watch_options(window, message, w, l);
    bool after_options = message == WM_COMMAND && LOWORD(w) == MENU_OPTIONS;
    bool untouched = this_round.in_play && !this_round.touched;
    if (after_options && untouched && plays_for_bankroll() && !round_is_banked) {
        bank_round_late();
    }
    return result;
}

static void reset_bankroll(void) {
    if (MessageBoxW(main_window, L"Set your saved Vegas money back to $0?", L"Reset Bankroll",
                    MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) != IDYES) {
        return;
    }
    store_open(BANKROLL_RECORD, &bankroll);
    bankroll.money = 0;
    store_save();
    store_close();
    if (game && round_is_banked) {
        round_show_money(0);
    }
}

WRAPPER(void, add_bankroll_command, (void)) {
    static const Command command = {COMMAND_RESET_BANKROLL, L"Reset &Bankroll...",
                                    "Set the saved money of cumulative Vegas back to zero",
                                    reset_bankroll, NULL};
    submenu_add_separator();
    commands_add(&command);
    next_add_bankroll_command();
}
