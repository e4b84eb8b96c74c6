// What each event is worth, and the clock.
#include "samples/klondike/klondike.h"

enum { LAST_TICK = 32766, FREE_RECYCLES_IN_DRAW_THREE = 3, SECONDS_FOR_BONUS = 30 };

static int standard_points(int event) {
    static const int points[] = {
        [SCORE_PENALTY] = -2,         [SCORE_HOME] = 10, [SCORE_FROM_WASTE] = 5, [SCORE_TURN] = 5,
        [SCORE_BACK_FROM_HOME] = -15, [SCORE_DEAL] = 0};
    int seconds = table()->ticks / TICKS_PER_SECOND;
    if (event == SCORE_WIN_BONUS) {
        return seconds >= SECONDS_FOR_BONUS ? 35 * (20000 / seconds) : 0;
    }
    if (event != SCORE_RECYCLE) {
        return points[event];
    }
    if (table()->draw_count == 1) {
        return -100;
    }
    return table()->recycles > FREE_RECYCLES_IN_DRAW_THREE ? -20 : 0;
}

static int vegas_dollars(int event) {
    static const int dollars[SCORE_WIN_BONUS + 1] = {
        [SCORE_HOME] = 5, [SCORE_BACK_FROM_HOME] = -5, [SCORE_DEAL] = -VEGAS_STAKE};
    return dollars[event];
}

void change_score(int event, int points) {
    if (chosen_scoring() == VEGAS) {
        table()->score += event == SCORE_ADD ? points : vegas_dollars(event);
    } else if (chosen_scoring() == STANDARD) {
        table()->score += event == SCORE_ADD ? points : standard_points(event);
        table()->score = max(table()->score, 0);
    }
    refresh_status();
}

void tick(void) {
    Table *state = table();
    if (!timed || !state->dealt || !state->clock_started || IsIconic(main_window) ||
        state->ticks == LAST_TICK) {
        return;
    }
    state->ticks++;
    if (state->ticks % state->ticks_per_penalty == 0) {
        tell_game(GAME_SCORE, SCORE_PENALTY, 0);
    } else if (state->ticks % TICKS_PER_SECOND == 0) {
        refresh_status();
    }
}
