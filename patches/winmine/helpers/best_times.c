// Keeps and shows the best times of games dealt by `opening` and by `no-guess`.
#include "patches/winmine/helpers/best_times.h"

#include "patches/common/commands.h"
#include "patches/common/dialog.h"
#include "patches/common/menu.h"
#include "patches/common/settings.h"

const WCHAR *const level_names[] = {L"Beginner", L"Intermediate", L"Expert", L"Custom"};
const WCHAR *const dealing_names[] = {L"Classic", L"Opening", L"No Guessing"};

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

static INT_PTR CALLBACK times_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        return TRUE;
    }
    return message == WM_COMMAND && EndDialog(dialog, LOWORD(w));
}

static void add_label(int column, int top, const WCHAR *text) {
    Control label = {LABEL, NO_ID, {(short)(7 + 62 * column), (short)top, 60, 9}, 0, text};
    dialog_add(&label, 1);
}

static void show_times_under(const WCHAR *news) {
    int top = news ? 25 : 7;
    dialog_begin(L"Opening and No-Guess Times", 200, (short)(top + 73));
    if (news) {
        dialog_add(&(Control){LABEL, NO_ID, {7, 7, 190, 9}, 0, news}, 1);
    }
    for (int table = CONTEST_OPENING; table < CONTEST_NONE; table++) {
        add_label(table, top, dealing_names[table]);
    }
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        top += 12;
        add_label(0, top, level_names[i]);
        for (int table = CONTEST_OPENING; table < CONTEST_NONE; table++) {
            WCHAR text[16];
            int time = best_seconds((enum contest)table, i);
            wsprintfW(text, time == NO_TIME ? L"none yet" : L"%d s", time);
            add_label(table, top, text);
        }
    }
    dialog_add(&(Control){BUTTON, IDOK, {75, (short)(top + 16), 50, 14}, BS_DEFPUSHBUTTON, L"OK"},
               1);
    dialog_run(main_window, times_dialog);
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
        wsprintfW(news, L"New best time for %s, %s: %d s", level_names[level],
                  dealing_names[contest], seconds);
        show_times_under(news);
    }
}

static void show_times(void) {
    show_times_under(NULL);
}

WRAPPER_FOR(add_commands, void, best_times_add_commands, (void)) {
    if (wants_times_dialog()) {
        command_add(&(Command){
            .label = L"Opening and No-Guess &Times...", .group = GROUP_RECORDS, .run = show_times});
    }
    next_best_times_add_commands();
}
