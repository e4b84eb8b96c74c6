// Closes two holes in the game's dragging, which would hand out points and money for nothing.
#include "patches/sol/sites.h"

WRAPPER_FOR(game_proc, INT_PTR, play_fair, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    // Ctrl+A would play the card that is being dragged, and the drop would score it again.
    if (message == GAME_AUTOPLAY && is_dragging()) {
        return FALSE;
    }
    INT_PTR result = next_play_fair(self, message, a, b);
    // A cancelled drag keeps its target, and the next card clicked would go there unchecked.
    if (message == GAME_BUTTON_UP && game) {
        table()->hovered_pile = NO_PILE;
    }
    return result;
}
