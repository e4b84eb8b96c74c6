// The keyboard moves the pointer from card to card, and clicks where it is.
#include "samples/klondike/klondike.h"

static int lowest_reachable(int number) {
    const Pile *pile = table()->piles[number];
    int index = max(pile->count - 1, 0);
    while (number >= FIRST_COLUMN && index > 0 && is_face_up(pile->cards[index - 1])) {
        index--;
    }
    return index;
}

// A point on the strip of the chosen card that always shows.
static POINT chosen_point(void) {
    const Pile *pile = table()->piles[table()->keyboard_pile];
    int index = min(table()->keyboard_card, pile->count - 1);
    POINT at = pile->count ? pile->cards[index].at : corner_of(pile);
    return (POINT){at.x + card_width / 2, at.y + card_height / 16};
}

static void choose(int number, int index) {
    number = (number + PILE_COUNT) % PILE_COUNT;
    index = min(index, table()->piles[number]->count - 1);
    table()->keyboard_pile = number;
    table()->keyboard_card = max(index, lowest_reachable(number));
    POINT point = chosen_point();
    ClientToScreen(main_window, &point);
    SetCursorPos(point.x, point.y);
}

static void click_chosen(void) {
    choose(table()->keyboard_pile, table()->keyboard_card);
    POINT point = chosen_point();
    tell_game(is_dragging() ? GAME_BUTTON_UP : GAME_BUTTON_DOWN, (INT_PTR)&point, FALSE);
}

bool take_key(int key) {
    enum { TOP_CARD = CARDS_IN_PACK };
    switch (key) {
    case VK_LEFT:
    case VK_RIGHT:
        choose(table()->keyboard_pile + (key == VK_LEFT ? -1 : 1), TOP_CARD);
        return true;
    case VK_UP:
    case VK_DOWN:
        choose(table()->keyboard_pile, table()->keyboard_card + (key == VK_UP ? -1 : 1));
        return true;
    case VK_RETURN:
    case VK_SPACE:
        click_chosen();
        return true;
    case VK_ESCAPE:
        tell_game(GAME_BUTTON_UP, 0, TRUE);
        return true;
    case 'A':
        if (GetKeyState(VK_CONTROL) < 0) {
            tell_game(GAME_AUTOPLAY, 0, 0);
        }
        return true;
    default:
        return false;
    }
}
