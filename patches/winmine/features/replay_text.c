// Puts a replay's progress, verdicts and summary into words.
#include "patches/winmine/features/replay_text.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/winmine/odds/odds.h"
#include "patches/winmine/word_names.h"

enum { WIDE_NUMBER = 9999, FIGURES_WIDTH = 270 };

static const int verdict_words[VERDICT_COUNT] = {[PROVEN_SAFE] = WORD_VERDICT_SAFE,
                                                 [FORCED_GUESS] = WORD_VERDICT_FORCED,
                                                 [NEEDLESS_GUESS] = WORD_VERDICT_NEEDLESS,
                                                 [PROVEN_MINE] = WORD_VERDICT_MINE};
static const int outcome_words[] = {
    [STILL_IN_PLAY] = WORD_UNFINISHED, [GAME_WON] = WORD_GAME_WON, [GAME_LOST] = WORD_GAME_LOST};

HOOK_END(measure_replay, void, no_figures, (const struct playback *ended, WCHAR *text, int room)) {
    (void)ended, (void)text, (void)room;
}

static void write_verdict(WCHAR line[REPLAY_LINE_ROOM], struct judgement judgement) {
    int hundredths = odds_hundredths(judgement.risk);
    int length =
        format_text(line, REPLAY_LINE_ROOM, word(verdict_words[judgement.verdict]), hundredths);
    bool is_guess = judgement.verdict == FORCED_GUESS || judgement.verdict == NEEDLESS_GUESS;
    if (is_guess && !judgement.is_exact) {
        format_text(line + length, REPLAY_LINE_ROOM - length, L" %s", word(WORD_ESTIMATED));
    }
}

void write_replay_lines(WCHAR lines[REPLAY_LINES][REPLAY_LINE_ROOM],
                        const struct playback *playback) {
    int judged = playback_last_judged(playback);
    lines[VERDICT_LINE][0] = lines[SUMMARY_LINE][0] = lines[FIGURES_LINE][0] = 0;
    FORMAT(lines[PROGRESS_LINE], word(WORD_PROGRESS), playback->played, playback->recording->count,
           playback->milliseconds / 10);
    if (judged >= 0) {
        write_verdict(lines[VERDICT_LINE], playback->judgements[judged]);
    }
    if (!playback_has_ended(playback)) {
        measure_replay(NULL, NULL, 0);
        return;
    }
    FORMAT(lines[SUMMARY_LINE], word(WORD_SUMMARY), word(outcome_words[playback->position.outcome]),
           playback_count(playback, PROVEN_SAFE), playback_count(playback, FORCED_GUESS),
           playback_count(playback, NEEDLESS_GUESS) + playback_count(playback, PROVEN_MINE));
    measure_replay(playback, lines[FIGURES_LINE], REPLAY_LINE_ROOM);
}

int replay_lines_width(void) {
    Column widest = {.width = FIGURES_WIDTH};
    WCHAR line[REPLAY_LINE_ROOM];
    for (int verdict = PROVEN_SAFE; verdict < VERDICT_COUNT; verdict++) {
        write_verdict(line, (struct judgement){.risk = 888800, .verdict = (uint8_t)verdict});
        dialog_widen(&widest, line);
    }
    for (int i = 0; i < COUNT_OF(outcome_words); i++) {
        FORMAT(line, word(WORD_SUMMARY), word(outcome_words[i]), WIDE_NUMBER, WIDE_NUMBER,
               WIDE_NUMBER);
        dialog_widen(&widest, line);
    }
    return widest.width;
}
