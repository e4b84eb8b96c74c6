// The game's cards bounce by so many pixels a step, which takes minutes in a large window. So a
// zoomed game has a cascade of ours, which moves as if the window had its usual size.
#include "patches/sol/features/zoom_parts.h"
#include "patches/sol/helpers/cascade.h"
#include "patches/sol/helpers/note.h"
#include "patches/sol/helpers/smooth_paint.h"
#include "patches/sol/word_names.h"

// This is only here for next_follow_cascade, which leads to all that follows the game's cascade.
WRAPPER_FOR(ask_deal_again, BOOL, follow_cascade, (Game * self)) {
    return next_follow_cascade(self);
}

WRAPPER_FOR(game_proc, INT_PTR, zoom_cascade, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message != GAME_WIN || card_width == CLASSIC_WIDTH) {
        return next_zoom_cascade(self, message, a, b);
    }
    tell_game(GAME_SCORE, SCORE_WIN_BONUS, 0);
    note_show(word(WORD_STOP_CASCADE));
    UpdateWindow(main_window);
    table()->dealt = FALSE;
    table()->cascading = TRUE;
    run_cascade(draw_patched_card, (SIZE){CLASSIC_TABLE_WIDTH, CLASSIC_TABLE_HEIGHT});
    if (!game) {
        return TRUE;
    }
    table()->cascading = FALSE;
    note_show(L"");
    InvalidateRect(main_window, NULL, TRUE);
    return next_follow_cascade(game);
}
