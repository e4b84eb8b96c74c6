// zoom: lets the game lay out a table that is smaller by a whole factor, and multiplies every
// measure of it. Dragging, hit-testing and the keyboard go by those measures, and so follow.
#include "patches/sol/features/zoom_parts.h"
#include "patches/sol/helpers/cards.h"

LRESULT GAME_CALL next_zoom_with_window(HWND window, UINT message, WPARAM w, LPARAM l);

// The game's own measures.
static SIZE plain_card;
static int plain_drag_height;
static PileKind plain_kinds[PILE_COUNT];

static int factor = 1;
static SIZE client; // as it last was while the window was not minimised

static void note_plain_measures(void) {
    plain_card = (SIZE){card_width, card_height};
    plain_drag_height = table()->drag_height;
    for (int i = 0; i < PILE_COUNT; i++) {
        plain_kinds[i] = *(PileKind *)table()->piles[i]->kind;
    }
}

static POINT times(POINT point, int by) {
    return (POINT){point.x * by, point.y * by};
}

static void scale_measures(int by) {
    card_width = plain_card.cx * by;
    card_height = plain_card.cy * by;
    table()->drag_height = plain_drag_height * by;
    for (int i = 0; i < PILE_COUNT; i++) {
        PileKind *kind = table()->piles[i]->kind;
        kind->face_up_step = times(plain_kinds[i].face_up_step, by);
        kind->face_down_step = times(plain_kinds[i].face_down_step, by);
    }
}

static void scale_areas(void) {
    for (int i = 0; i < PILE_COUNT; i++) {
        RECT *area = &table()->piles[i]->area;
        *area = (RECT){area->left * factor, area->top * factor, area->right * factor,
                       area->bottom * factor};
    }
}

static void renew_drag_bitmaps(void) {
    if (!outline_dragging) {
        set_outline_dragging(TRUE);
        set_outline_dragging(FALSE);
    }
}

static void lay_out(HWND window, WPARAM how) {
    if (!plain_card.cx) {
        note_plain_measures();
    }
    if (table()->button_down) {
        tell_game(GAME_BUTTON_UP, 0, TRUE); // cancels a drag
    }
    Snapshot cards = cards_read();
    SIZE least = table_size_for(plain_card);
    int old_factor = factor;
    factor = factor_within(client, least);
    scale_measures(1);
    zoom_status(factor);
    // The game leaves the piles alone in a window that is too narrow, unless it has just become so.
    LPARAM size = MAKELPARAM(max(client.cx / factor, least.cx), client.cy / factor);
    next_zoom_with_window(window, WM_SIZE, how, size);
    scale_measures(factor);
    scale_areas();
    cards_write(&cards);
    zoom_cards(factor);
    if (factor != old_factor) {
        renew_drag_bitmaps();
    }
}

WRAPPER_FOR(window_proc, LRESULT, zoom_with_window,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message != WM_SIZE) {
        return next_zoom_with_window(window, message, w, l);
    }
    if (w != SIZE_MINIMIZED) {
        client = (SIZE){LOWORD(l), HIWORD(l)};
    }
    if (game) {
        lay_out(window, w);
    }
    return 0;
}

WRAPPER_FOR(game_proc, INT_PTR, zoom_new_piles, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    static bool piles_are_new; // a change of draw count makes them, by the game's own sums
    if (message == GAME_RESET && !table()->pile_count) {
        piles_are_new = plain_card.cx != 0;
    } else if (message == GAME_DEAL && piles_are_new) {
        piles_are_new = false;
        lay_out(main_window, SIZE_RESTORED);
    }
    return next_zoom_new_piles(self, message, a, b);
}
