// bankroll: pays for each deal of cumulative Vegas from stored money, and remembers paid deals
// until they are touched. The helper `banker` stores the winnings.
#include "patches/common/commands.h"
#include "patches/sol/helpers/banker.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"
#include "patches/sol/word_names.h"

static bool plays_for_bankroll(void) {
    return chosen_scoring() == VEGAS && cumulative;
}

WRAPPER_FOR(plan_deal, void, pay_for_deal, (Deal * deal)) {
    if (!deal->resumed) {
        deal->banked = plays_for_bankroll();
    }
    if (deal->resumed || (!deal->banked && !this_purse.has_slot && !deal->marks)) {
        next_pay_for_deal(deal);
        return;
    }
    store_open(BANKROLL_RECORD, this_purse.bankroll);
    bool paid = purse_plan_deal(&this_purse, deal, deal->banked, draw_count);
    next_pay_for_deal(deal);
    if (deal->banked) {
        if (!paid) {
            purse_pay(&this_purse, deal, draw_count);
        }
        table()->score =
            this_purse.bankroll->money + VEGAS_STAKE; // the game takes the stake as it deals
        deal->from_zero = false;
    }
    store_save();
    store_close();
}

// Ticking Cumulative does not deal again, so the deal on the table joins the bankroll. It must be
// untouched, or the player could bank only the games that went well.
static void bank_round_late(void) {
    store_open(BANKROLL_RECORD, this_purse.bankroll);
    purse_pay(&this_purse, &(Deal){.number = this_round.deal, .marks = this_round.marks},
              draw_count);
    store_save();
    store_close();
    this_round.banked = true;
    round_show_money(this_purse.bankroll->money);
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
    store_open(BANKROLL_RECORD, this_purse.bankroll);
    this_purse.bankroll->money = 0;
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
