// Closes up the cards of a column that would not fit the window. The game keeps the spacing in the
// PileKind that all columns share, so each column is given one of its own.
#include "patches/sol/features/zoom_parts.h"
#include "patches/sol/helpers/cards.h"

static PileKind kinds[PILE_COUNT];
static int usual_step, lowest;

static int step_for(const Pile *column) {
    int face_down = 0;
    while (face_down < column->count && !is_face_up(column->cards[face_down])) {
        face_down++;
    }
    int steps = column->count - face_down - 1;
    const PileKind *kind = column->kind;
    int room = lowest - card_height - column->area.top - face_down * kind->face_down_step.y;
    return steps > 0 ? max(1, min(usual_step, room / steps)) : usual_step;
}

static void fit_columns(void) {
    for (int i = FIRST_COLUMN; i < PILE_COUNT; i++) {
        Pile *column = table()->piles[i];
        if (column->kind != &kinds[i] || column->count == 0) {
            continue;
        }
        kinds[i].face_up_step.y = step_for(column);
        LONG former_top = top_card(column)->at.y;
        cards_place_column(column);
        if (top_card(column)->at.y != former_top) {
            InvalidateRect(main_window, &column->area, TRUE);
        }
    }
}

void zoom_columns(int step, int bottom) {
    usual_step = step;
    lowest = bottom;
    for (int i = FIRST_COLUMN; i < PILE_COUNT; i++) {
        kinds[i] = *(PileKind *)table()->piles[i]->kind;
        kinds[i].users = PILE_COUNT; // the game frees a kind with its last user
        table()->piles[i]->kind = &kinds[i];
    }
    fit_columns();
}

// A move ends in GAME_IS_WON, and a patch that rearranges the cards sets the score after it.
WRAPPER_FOR(game_proc, INT_PTR, close_up_columns,
            (Game * self, int message, INT_PTR a, INT_PTR b)) {
    INT_PTR result = next_close_up_columns(self, message, a, b);
    bool cards_have_moved = message == GAME_IS_WON || message == GAME_UNDO ||
                            message == GAME_DEAL || (message == GAME_SCORE && a == SCORE_ADD);
    if (cards_have_moved && game && table()->dealt) {
        fit_columns();
    }
    return result;
}
