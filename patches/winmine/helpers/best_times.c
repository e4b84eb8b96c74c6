// Keeps and shows the best times of games dealt by `opening` and by `no-guess`.
#include "patches/winmine/helpers/best_times.h"

#include "patches/common/commands.h"
#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/common/menu.h"
#include "patches/common/settings.h"
#include "patches/winmine/word_names.h"

// As they are stored, so never translated.
static const WCHAR *const settings[CONTEST_NONE][LEVEL_CUSTOM] = {
    [CONTEST_OPENING] = {L"OpeningBeginnerTime", L"OpeningIntermediateTime", L"OpeningExpertTime"},
    [CONTEST_NO_GUESS] = {L"NoGuessBeginnerTime", L"NoGuessIntermediateTime", L"NoGuessExpertTime"},
};

// Read afresh each time, since another running game may have set a record.
int best_seconds(enum contest table, int which_level) {
    if (table == CONTEST_CLASSIC) {
        return best_times[which_level];
    }
    return settings_read(settings_key, settings[table][which_level], 1, NO_TIME, NO_TIME);
}

void forget_best_times(void) {
    for (int table = CONTEST_OPENING; table < CONTEST_NONE; table++) {
        for (int i = 0; i < LEVEL_CUSTOM; i++) {
            settings_write(settings_key, settings[table][i], NO_TIME);
        }
    }
}

HOOK_END(wants_times_dialog, bool, nobody_else_shows_times, (void)) {
    return true;
}

static void show_times_under(const WCHAR *news) {
    enum { ROW_HEIGHT = 12 };
    WCHAR times[LEVEL_CUSTOM][CONTEST_NONE][48];
    Column columns[CONTEST_NONE] = {0}; // The levels stand where the classic times would.
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        FORMAT(times[i][0], L"%s", level_name(i));
        dialog_widen(&columns[0], times[i][0]);
        for (int table = CONTEST_OPENING; table < CONTEST_NONE; table++) {
            int time = best_seconds((enum contest)table, i);
            FORMAT(times[i][table], word(time == NO_TIME ? WORD_NO_TIME : WORD_SECONDS), time);
            columns[table].heading = dealing_name(table);
            columns[table].style = SS_RIGHT;
            dialog_widen(&columns[table], times[i][table]);
        }
    }
    dialog_begin(word(WORD_TIMES_TITLE));
    if (news) {
        dialog_add((Control){LABEL, NO_ID, {DIALOG_MARGIN, DIALOG_MARGIN, 0, 0}, 0, news});
    }
    int top = dialog_bottom() + DIALOG_MARGIN;
    dialog_add_headings(columns, CONTEST_NONE, DIALOG_MARGIN, top);
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        for (int column = 0; column < CONTEST_NONE; column++) {
            dialog_add_cell(&columns[column], NO_ID, top + (i + 1) * ROW_HEIGHT, times[i][column]);
        }
    }
    dialog_add_buttons(&(Button){IDOK, word(WORD_OK)}, 1);
    dialog_run(main_window, dialog_of_buttons);
}

WRAPPER_FOR(after_move, void, best_times_after_move, (void)) {
    next_best_times_after_move();
    bool is_ours = contest == CONTEST_OPENING || contest == CONTEST_NO_GUESS;
    if (face != FACE_WON || !is_ours || level >= LEVEL_CUSTOM ||
        seconds >= best_seconds(contest, level)) {
        return;
    }
    settings_write(settings_key, settings[contest][level], seconds);
    if (wants_times_dialog()) {
        WCHAR news[128];
        FORMAT(news, word(WORD_NEW_BEST_TIME), level_name(level), dealing_name((int)contest),
               seconds);
        show_times_under(news);
    }
}

static void show_times(void) {
    show_times_under(NULL);
}

WRAPPER_FOR(add_commands, void, best_times_add_commands, (void)) {
    if (wants_times_dialog()) {
        command_add(&(Command){.label = word(WORD_TIMES),
                               .hint = word(WORD_TIMES_HINT),
                               .group = GROUP_RECORDS,
                               .run = show_times});
    }
    next_best_times_add_commands();
}
