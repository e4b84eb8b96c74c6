// Clicks and drags. The cards of a drag stay in their pile until they are dropped.
#include "samples/klondike/klondike.h"

Lifted dragged;

static void invalidate_dragged(void) {
    RECT bounds = lifted_bounds(&dragged);
    InvalidateRect(main_window, &bounds, FALSE);
}

static void pick_up(int number, int count, POINT point) {
    const Pile *pile = table()->piles[number];
    dragged = (Lifted){.pile = number, .count = count};
    for (int i = 0; i < count; i++) {
        dragged.at[i] = pile->cards[pile->count - count + i].at;
    }
    table()->dragged_pile = number;
    table()->drag_point = point;
    table()->button_down = TRUE;
}

// Where a card would be clicked or dropped on: the top one, or the place of the first.
static RECT top_of(int number) {
    Pile *pile = table()->piles[number];
    return card_area(pile->count ? top_card(pile)->at : corner_of(pile));
}

static bool press_pile(int number, POINT point) {
    Pile *pile = table()->piles[number];
    int count = cards_down_to(pile, point);
    if (count == 1 && !is_face_up(*top_card(pile))) {
        turn_top_card(number);
        return true;
    }
    bool may_take = count == 1 || (count > 1 && number >= FIRST_COLUMN);
    if (may_take && is_face_up(pile->cards[pile->count - count])) {
        pick_up(number, count, point);
        return true;
    }
    return false;
}

bool press(POINT point) {
    if (!table()->dealt || is_dragging()) {
        return false;
    }
    table()->clock_started = TRUE;
    RECT stock = top_of(STOCK);
    if (PtInRect(&stock, point)) {
        click_stock();
        return true;
    }
    for (int number = WASTE; number < PILE_COUNT; number++) {
        if (press_pile(number, point)) {
            return true;
        }
    }
    return false;
}

static int find_target(void) {
    RECT held = card_area(dragged.at[0]), shared;
    for (int number = FIRST_FOUNDATION; number < PILE_COUNT; number++) {
        RECT top = top_of(number);
        if (IntersectRect(&shared, &held, &top) && may_move(dragged.pile, number, dragged.count)) {
            return number;
        }
    }
    return NO_PILE;
}

bool drag(POINT point) {
    if (!is_dragging()) {
        return false;
    }
    invalidate_dragged();
    for (int i = 0; i < dragged.count; i++) {
        dragged.at[i].x += point.x - table()->drag_point.x;
        dragged.at[i].y += point.y - table()->drag_point.y;
    }
    invalidate_dragged();
    table()->drag_point = point;
    table()->hovered_pile = find_target();
    return true;
}

// A fault: a cancelled drag keeps its target, and the next card that is clicked goes there.
bool release(bool is_cancelled) {
    int from = table()->dragged_pile, to = table()->hovered_pile, count = dragged.count;
    table()->button_down = FALSE;
    if (from == NO_PILE) {
        return false;
    }
    invalidate_dragged();
    invalidate_pile(from);
    table()->dragged_pile = NO_PILE;
    dragged.count = 0;
    if (!is_cancelled && to != NO_PILE) {
        table()->hovered_pile = NO_PILE;
        play(from, to, min(count, table()->piles[from]->count));
    }
    return true;
}

bool double_click(POINT point) {
    for (int number = WASTE; table()->dealt && number < PILE_COUNT; number++) {
        if (cards_down_to(table()->piles[number], point) == 1 && send_home(number)) {
            return true;
        }
    }
    return game->procedure(game, GAME_BUTTON_DOWN, (INT_PTR)&point, 0) != FALSE;
}
