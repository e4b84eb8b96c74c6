// A mod's move is played to the game as the presses of a mouse, so the game itself judges it.
#include "patches/sol/mod.h"

#include "patches/sol/helpers/note.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"

static WCHAR message[LONGEST_NOTE];
static unsigned moves_made;

void mark_as_helped(void) {
    this_round.marks |= MARK_HINT;
    this_round.touched = true;
}

void show_message(const WCHAR *text) {
    note_withdraw(message);
    lstrcpynW(message, text ? text : L"", LONGEST_NOTE);
    if (message[0]) {
        note_show(message);
    }
}

static void drag(int from, int to, int count) {
    POINT start = point_on_pile(table()->piles[from], count);
    POINT end = point_on_pile(table()->piles[to], 1);
    tell_game(GAME_BUTTON_DOWN, (INT_PTR)&start, 0);
    tell_game(GAME_POINTER_MOVE, (INT_PTR)&end, 0);
    bool is_refused = table()->hovered_pile != to;
    tell_game(GAME_BUTTON_UP, (INT_PTR)&end, is_refused);
}

static bool is_pile(int number) {
    return number >= 0 && number < PILE_COUNT;
}

bool make_move(int from, int to, int count) {
    if (!this_round.in_play || table()->button_down || !is_pile(from) || !is_pile(to)) {
        return false;
    }
    unsigned moves_before = moves_made;
    Pile *source = table()->piles[from];
    bool stock_is_empty = table()->piles[STOCK]->count == 0;
    bool is_draw = from == STOCK && to == WASTE && !stock_is_empty;
    bool is_recycle = from == WASTE && to == STOCK && stock_is_empty;
    bool has_cards = from != STOCK && count >= 1 && count <= source->count;
    if (is_draw || is_recycle) {
        click_pile(table()->piles[STOCK]);
    } else if (has_cards && from == to && !is_face_up(*top_card(source))) {
        click_pile(table()->piles[from]);
    } else if (has_cards && from != to && is_face_up(source->cards[source->count - count])) {
        drag(from, to, count);
    }
    return moves_made != moves_before;
}

HOOK_END(move_made, void, ignore_made_move, (int from, int to, int count)) {
    (void)from;
    (void)to;
    (void)count;
}

WRAPPER_FOR(round_moved, void, tell_of_move, (bool follows)) {
    Move move = this_round.last_move;
    moves_made++;
    if (!follows) {
        show_message(NULL);
    }
    next_tell_of_move(follows);
    move_made(move.from, move.to, move.count);
}

WRAPPER_FOR(plan_deal, void, clear_message, (Deal * deal)) {
    show_message(NULL);
    next_clear_message(deal);
}
