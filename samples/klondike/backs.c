// The Deck dialog, in which a click on a back chooses it until the game is closed.
#include "samples/klondike/klondike.h"

static void draw_button(const DRAWITEMSTRUCT *button) {
    enum { MARGIN = 3 };
    RECT area = button->rcItem;
    bool is_marked = button->itemState & ODS_FOCUS;
    FillRect(button->hDC, &area, GetSysColorBrush(is_marked ? COLOR_HIGHLIGHT : COLOR_BTNFACE));
    InflateRect(&area, -MARGIN, -MARGIN);
    draw_back_choice(button->hDC, area.left, area.top, area.right - area.left,
                     area.bottom - area.top, (int)button->CtlID, DRAW_BACK,
                     GetSysColor(COLOR_BTNFACE));
}

// Each button has the number of its back as its id, and the dialog ends with that.
static INT_PTR CALLBACK deck_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    if (message == WM_DRAWITEM) {
        draw_button((const DRAWITEMSTRUCT *)l);
    } else if (message == WM_COMMAND) {
        EndDialog(dialog, LOWORD(w));
    }
    return message == WM_DRAWITEM || message == WM_COMMAND || message == WM_INITDIALOG;
}

void ask_for_back(void) {
    INT_PTR answer = DialogBoxW(NULL, MAKEINTRESOURCEW(DECK_DIALOG), main_window, deck_dialog);
    if (answer >= FIRST_BACK) {
        card_back = (int)answer;
        InvalidateRect(main_window, NULL, FALSE);
    }
}
