// controls: a click is a drag that has not moved, so this only tells the game where to drop it.
#include "patches/common/commands.h"
#include "patches/sol/helpers/cards.h"
#include "patches/sol/helpers/glide.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/rules/easy_moves.h"
#include "patches/sol/word_names.h"

static bool switched_on = true;

static int held_cards;       // how many the button has picked up
static int last_sent = -1;   // the card that the last move sent, if that was a click
static bool click_has_moved; // the last press was a click, and moved cards

static void choose_target(void) {
    static KlondikeGame now;
    int from = table()->dragged_pile;
    const Pile *pile = table()->piles[from];
    if (held_cards == 0 || !cards_describe(round_rule_set(), &now)) {
        return;
    }
    int card = value_of(pile->cards[pile->count - held_cards]);
    int to = place_for_click(&now, from, held_cards, card == last_sent);
    if (to != NOWHERE) {
        table()->hovered_pile = to;
        last_sent = card;
        click_has_moved = true;
    }
}

static bool ends_click(int message, INT_PTR is_cancelled) {
    return message == GAME_BUTTON_UP && !is_cancelled && is_dragging() && !press_is_a_drag();
}

WRAPPER_FOR(game_proc, INT_PTR, move_by_click, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    bool is_press = message == GAME_BUTTON_DOWN || message == GAME_DOUBLE_CLICK;
    // Moves that follow by themselves are presses too, but not the player's.
    if (round_is_following_up()) {
        return next_move_by_click(self, message, a, b);
    }
    if (is_press) {
        // The first half of this double click has moved the card. The second must not take the
        // card that lay under it.
        bool is_spent = message == GAME_DOUBLE_CLICK && click_has_moved;
        click_has_moved = false;
        if (is_spent) {
            return TRUE;
        }
    } else if (switched_on && ends_click(message, b)) {
        choose_target();
    } else if ((message == GAME_SAVE_UNDO && !click_has_moved) || message == GAME_UNDO ||
               message == GAME_DEAL) {
        last_sent = -1;
    }
    INT_PTR result = next_move_by_click(self, message, a, b);
    if (is_press && game && is_dragging()) {
        held_cards = cards_down_to(table()->piles[table()->dragged_pile], *(POINT *)a);
    }
    return result;
}

WRAPPER_FOR(add_commands, void, add_one_click_switch, (void)) {
    command_add(&(Command){.label = word(WORD_ONE_CLICK),
                           .hint = word(WORD_ONE_CLICK_HINT),
                           .group = GROUP_PLAY + 1,
                           .is_on = &switched_on,
                           .setting = L"OneClick"});
    next_add_one_click_switch();
}
