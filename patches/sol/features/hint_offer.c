// The panel is painted on the table and is not a window, so play can go on around it.
#include "patches/sol/features/hint_offer.h"

#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

enum { BACK, REPLAY, DEAL, BUTTON_COUNT };

static const int labels[BUTTON_COUNT] = {WORD_OFFER_BACK, WORD_OFFER_REPLAY, WORD_OFFER_DEAL};

static const WCHAR *headline; // null while nothing is offered
static bool is_hidden;        // for a drag, which would carry a piece of the panel along
static void (*go_back)(void);
static bool (*can_go_back)(void);

// As they were last painted. A button that is left out is empty.
static RECT panel, buttons[BUTTON_COUNT];

void offer_add_back(void (*run)(void), bool (*is_available)(void)) {
    go_back = run;
    can_go_back = is_available;
}

static int text_height(void) {
    return max(card_height / 7, 11);
}

static int width_of(HDC dc, const WCHAR *text) {
    RECT size = {0};
    DrawTextW(dc, text, -1, &size, DT_CALCRECT | DT_SINGLELINE);
    return size.right;
}

// The measures are multiples of the text's height.
static void lay_out(HDC dc) {
    int unit = text_height(), gap = unit * 2 / 3, row_width = -gap;
    RECT client;
    GetClientRect(main_window, &client);
    int bottom = client.bottom - status_bar_height - gap;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        buttons[i] = (RECT){0};
        if (i != BACK || (go_back && can_go_back())) {
            int left = row_width + gap;
            row_width = left + width_of(dc, word(labels[i])) + 2 * unit;
            buttons[i] = (RECT){left, bottom - gap - 2 * unit, row_width, bottom - gap};
        }
    }
    for (int i = 0; i < BUTTON_COUNT; i++) {
        OffsetRect(&buttons[i], (client.right - row_width) / 2, 0);
    }
    int width = max(row_width, width_of(dc, headline)) + 2 * unit;
    panel = (RECT){(client.right - width) / 2, bottom - gap - 9 * unit / 2,
                   (client.right + width) / 2, bottom};
}

static void draw_box(HDC dc, RECT box, COLORREF colour) {
    int rounding = text_height() / 2;
    HGDIOBJ former = SelectObject(dc, CreateSolidBrush(colour));
    RoundRect(dc, box.left, box.top, box.right, box.bottom, rounding, rounding);
    DeleteObject(SelectObject(dc, former));
}

static void draw_label(HDC dc, RECT box, const WCHAR *text, COLORREF colour) {
    SetTextColor(dc, colour);
    DrawTextW(dc, text, -1, &box, DT_CENTER | DT_VCENTER | DT_SINGLELINE);
}

// Lays the panel out, and paints it if asked to.
static void update(bool paints) {
    HDC dc = GetDC(main_window);
    HGDIOBJ former_font = SelectObject(dc, create_status_font(text_height()));
    lay_out(dc);
    if (paints) {
        SetBkMode(dc, TRANSPARENT);
        draw_box(dc, panel, RGB(32, 32, 32));
        RECT top = {panel.left, panel.top, panel.right, buttons[DEAL].top};
        draw_label(dc, top, headline, RGB(255, 255, 255));
        for (int i = 0; i < BUTTON_COUNT; i++) {
            if (!IsRectEmpty(&buttons[i])) {
                draw_box(dc, buttons[i], RGB(240, 240, 232));
                draw_label(dc, buttons[i], word(labels[i]), RGB(0, 0, 0));
            }
        }
    }
    DeleteObject(SelectObject(dc, former_font));
    ReleaseDC(main_window, dc);
}

void offer_withdraw(void) {
    if (headline) {
        headline = NULL;
        notice_start_clock();
        InvalidateRect(main_window, &panel, TRUE);
    }
}

void offer_show(const WCHAR *text) {
    offer_withdraw();
    headline = text;
    notice_stop_clock();
    update(false);
    InvalidateRect(main_window, &panel, FALSE);
}

static void press_panel(POINT point) {
    if (PtInRect(&buttons[BACK], point)) {
        go_back();
    } else if (PtInRect(&buttons[REPLAY], point)) {
        round_deal_chosen(this_round.deal);
    } else if (PtInRect(&buttons[DEAL], point)) {
        PostMessageW(main_window, WM_COMMAND, MENU_DEAL, 0);
    }
}

static bool would_lift_card(POINT point) {
    for (int number = WASTE; number < PILE_COUNT; number++) {
        if (cards_down_to(table()->piles[number], point)) {
            return true;
        }
    }
    return false;
}

WRAPPER_FOR(game_proc, INT_PTR, serve_offer, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    bool is_press = message == GAME_BUTTON_DOWN || message == GAME_DOUBLE_CLICK;
    if (headline && is_press && !round_is_following_up()) {
        if (!is_hidden && PtInRect(&panel, *(POINT *)a)) {
            press_panel(*(POINT *)a);
            return TRUE;
        }
        if (would_lift_card(*(POINT *)a)) {
            is_hidden = true;
            InvalidateRect(main_window, &panel, TRUE);
            UpdateWindow(main_window);
        }
    }
    INT_PTR result = next_serve_offer(self, message, a, b);
    if (is_hidden && (is_press || message == GAME_BUTTON_UP) && game && !is_dragging()) {
        is_hidden = false;
        InvalidateRect(main_window, &panel, FALSE);
    }
    if (headline && !is_hidden && message == GAME_PAINT) {
        update(true);
    }
    return result;
}
