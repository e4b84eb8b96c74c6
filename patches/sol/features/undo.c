// undo: keeps every position of the round, and steps back and forth through them.
#include "patches/common/commands.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/rules/undo_score.h"

// A resize moves the piles, so a card's place is kept from the corner of its pile.
typedef struct {
    uint16_t face;
    int16_t x, y;
} PlacedCard;

typedef struct Position {
    struct Position *earlier, *later;
    MoveScore score;   // of the move that led here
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

static void remember_position(void) {
    Position *position = LocalAlloc(LPTR, sizeof *position);
    if (!position) {
        forget_all_positions(); // a history with a gap would take back two moves as one
        return;
    }
    copy_from_table(position);
    position->score = score_of_move(score_before_move, table()->score);
    position->by_card_turn = move_is_card_turn;
    position->earlier = current;
    if (current) {
        forget_later_positions();
        current->later = position;
    }
    current = position;
}

WRAPPER_FOR(round_moved, void, remember_move, (void)) {
    remember_position();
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

static void set_score(int score) {
    tell_game(GAME_SCORE, SCORE_ADD, score - table()->score);
}

static void undo(void) {
    if (!original_could_undo) {
        this_round.marks |= MARK_EXTRA_UNDO;
    }
    original_could_undo = false;
    MoveScore *move = &current->score;
    go_to(current->earlier);
    set_score(score_after_undo(move, table()->score, this_round.scoring == STANDARD));
}

static void redo(void) {
    go_to(current->later);
    original_could_undo = !current->by_card_turn;
    set_score(score_after_redo(&current->score, table()->score));
}

WRAPPER_FOR(game_proc, INT_PTR, take_over_undo, (Game * self, int message, INT_PTR a, INT_PTR b)) {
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
        remember_position();
    }
    return result;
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

WRAPPER_FOR(window_proc, LRESULT, offer_undo, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    LRESULT result = next_offer_undo(window, message, w, l);
    if (message == WM_CREATE) {
        show_undo_shortcut(GetMenu(window));
    } else if (message == WM_INITMENU) {
        EnableMenuItem(GetMenu(window), MENU_UNDO, (UINT)(can_undo() ? MF_ENABLED : MF_GRAYED));
    }
    return result;
}

WRAPPER_FOR(add_commands, void, add_redo_command, (void)) {
    command_add(
        &(Command){.key = 'Z' | WITH_CTRL | MAY_REPEAT, .run = undo, .is_available = can_undo});
    command_add(&(Command){.label = L"&Redo",
                           .hint = L"Make the move that was last undone",
                           .key = 'Y' | WITH_CTRL | MAY_REPEAT,
                           .group = GROUP_PLAY,
                           .run = redo,
                           .is_available = can_redo});
    next_add_redo_command();
}
