// Works out the figures of the game, publishes them, and writes them out.
#include "patches/winmine/features/measure.h"

#include "patches/common/format.h"
#include "patches/winmine/features/help.h"
#include "patches/winmine/features/replay_text.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/rules/bbbv.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// Published at fixed addresses. `bbbv` is 0 until the game ends, since it tells of hidden cells.
extern int bbbv, clicks, milliseconds;

enum { FIGURE_COUNT = 4, FIGURE_ROOM = 48 };

static int bbbv_at_end;
static bool replay_is_published; // in place of the game's own figures

struct history_entry measured_game(void) {
    struct bbbv value = bbbv_of(&board[0][0], width, height);
    return (struct history_entry){.width = width,
                                  .height = height,
                                  .mines = mines,
                                  .seconds = seconds,
                                  .milliseconds = stopwatch_milliseconds(),
                                  .bbbv = value.total,
                                  .solved = value.solved,
                                  .clicks = this_round.clicks};
}

static void publish(void) {
    if (!bbbv_at_end && game_has_ended()) {
        bbbv_at_end = measured_game().bbbv;
    }
    if (!replay_is_published) {
        bbbv = bbbv_at_end;
        clicks = this_round.clicks;
        milliseconds = stopwatch_milliseconds();
    }
}

WRAPPER_FOR(after_move, void, measure_after_move, (void)) {
    publish();
    next_measure_after_move();
}

WRAPPER_FOR(new_game, void, measure_new_game, (void)) {
    next_measure_new_game();
    bbbv_at_end = 0;
}

WRAPPER_FOR(window_proc, LRESULT, measure_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    LRESULT result = next_measure_window_proc(window, message, wparam, lparam);
    publish();
    return result;
}

// Words.

static void write_figures(const struct history_entry *game,
                          WCHAR figures[FIGURE_COUNT][FIGURE_ROOM]) {
    FORMAT(figures[0], game->solved == game->bbbv ? L"3BV %d" : L"3BV %d/%d", game->solved,
           game->bbbv);
    FORMAT(figures[1], word(game->milliseconds ? WORD_SPEED : WORD_NO_SPEED), history_speed(game));
    FORMAT(figures[2], word(WORD_CLICKS), game->clicks);
    FORMAT(figures[3], word(WORD_EFFICIENCY), history_efficiency(game));
}

WRAPPER_FOR(write_footer, void, say_figures, (void)) {
    if (game_has_ended()) {
        struct history_entry game = measured_game();
        WCHAR figures[FIGURE_COUNT][FIGURE_ROOM];
        write_figures(&game, figures);
        for (int i = 0; i < FIGURE_COUNT; i++) {
            footer_say(L"%s", figures[i]);
        }
    }
    next_say_figures();
}

WRAPPER_FOR(measure_replay, void, stats_measure_replay,
            (const struct playback *ended, WCHAR *text, int room)) {
    replay_is_published = ended != NULL;
    publish();
    if (ended) {
        const struct position *end = &ended->position;
        struct bbbv value = bbbv_of(end->cells, end->width, end->height);
        struct history_entry game = {.milliseconds = ended->recording->milliseconds,
                                     .bbbv = value.total,
                                     .solved = value.solved,
                                     .clicks = ended->recording->count};
        WCHAR time[FIGURE_ROOM], figures[FIGURE_COUNT][FIGURE_ROOM];
        FORMAT(time, word(WORD_TIME), game.milliseconds / 10);
        write_figures(&game, figures);
        format_text(text, room, L"%s    %s    %s    %s    %s", time, figures[0], figures[1],
                    figures[2], figures[3]);
        bbbv = game.bbbv;
        clicks = game.clicks;
        milliseconds = game.milliseconds;
    }
    next_stats_measure_replay(ended, text, room);
}

WRAPPER_FOR(explain_more, void, explain_figures, (void)) {
    help_add_paragraph(word(WORD_ABOUT_FIGURES));
    next_explain_figures();
}
