// undo: keeps every position of the round, and steps back and forth through them.
//
// Undo never raises the score: it takes back what the move earned, refunds no penalty, and costs
// what the game's own undo costs. Redo returns only what undo took back.
#include "patches/common/submenu.h"
#include "patches/sol/helpers/commands.h"
#include "patches/sol/helpers/round.h"

// A resize moves the piles, so a card's place is kept from the corner of its pile.
typedef struct {
    uint16_t face;
    int16_t x, y;
} PlacedCard;

typedef struct Position {
    struct Position *earlier, *later;
    int earned;        // by the move that led here; never negative
    bool by_card_turn; // the one move that the original cannot undo
    int recycles;
    uint8_t counts[PILE_COUNT];
    PlacedCard cards[CARDS_IN_PACK]; // pile after pile
} Position;

static Position *current; // null if memory ran out
static bool original_could_undo;

// About the move that the game has announced and is making.
static int score_before_move;
static bool move_is_card_turn;

static void copy_from_table(Position *position) {
    PlacedCard *placed = position->cards;
    for (int i = 0; i < PILE_COUNT; i++) {
        const Pile *pile = table()->piles[i];
        position->counts[i] = (uint8_t)pile->count;
        for (const Card *card = pile->cards; card < pile->cards + pile->count; card++) {
            *placed++ = (PlacedCard){card->face, (int16_t)(card->at.x - pile->area.left),
                                     (int16_t)(card->at.y - pile->area.top)};
        }
    }
    position->recycles = table()->recycles;
}

static void restore_pile(Pile *pile, const PlacedCard *placed, int count) {
    bool changed = pile->count != count;
    for (int i = 0; i < count; i++) {
        Card card = {placed[i].face, {pile->area.left + placed[i].x, pile->area.top + placed[i].y}};
        changed = changed || card.face != pile->cards[i].face;
        pile->cards[i] = card;
    }
    pile->count = count;
    pile->selection = NULL;
    if (changed) {
        InvalidateRect(main_window, &pile->area, TRUE);
    }
}

static void go_to(Position *position) {
    const PlacedCard *placed = position->cards;
    for (int i = 0; i < PILE_COUNT; i++) {
        restore_pile(table()->piles[i], placed, position->counts[i]);
        placed += position->counts[i];
    }
    table()->recycles = position->recycles;
    current = position;
    round_rearranged();
    UpdateWindow(main_window);
}

static void forget_later_positions(void) {
    while (current->later) {
        Position *next = current->later;
        current->later = next->later;
        LocalFree(next);
    }
}

static void forget_all_positions(void) {
    if (!current) {
        return;
    }
    while (current->earlier) {
        current = current->earlier;
    }
    forget_later_positions();
    LocalFree(current);
    current = NULL;
}

static void remember_position(int earned) {
    Position *position = LocalAlloc(LPTR, sizeof *position);
    if (!position) {
        forget_all_positions(); // a history with a gap would take back two moves as one
        return;
    }
    copy_from_table(position);
    position->earned = earned > 0 ? earned : 0;
    position->by_card_turn = move_is_card_turn;
    position->earlier = current;
    if (current) {
        forget_later_positions();
        current->later = position;
    }
    current = position;
}

WRAPPER(void, remember_move, (void)) {
    remember_position(table()->score - score_before_move);
    original_could_undo = !move_is_card_turn;
    next_remember_move();
}

static bool can_step(void) {
    return this_round.in_play && current && !is_dragging();
}

static bool can_undo(void) {
    return can_step() && current->earlier;
}

static bool can_redo(void) {
    return can_step() && current->later;
}

static void undo(void) {
    if (!original_could_undo) {
        this_round.marks |= MARK_EXTRA_UNDO;
    }
    original_could_undo = false;
    // Time penalties may have eaten the points already, and a Standard score stops at 0.
    if (this_round.scoring == STANDARD && current->earned > table()->score) {
        current->earned = table()->score;
    }
    int earned = current->earned;
    go_to(current->earlier);
    tell_game(GAME_SCORE, SCORE_ADD, -earned);
    tell_game(GAME_SCORE, SCORE_PENALTY, 0);
}

static void redo(void) {
    go_to(current->later);
    original_could_undo = !current->by_card_turn;
    tell_game(GAME_SCORE, SCORE_ADD, current->earned);
}

WRAPPER(INT_PTR, take_over_undo, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message == GAME_UNDO) {
        bool possible = can_undo();
        if (possible) {
            undo();
        }
        return possible;
    }
    INT_PTR result = next_take_over_undo(self, message, a, b);
    if (message == GAME_SAVE_UNDO || message == GAME_DROP_UNDO) {
        score_before_move = table()->score;
        move_is_card_turn = message == GAME_DROP_UNDO;
    } else if (message == GAME_DEAL) {
        forget_all_positions();
        remember_position(0);
    }
    return result;
}

// With Alt down too it is AltGr, which types a letter.
static bool is_control_key(UINT message, WPARAM key, char letter) {
    return message == WM_KEYDOWN && key == (WPARAM)letter && GetKeyState(VK_CONTROL) < 0 &&
           GetKeyState(VK_MENU) >= 0;
}

// The game's own item keeps its words, in the edition's language.
static void show_undo_shortcut(HMENU bar) {
    static const WCHAR shortcut[] = L"\tCtrl+Z";
    enum { ROOM = 64 };
    WCHAR text[ROOM + COUNT_OF(shortcut)];
    if (GetMenuStringW(bar, MENU_UNDO, text, ROOM, MF_BYCOMMAND) > 0) {
        ModifyMenuW(bar, MENU_UNDO, MF_BYCOMMAND | MF_STRING, MENU_UNDO, lstrcatW(text, shortcut));
    }
}

WRAPPER(LRESULT, offer_undo, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    LRESULT result = next_offer_undo(window, message, w, l);
    if (message == WM_CREATE) {
        show_undo_shortcut(GetMenu(window));
    } else if (message == WM_INITMENU) {
        EnableMenuItem(GetMenu(window), MENU_UNDO, (UINT)(can_undo() ? MF_ENABLED : MF_GRAYED));
    } else if (is_control_key(message, w, 'Z') && can_undo()) {
        undo();
    } else if (is_control_key(message, w, 'Y') && can_redo()) {
        redo();
    }
    return result;
}

WRAPPER(void, add_redo_command, (void)) {
    static const Command command = {COMMAND_REDO, L"&Redo\tCtrl+Y",
                                    "Make the move that was last undone", redo, can_redo};
    submenu_add_separator();
    commands_add(&command);
    next_add_redo_command();
}
