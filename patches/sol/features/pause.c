// controls: P stops the clock and hides the cards.
#include "patches/common/commands.h"
#include "patches/common/contrast.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

static bool is_paused;
static int pause_id;

// Call it once is_paused has changed.
static void show_change(void) {
    if (is_paused) {
        notice_stop_clock();
    } else {
        notice_start_clock();
    }
    InvalidateRect(main_window, NULL, TRUE);
}

static void end_pause(void) {
    is_paused = false;
    show_change();
}

static void paint_pause(void) {
    RECT client;
    GetClientRect(main_window, &client);
    HDC dc = GetDC(main_window);
    HBRUSH felt = CreateSolidBrush(felt_colour);
    FillRect(dc, &client, felt);
    DeleteObject(felt);
    HGDIOBJ former_font = SelectObject(dc, create_status_font(card_height / 5));
    SetTextColor(dc, ink_on(felt_colour));
    SetBkMode(dc, TRANSPARENT);
    DrawTextW(dc, word(WORD_PAUSED), -1, &client, DT_CENTER | DT_VCENTER | DT_SINGLELINE);
    DeleteObject(SelectObject(dc, former_font));
    ReleaseDC(main_window, dc);
}

WRAPPER_FOR(game_proc, INT_PTR, hide_cards, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (is_paused && message == GAME_PAINT) {
        paint_pause();
        return TRUE;
    }
    return next_hide_cards(self, message, a, b);
}

// A click only ends the pause, and a menu item ends it and is carried out. Keys but P do nothing.
WRAPPER_FOR(window_proc, LRESULT, end_pause_at_input,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    bool is_click =
        message == WM_LBUTTONDOWN || message == WM_LBUTTONDBLCLK || message == WM_RBUTTONDOWN;
    if (is_paused && is_click) {
        end_pause();
        return 0;
    }
    if (is_paused && message == WM_KEYDOWN && w != 'P') {
        return 0;
    }
    if (is_paused && message == WM_COMMAND && LOWORD(w) != pause_id) {
        end_pause();
    }
    return next_end_pause_at_input(window, message, w, l);
}

static bool can_pause(void) {
    return this_round.in_play;
}

WRAPPER_FOR(add_commands, void, add_pause_command, (void)) {
    pause_id = command_add(&(Command){.label = word(WORD_PAUSE),
                                      .hint = word(WORD_PAUSE_HINT),
                                      .key = 'P',
                                      .group = GROUP_PLAY + 2,
                                      .run = show_change,
                                      .is_available = can_pause,
                                      .is_on = &is_paused,
                                      .after = MENU_UNDO});
    next_add_pause_command();
}
