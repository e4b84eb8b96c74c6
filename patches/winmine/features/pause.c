// Stops the clock and hides the board.
#include "patches/common/commands.h"
#include "patches/common/menu.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool can_switch(void) {
    return this_round.is_paused || (clock_running && !button_held);
}

static void follow_switch(void) {
    clock_running = !this_round.is_paused;
    InvalidateRect(main_window, NULL, FALSE);
}

WRAPPER_FOR(draw_tile, BOOL, pause_draw_tile,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    if (this_round.is_paused) {
        return PatBlt(dc, left, top, cx, cy, BLACKNESS);
    }
    return next_pause_draw_tile(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
}

// A press on the field only ends the pause. The face still starts a new game.
WRAPPER_FOR(window_proc, LRESULT, pause_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    // The NT 3.1 game starts its clock again when its window is restored.
    if (this_round.is_paused && message == WM_TIMER) {
        return 0;
    }
    if (this_round.is_paused &&
        (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN)) {
        if (cell_of_message(lparam).y < 1 && message == WM_LBUTTONDOWN) {
            next_pause_window_proc(window, message, wparam, lparam);
        }
        if (this_round.is_paused) {
            this_round.is_paused = false;
            follow_switch();
        }
        return 0;
    }
    return next_pause_window_proc(window, message, wparam, lparam);
}

WRAPPER_FOR(paint, void, pause_paint, (HDC dc)) {
    next_pause_paint(dc);
    if (this_round.is_paused) {
        RECT field = {FIELD_LEFT, FIELD_TOP, FIELD_LEFT + width * TILE_SIZE,
                      FIELD_TOP + height * TILE_SIZE};
        HFONT font = CreateFontW(-TILE_SIZE, 0, 0, 0, FW_BOLD, FALSE, FALSE, FALSE, DEFAULT_CHARSET,
                                 0, 0, 0, 0, word(WORD_FOOTER_FONT));
        SaveDC(dc);
        SelectObject(dc, font);
        SetBkMode(dc, TRANSPARENT);
        SetTextColor(dc, RGB(255, 255, 255));
        DrawTextW(dc, word(WORD_PAUSED), -1, &field, DT_CENTER | DT_VCENTER | DT_SINGLELINE);
        RestoreDC(dc, -1);
        DeleteObject(font);
    }
}

WRAPPER_FOR(write_footer, void, pause_write_footer, (void)) {
    if (this_round.is_paused) {
        footer_say(word(WORD_GO_ON));
    } else {
        next_pause_write_footer();
    }
}

WRAPPER_FOR(language_changed, void, reword_pause, (void)) {
    InvalidateRect(main_window, NULL, FALSE);
    next_reword_pause();
}

WRAPPER_FOR(add_commands, void, pause_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_PAUSE),
                           .hint = word(WORD_PAUSE_HINT),
                           .key = 'P',
                           .group = GROUP_PLAY,
                           .run = follow_switch,
                           .is_available = can_switch,
                           .is_on = &this_round.is_paused});
    next_pause_add_commands();
}
