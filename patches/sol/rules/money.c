// Moves money, and keeps the slots of waiting deals.
#include "patches/sol/rules/money.h"

static void add_money(Bankroll *bankroll, int dollars) {
    int money = bankroll->money + dollars;
    if (money >= -MOST_MONEY && money <= MOST_MONEY) {
        bankroll->money = money;
    }
}

static void release_slot(Purse *purse) {
    if (purse->has_slot) {
        purse->release();
    }
    purse->has_slot = false;
}

// Claims a slot that waits with this draw count, or a free one for 0.
static WaitingDeal *claim_slot_with(Purse *purse, int draw_count) {
    for (int slot = 0; slot < WAITING_DEAL_COUNT; slot++) {
        if (purse->bankroll->waiting[slot].draw_count == draw_count && purse->claim(slot)) {
            purse->has_slot = true;
            purse->slot = slot;
            return &purse->bankroll->waiting[slot];
        }
    }
    return NULL;
}

static void use_up_waiting_deal(Purse *purse) {
    if (purse->has_slot) {
        purse->bankroll->waiting[purse->slot] = (WaitingDeal){0};
    }
    release_slot(purse);
}

// Or the player could try a paid deal out by its number, and have it come back as new.
static void mark_waiting_deals_like(Bankroll *bankroll, const Deal *deal) {
    for (int slot = 0; slot < WAITING_DEAL_COUNT; slot++) {
        WaitingDeal *waiting = &bankroll->waiting[slot];
        if (waiting->draw_count && waiting->deal == deal->number) {
            waiting->marks |= deal->marks;
        }
    }
}

bool purse_plan_deal(Purse *purse, Deal *deal, bool for_money, int draw_count) {
    if (deal->requested) {
        use_up_waiting_deal(purse); // the player has seen it and turned it down
    }
    release_slot(purse);
    mark_waiting_deals_like(purse->bankroll, deal);
    purse->banked_result = -STAKE;
    if (!for_money || deal->requested || deal->fixed) {
        return false;
    }
    const WaitingDeal *waiting = claim_slot_with(purse, draw_count);
    if (waiting) {
        deal->number = waiting->deal;
        deal->marks = waiting->marks;
        deal->fixed = true;
    }
    return waiting != NULL;
}

void purse_pay(Purse *purse, const Deal *deal, int draw_count) {
    add_money(purse->bankroll, -STAKE);
    purse->banked_result = -STAKE;
    WaitingDeal *slot = claim_slot_with(purse, 0);
    if (slot) {
        *slot = (WaitingDeal){draw_count, deal->number, deal->marks};
    }
}

void purse_bank(Purse *purse, int result) {
    add_money(purse->bankroll, result - purse->banked_result);
    purse->banked_result = result;
    use_up_waiting_deal(purse);
}
