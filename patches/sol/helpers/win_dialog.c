// The dialog after the cascade: the figures of the win, its places and the winner's name.
#include "patches/sol/helpers/win_dialog.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/sol/helpers/figures.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

enum { NAME_BOX = 103, PLACES_TEXT, FIRST_FIGURE = 110 };
enum { SCORE, BONUS, TIME, MOVES, FIGURE_COUNT };

static Round won_round; // a copy, since a new one may be dealt during the cascade
static NewRecord record;

HOOK_END(describe_record, void, describe_no_record, (NewRecord * unused)) {
    (void)unused;
}

HOOK_END(record_named, void, ignore_name, (const Name *name)) {
    (void)name;
}

WRAPPER_FOR(round_ended, void, keep_win, (bool won)) {
    if (won) {
        won_round = this_round;
    }
    next_keep_win(won);
}

// Leaves out those that this kind of game does not have.
static void add_figures(void) {
    static const int names[FIGURE_COUNT] = {WORD_SCORE, WORD_BONUS, WORD_TIME, WORD_MOVES};
    bool applies[FIGURE_COUNT] = {[SCORE] = won_round.scoring != UNSCORED,
                                  [BONUS] = won_round.scoring == STANDARD && won_round.timed,
                                  [TIME] = won_round.timed,
                                  [MOVES] = true};
    WCHAR texts[FIGURE_COUNT][FIGURE_ROOM];
    format_score(texts[SCORE], won_round.result,
                 rule_set_of((int)won_round.scoring, won_round.draw_count));
    FORMAT(texts[BONUS], L"%d", won_round.bonus);
    format_time(texts[TIME], won_round.seconds);
    FORMAT(texts[MOVES], L"%d", won_round.moves);

    Column labels = {.x = DIALOG_MARGIN}, values = {.style = SS_RIGHT};
    for (int i = 0; i < FIGURE_COUNT; i++) {
        dialog_widen(&labels, word(names[i]));
        dialog_widen(&values, texts[i]);
    }
    values.x = labels.x + labels.width + 2 * DIALOG_MARGIN;
    for (int i = 0; i < FIGURE_COUNT; i++) {
        if (applies[i]) {
            int y = max(DIALOG_MARGIN, dialog_bottom() + 2);
            dialog_add_cell(&labels, NO_ID, y, word(names[i]));
            dialog_add_cell(&values, FIRST_FIGURE + i, y, texts[i]);
        }
    }
}

static void add_record(void) {
    Box places = {DIALOG_MARGIN, dialog_bottom() + DIALOG_MARGIN, 0, 0};
    dialog_add((Control){LABEL, PLACES_TEXT, places, SS_LEFT, record.places});
    Box name = {0, dialog_bottom() + DIALOG_GAP, 128, 13};
    dialog_add_question(word(WORD_YOUR_NAME), (Control){TEXT_BOX, NAME_BOX, name, 0, L""});
}

static bool is_blank(WCHAR unit) {
    enum { IDEOGRAPHIC_SPACE = 0x3000 };
    return unit <= L' ' || unit == IDEOGRAPHIC_SPACE;
}

// Trims blanks, and half a surrogate pair if the length limit has cut one.
static Name tidy_name(const WCHAR *text) {
    while (*text && is_blank(*text)) {
        text++;
    }
    int length = lstrlenW(text);
    while (length > 0 && (is_blank(text[length - 1]) || IS_HIGH_SURROGATE(text[length - 1]))) {
        length--;
    }
    Name name = {{0}};
    for (int i = 0; i < length; i++) {
        name.text[i] = text[i];
    }
    return name;
}

static INT_PTR CALLBACK win_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        SendDlgItemMessageW(dialog, NAME_BOX, EM_LIMITTEXT, LONGEST_NAME, 0);
        SetDlgItemTextW(dialog, NAME_BOX, record.name.text);
    } else if (message == WM_COMMAND && (LOWORD(w) == IDOK || LOWORD(w) == IDCANCEL)) {
        GetDlgItemTextW(dialog, NAME_BOX, record.name.text, COUNT_OF(record.name.text));
        EndDialog(dialog, LOWORD(w));
    } else {
        return FALSE;
    }
    return TRUE;
}

static void discard_messages(UINT first, UINT last) {
    MSG waiting;
    while (PeekMessageW(&waiting, NULL, first, last, PM_REMOVE)) {
        if (waiting.message == WM_QUIT) { // which passes every filter
            PostQuitMessage((int)waiting.wParam);
            return;
        }
    }
}

WRAPPER_FOR(ask_deal_again, BOOL, show_win, (Game * self)) {
    (void)self;
    if (!game) { // the window was closed during the cascade
        return TRUE;
    }
    table()->cascading = FALSE;
    // The key or click that stopped the cascade is still queued. It is usually Esc, which would
    // close the dialog before the player saw it.
    discard_messages(WM_KEYFIRST, WM_KEYLAST);
    discard_messages(WM_LBUTTONDOWN, WM_MBUTTONDBLCLK);

    record = (NewRecord){0};
    describe_record(&record);
    dialog_begin(word(WORD_WINNER_TITLE));
    add_figures();
    if (record.places[0]) {
        add_record();
    }
    Button buttons[] = {{IDOK, word(WORD_DEAL_AGAIN)}, {IDCANCEL, word(WORD_CLOSE)}};
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    INT_PTR answer = dialog_run(main_window, win_dialog);

    Name name = tidy_name(record.name.text);
    if (record.places[0] && name.text[0]) {
        record_named(&name);
    }
    if (answer == IDOK) {
        PostMessageW(main_window, WM_COMMAND, MENU_DEAL, 0);
    }
    return TRUE;
}
