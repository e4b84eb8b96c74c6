// The game object and its piles: where they stand, and how their cards are spread.
#include "samples/klondike/klondike.h"

#include <stddef.h>

typedef struct {
    Game game;
    Table table;
} GameObject;

Game *game;
const int table_offset = offsetof(GameObject, table);

enum { COLUMNS = 7, FACE_UP_STEP = 15, FACE_DOWN_STEP = 3, TICKS_PER_PENALTY = 40 };
enum { LONGEST_COLUMN = (COLUMNS - 1) * FACE_DOWN_STEP + (RANKS - 1) * FACE_UP_STEP };

static PileKind stock_kind, waste_kind, foundation_kind, column_kind;

static PileKind spread(POINT face_up, int face_up_group, POINT face_down, int face_down_group) {
    return (PileKind){.face_up_step = face_up,
                      .face_up_group = face_up_group,
                      .face_down_step = face_down,
                      .face_down_group = face_down_group};
}

static Pile *create_pile(int number) {
    Pile *pile = LocalAlloc(LPTR, sizeof *pile + CARDS_IN_PACK * sizeof(Card));
    if (!pile) {
        ExitProcess(1);
    }
    pile->capacity = CARDS_IN_PACK;
    if (number >= FIRST_COLUMN) {
        pile->kind = &column_kind;
    } else if (number >= FIRST_FOUNDATION) {
        pile->kind = &foundation_kind;
    } else {
        pile->kind = number == WASTE ? &waste_kind : &stock_kind;
    }
    return pile;
}

void destroy_game(void) {
    for (int i = 0; game && i < PILE_COUNT; i++) {
        LocalFree(table()->piles[i]);
    }
    LocalFree(game);
    game = NULL;
}

void create_game(void) {
    destroy_game();
    game = LocalAlloc(LPTR, sizeof(GameObject));
    if (!game) {
        ExitProcess(1);
    }
    game->procedure = game_proc;
    table()->ticks_per_penalty = TICKS_PER_PENALTY;
    tell_game(GAME_RESET, TRUE, 0);

    POINT squared = {2, 1};
    stock_kind = spread(squared, 10, squared, 10);
    waste_kind = spread((POINT){14, 1}, 1, squared, 10);
    foundation_kind = spread(squared, 4, squared, 4);
    column_kind = spread((POINT){0, FACE_UP_STEP}, 1, (POINT){0, FACE_DOWN_STEP}, 1);
    for (int i = 0; i < PILE_COUNT; i++) {
        table()->piles[i] = create_pile(i);
    }
    table()->pile_count = table()->pile_capacity = PILE_COUNT;
    table()->drag_height = (RANKS - 1) * FACE_UP_STEP + card_height;
    RECT client;
    GetClientRect(main_window, &client);
    lay_out_piles(client.right);
}

static int least_margin(void) {
    return card_width / 8 + 3;
}

SIZE first_table_size(void) {
    return (SIZE){COLUMNS * card_width + (COLUMNS + 1) * least_margin(), 4 * card_height};
}

static RECT area_for(int number, int margin) {
    enum { PILE_THICKNESS = 6, FAN = 28 };
    int column = number;
    int top = card_height / 19;
    SIZE extra = {number == WASTE ? FAN + PILE_THICKNESS : PILE_THICKNESS, PILE_THICKNESS};
    if (number >= FIRST_COLUMN) {
        column = number - FIRST_COLUMN;
        top += card_height + PILE_THICKNESS;
        extra = (SIZE){0, LONGEST_COLUMN};
    } else if (number >= FIRST_FOUNDATION) {
        column = number + 1;
    }
    int left = margin + column * (card_width + margin);
    return (RECT){left, top, left + card_width + extra.cx, top + card_height + extra.cy};
}

void lay_out_piles(int width) {
    int margin = max((width - COLUMNS * card_width) / (COLUMNS + 1), least_margin());
    for (int number = 0; number < PILE_COUNT; number++) {
        Pile *pile = table()->piles[number];
        RECT area = area_for(number, margin);
        for (int i = 0; i < pile->count; i++) {
            pile->cards[i].at.x += area.left - pile->area.left;
            pile->cards[i].at.y += area.top - pile->area.top;
        }
        pile->area = area;
    }
    InvalidateRect(main_window, NULL, FALSE);
}

void invalidate_pile(int number) {
    InvalidateRect(main_window, &table()->piles[number]->area, FALSE);
}

// Where a card lies that comes at `index`, if the card under it is spread as a face-up one or not.
static POINT place_at(const Pile *pile, int index, bool is_spread) {
    if (index == 0) {
        return corner_of(pile);
    }
    const PileKind *kind = pile->kind;
    POINT at = pile->cards[index - 1].at;
    POINT step = is_spread ? kind->face_up_step : kind->face_down_step;
    int group = is_spread ? kind->face_up_group : kind->face_down_group;
    return index % group ? at : (POINT){at.x + step.x, at.y + step.y};
}

static void add_card(Pile *pile, Card card) {
    card.at = place_at(pile, pile->count, pile->count > 0 && is_face_up(*top_card(pile)));
    pile->cards[pile->count++] = card;
}

void move_cards(int from, int to, int count) {
    Pile *source = table()->piles[from];
    source->count -= count;
    for (int i = 0; i < count; i++) {
        add_card(table()->piles[to], source->cards[source->count + i]);
    }
    invalidate_pile(from);
    invalidate_pile(to);
}

// The pile is squared up first, and the first new card covers it exactly.
void turn_cards_over(int from, int to, int count) {
    Pile *source = table()->piles[from], *target = table()->piles[to];
    for (int i = 0; i < target->count; i++) {
        target->cards[i].at = place_at(target, i, false);
    }
    for (int i = 0; i < count; i++) {
        Card card = source->cards[--source->count];
        card.face ^= CARD_FACE_UP;
        add_card(target, card);
        if (i == 0 && target->count > 1) {
            top_card(target)->at = target->cards[target->count - 2].at;
        }
    }
    invalidate_pile(from);
    invalidate_pile(to);
}
