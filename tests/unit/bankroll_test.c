// Solitaire's rules for the bankroll: what a deal costs, and which paid deal comes back.
#include "patches/sol/rules/money.h"
#include "tests/unit/test.h"

static Bankroll bankroll;
static unsigned claimed_slots;
static int last_claimed;

static bool claim(int slot) {
    bool is_free = !(claimed_slots >> slot & 1);
    claimed_slots |= 1u << slot;
    last_claimed = slot;
    return is_free;
}

static void release(void) {
    claimed_slots &= ~(1u << last_claimed);
}

// Deals for money, and returns the deal's number.
static int deal(Purse *purse, Deal plan, int draw_count) {
    if (!purse_plan_deal(purse, &plan, true, draw_count)) {
        purse_pay(purse, &plan, draw_count);
    }
    return plan.number;
}

static Purse launch(bool is_alone) {
    claimed_slots = is_alone ? 0 : claimed_slots;
    return (Purse){&bankroll, .claim = claim, .release = release};
}

TEST(a_paid_deal_comes_back_unpaid_until_it_is_touched_or_turned_down) {
    bankroll = (Bankroll){0};
    Purse purse = launch(true);
    deal(&purse, (Deal){.number = 7}, 3);
    purse = launch(true);
    CHECK_EQ(deal(&purse, (Deal){.number = 8}, 3), 7);
    CHECK_EQ(bankroll.money, -52);
    CHECK_EQ(deal(&purse, (Deal){.number = 9, .requested = true}, 3), 9);
    purse_bank(&purse, -47);
    purse_bank(&purse, -42);
    CHECK_EQ(bankroll.money, -94);
    purse = launch(true);
    CHECK_EQ(deal(&purse, (Deal){.number = 10}, 3), 10);
    purse = launch(true);
    CHECK_EQ(deal(&purse, (Deal){.number = 11}, 1), 11);
    CHECK_EQ(bankroll.money, -198);
}

TEST(two_copies_share_the_money_but_never_a_deal) {
    bankroll = (Bankroll){0};
    Purse first = launch(true);
    Purse second = launch(false);
    deal(&first, (Deal){.number = 1}, 3);
    CHECK_EQ(deal(&second, (Deal){.number = 2}, 3), 2);
    purse_bank(&second, -32);
    purse_bank(&first, -47);
    CHECK_EQ(bankroll.money, -79);
}

TEST(a_waiting_deal_that_is_tried_by_number_comes_back_marked_and_money_has_a_limit) {
    bankroll = (Bankroll){.money = MOST_MONEY, .waiting = {{3, 7, 0}}};
    Purse purse = launch(true);
    Deal tried = {.number = 7, .marks = MARK_CHOSEN_DEAL, .fixed = true};
    CHECK(!purse_plan_deal(&purse, &tried, false, 3));
    CHECK_EQ(bankroll.waiting[0].marks, MARK_CHOSEN_DEAL);
    purse_bank(&purse, -47);
    CHECK_EQ(bankroll.money, MOST_MONEY);
}
