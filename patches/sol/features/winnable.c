// winnable: passes over deals that the solver has not won under the rules in force.
#include "patches/common/commands.h"
#include "patches/sol/features/winnable_deals.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/word_names.h"

static bool switched_on = true;

static bool is_winnable(int number) {
    KlondikeRules rules = rule_set_for_solver(chosen_rule_set());
    return (winnable_deals[rules][number / 8] >> (number % 8) & 1) != 0;
}

WRAPPER_FOR(plan_deal, void, plan_winnable_deal, (Deal * deal)) {
    while (switched_on && !deal->fixed && !is_winnable(deal->number)) {
        deal->number = deal_after(deal->number);
    }
    next_plan_winnable_deal(deal);
}

WRAPPER_FOR(add_commands, void, add_winnable_command, (void)) {
    command_add(&(Command){.label = word(WORD_WINNABLE),
                           .hint = word(WORD_WINNABLE_HINT),
                           .group = GROUP_RULES,
                           .is_on = &switched_on,
                           .setting = L"Winnable"});
    next_add_winnable_command();
}
