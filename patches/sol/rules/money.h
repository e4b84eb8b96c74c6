// What deals and winnings do to the bankroll.
//
// Only differences are added to the stored sum, so two running copies share one bankroll. A deal
// that is paid for waits in a slot until it is touched, so that leaving the game costs nothing.
#ifndef PATCHES_SOL_RULES_MONEY_H
#define PATCHES_SOL_RULES_MONEY_H

#include "patches/sol/rules/plan.h"
#include "patches/sol/rules/records.h"

enum { STAKE = 52 };

// One running copy's hold on the bankroll.
typedef struct {
    Bankroll *bankroll; // as it is stored at this moment
    // Keeps other copies from a slot, and returns false if one of them has it.
    bool (*claim)(int slot);
    void (*release)(void);
    bool has_slot;
    int slot;
    int banked_result; // how much of the round's result the bankroll has had
} Purse;

// Before any deal. If it is `for_money`, and a paid one waits that the player has not turned down,
// makes that the plan and returns true.
bool purse_plan_deal(Purse *purse, Deal *deal, bool for_money, int draw_count);

// Takes the stake for a deal that was not paid for, and lets it wait.
void purse_pay(Purse *purse, const Deal *deal, int draw_count);

// Banks what the round has won or lost since the last time. Its deal no longer waits.
void purse_bank(Purse *purse, int result);

#endif
