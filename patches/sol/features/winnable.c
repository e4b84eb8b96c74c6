// winnable: passes over deals that the solver has not won under the rules in force.
#include "patches/common/settings.h"
#include "patches/common/submenu.h"
#include "patches/sol/features/winnable_deals.h"
#include "patches/sol/helpers/commands.h"
#include "patches/sol/helpers/round.h"

#define SETTING L"Winnable"

static bool switched_on;

static bool is_winnable(int number) {
    int rules = (draw_count == 3 ? 1 : 0) + (chosen_scoring() == VEGAS ? 2 : 0);
    return (winnable_deals[rules][number / 8] >> (number % 8) & 1) != 0;
}

WRAPPER(void, plan_winnable_deal, (Deal * deal)) {
    while (switched_on && !deal->fixed && !is_winnable(deal->number)) {
        deal->number = deal_after(deal->number);
    }
    next_plan_winnable_deal(deal);
}

static void flip_switch(void) {
    switched_on = !switched_on;
    submenu_tick(COMMAND_WINNABLE, switched_on);
    settings_write(SETTINGS_KEY("sol"), SETTING, switched_on);
}

WRAPPER(void, add_winnable_command, (void)) {
    static const Command command = {COMMAND_WINNABLE, L"&Winnable Deals Only",
                                    "From the next deal on, deal only games that can be won",
                                    flip_switch, NULL};
    switched_on = settings_read(SETTINGS_KEY("sol"), SETTING, false, true, true);
    submenu_add_separator();
    commands_add(&command);
    submenu_tick(COMMAND_WINNABLE, switched_on);
    next_add_winnable_command();
}
