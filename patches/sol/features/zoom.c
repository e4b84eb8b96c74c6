// zoom: lets the game lay out a table for cards of the usual size, and scales every measure of it.
// Dragging, hit-testing and the keyboard go by those measures, and so follow.
#include "patches/sol/features/zoom_parts.h"
#include "patches/sol/helpers/cards.h"

LRESULT GAME_CALL next_zoom_with_window(HWND window, UINT message, WPARAM w, LPARAM l);

enum { NARROWEST_CARD = CLASSIC_WIDTH / 2 + 1 };

// A card gives up this many hundredths of its width to be a whole multiple, which is sharper.
enum { SHARPNESS_IS_WORTH = 4 };

// The game's own measures.
static int plain_drag_height;
static PileKind plain_kinds[PILE_COUNT];

static SIZE client; // as it last was while the window was not minimised

static void note_plain_measures(void) {
    plain_drag_height = table()->drag_height;
    for (int i = 0; i < PILE_COUNT; i++) {
        plain_kinds[i] = *(PileKind *)table()->piles[i]->kind;
    }
}

static int choose_card_width(void) {
    int width = max(NARROWEST_CARD, min(card_width_within(client), WIDEST_CARD));
    int excess = width % CLASSIC_WIDTH;
    return excess * 100 <= width * SHARPNESS_IS_WORTH ? width - excess : width;
}

static POINT zoomed_point(POINT point) {
    return (POINT){zoomed(point.x), zoomed(point.y)};
}

static void scale_measures(int width) {
    card_width = width;
    card_height = zoomed(CLASSIC_HEIGHT);
    table()->drag_height = zoomed(plain_drag_height);
    for (int i = 0; i < PILE_COUNT; i++) {
        PileKind *kind = table()->piles[i]->kind;
        kind->face_up_step = zoomed_point(plain_kinds[i].face_up_step);
        kind->face_down_step = zoomed_point(plain_kinds[i].face_down_step);
    }
}

// Steps of one pixel do not shrink, so neither does the room that a pile has for them.
static int zoomed_side(int side, int classic_card, int card) {
    int spread = side - classic_card;
    return card + max(spread, zoomed(spread));
}

static void scale_areas(void) {
    for (int i = 0; i < PILE_COUNT; i++) {
        RECT *area = &table()->piles[i]->area;
        POINT corner = zoomed_point((POINT){area->left, area->top});
        int width = zoomed_side(area->right - area->left, CLASSIC_WIDTH, card_width);
        int height = zoomed_side(area->bottom - area->top, CLASSIC_HEIGHT, card_height);
        *area = (RECT){corner.x, corner.y, corner.x + width, corner.y + height};
    }
}

static void renew_drag_bitmaps(void) {
    if (!outline_dragging) {
        set_outline_dragging(TRUE);
        set_outline_dragging(FALSE);
    }
}

static void lay_out(HWND window, WPARAM how) {
    if (!plain_drag_height) {
        note_plain_measures();
    }
    if (table()->button_down) {
        tell_game(GAME_BUTTON_UP, 0, TRUE); // cancels a drag
    }
    Snapshot cards = cards_read();
    int former_width = card_width, width = choose_card_width();
    card_width = width;
    zoom_status();

    scale_measures(CLASSIC_WIDTH);
    // The game leaves the piles alone in a window that is too narrow, unless it has just become so.
    int across = max(client.cx * CLASSIC_WIDTH / width, CLASSIC_TABLE_WIDTH);
    next_zoom_with_window(window, WM_SIZE, how,
                          MAKELPARAM(across, client.cy * CLASSIC_WIDTH / width));
    scale_measures(width);
    scale_areas();
    cards_write(&cards);

    zoom_columns(zoomed(plain_kinds[FIRST_COLUMN].face_up_step.y), client.cy - status_bar_height);
    zoom_cards();
    if (width != former_width) {
        renew_drag_bitmaps();
    }
    InvalidateRect(window, NULL, TRUE);
}

WRAPPER_FOR(window_proc, LRESULT, zoom_with_window,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message != WM_SIZE) {
        return next_zoom_with_window(window, message, w, l);
    }
    if (w != SIZE_MINIMIZED) {
        client = (SIZE){LOWORD(l), HIWORD(l)};
    }
    if (game && client.cx > 0) {
        lay_out(window, w);
    }
    return 0;
}

WRAPPER_FOR(game_proc, INT_PTR, zoom_new_piles, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    static bool piles_are_new; // a change of draw count makes them, by the game's own sums
    if (message == GAME_RESET && !table()->pile_count) {
        piles_are_new = plain_drag_height != 0;
    } else if (message == GAME_DEAL && piles_are_new) {
        piles_are_new = false;
        lay_out(main_window, SIZE_RESTORED);
    }
    return next_zoom_new_piles(self, message, a, b);
}
