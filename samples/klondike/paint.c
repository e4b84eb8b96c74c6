// Paints the table, and celebrates a win on it.
#include "patches/sol/helpers/cascade.h"
#include "samples/klondike/klondike.h"

int card_width, card_height;
int card_back = FIRST_BACK;
COLORREF felt_colour = RGB(0, 128, 0);
BOOL outline_dragging;

BOOL GAME_CALL set_outline_dragging(BOOL on) {
    outline_dragging = on;
    return TRUE;
}

// Every card goes through this one call, which is the site that patches wrap.
static BOOL GAME_CALL draw_any_card(HDC dc, int x, int y, int width, int height, int card,
                                    DWORD mode, COLORREF felt) {
    return draw_card(dc, x, y, width, height, card, mode, felt) != FALSE;
}

void paint(const PAINTSTRUCT *painting) {
    bool is_lifted = is_dragging() && dragged.count <= table()->piles[dragged.pile]->count;
    paint_table(painting->hdc, painting->rcPaint, draw_any_card,
                is_lifted && !outline_dragging ? &dragged : NULL);
    if (is_lifted && outline_dragging) {
        RECT outline = lifted_bounds(&dragged);
        DrawFocusRect(painting->hdc, &outline);
    }
}

void celebrate(void) {
    tell_game(GAME_SCORE, SCORE_WIN_BONUS, 0);
    UpdateWindow(main_window);
    table()->dealt = FALSE;
    table()->cascading = TRUE;
    show_status_text(L"You won! Press a key or click to go on.");
    RECT client;
    GetClientRect(main_window, &client);
    run_cascade(draw_any_card, (SIZE){client.right, client.bottom});
    if (game) {
        table()->cascading = FALSE;
        show_status_text(L"");
        InvalidateRect(main_window, NULL, FALSE);
        ask_deal_again(game);
    }
}
