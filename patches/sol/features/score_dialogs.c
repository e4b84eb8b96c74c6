// Lays out and fills the high-score dialogs, with controls that every Windows since NT 3.1 has.
#include "patches/sol/features/score_dialogs.h"

#include "patches/common/dialog.h"
#include "patches/sol/sol.h"

enum { LIST_CHOICE = 100, TALLY, RESET_BUTTON, NAME_BOX, PLACES_TEXT, STREAKS };

// The table is a grid of labels. A cell's id is FIRST_CELL + row * 10 + column.
enum { FIRST_CELL = 200 };
enum { PLACE, NAME, SCORE, TIME, DEAL, DATE, NOTES, COLUMN_COUNT };

static const WCHAR *const list_titles[LIST_COUNT] = {
    L"Standard, draw one", L"Standard, draw three", L"Vegas, draw one",
    L"Vegas, draw three",  L"Fastest wins",
};

static const Scores *shown_scores;
static int first_list;
static void (*reset_scores)(void);

static int cell_id(int row, int column) {
    return FIRST_CELL + row * 10 + column;
}

static void format_score(WCHAR *text, const Entry *entry) {
    Scoring mode = (Scoring)(entry->rule_set / 2);
    unsigned size = entry->score < 0 ? 0 - (unsigned)entry->score : (unsigned)entry->score;
    if (mode == UNSCORED) {
        lstrcpyW(text, L"-");
    } else {
        wsprintfW(text, L"%s%s%u", entry->score < 0 ? L"-" : L"", mode == VEGAS ? L"$" : L"", size);
    }
}

static void format_notes(WCHAR *text, const Entry *entry, int list) {
    static const WCHAR *const marks[ALL_MARKS + 1] = {
        L"", L" (R)", L" (U)", L" (R, U)", L" (H)", L" (R, H)", L" (U, H)", L" (R, U, H)"};
    const WCHAR *outcome = entry->won ? L"Won" : L"Gave up";
    const WCHAR *draw = entry->rule_set % 2 ? L"Draw three" : L"Draw one";
    wsprintfW(text, L"%s%s", list == FASTEST_WINS ? draw : outcome, marks[entry->marks]);
}

static void fill_row(HWND dialog, int list, int row) {
    WCHAR cells[COLUMN_COUNT][LONGEST_NAME + 1] = {{0}};
    wsprintfW(cells[PLACE], L"%d.", row + 1);
    if (row < shown_scores->lists[list].count) {
        const Entry *entry = &shown_scores->lists[list].entries[row];
        lstrcpyW(cells[NAME], entry->name.text);
        format_score(cells[SCORE], entry);
        wsprintfW(cells[TIME], entry->seconds == UNTIMED ? L"-" : L"%d:%02d", entry->seconds / 60,
                  entry->seconds % 60);
        wsprintfW(cells[DEAL], L"%d", entry->deal);
        wsprintfW(cells[DATE], L"%04d-%02d-%02d", entry->date / 10000, entry->date / 100 % 100,
                  entry->date % 100);
        format_notes(cells[NOTES], entry, list);
    }
    for (int column = 0; column < COLUMN_COUNT; column++) {
        SetDlgItemTextW(dialog, cell_id(row, column), cells[column]);
    }
}

// Under the fastest wins, which come from every rule set, it counts all games.
static void fill_tally(HWND dialog, int list) {
    bool is_all = list == FASTEST_WINS;
    const Tally *tally = is_all ? &shown_scores->all_games : &shown_scores->tallies[list];
    WCHAR text[120];
    wsprintfW(
        text,
        is_all ? L"All games played: %d    Won: %d (%d%%)" : L"Games played: %d    Won: %d (%d%%)",
        tally->played, tally->won, tally->played ? MulDiv(tally->won, 100, tally->played) : 0);
    SetDlgItemTextW(dialog, TALLY, text);
    int mean = MulDiv(tally->winning_seconds, 1, tally->timed_wins);
    wsprintfW(text,
              tally->timed_wins ? L"Winning streak: %d    Longest: %d    Mean winning time: %d:%02d"
                                : L"Winning streak: %d    Longest: %d",
              tally->streak, tally->best_streak, mean / 60, mean % 60);
    SetDlgItemTextW(dialog, STREAKS, text);
}

static void fill_table(HWND dialog) {
    LRESULT list = SendDlgItemMessageW(dialog, LIST_CHOICE, CB_GETCURSEL, 0, 0);
    if (list < 0 || list >= LIST_COUNT) {
        return;
    }
    for (int row = 0; row < LIST_LENGTH; row++) {
        fill_row(dialog, (int)list, row);
    }
    fill_tally(dialog, (int)list);
}

static void offer_lists(HWND dialog) {
    for (int i = 0; i < LIST_COUNT; i++) {
        SendDlgItemMessageW(dialog, LIST_CHOICE, CB_ADDSTRING, 0, (LPARAM)list_titles[i]);
    }
    SendDlgItemMessageW(dialog, LIST_CHOICE, CB_SETCURSEL, (WPARAM)first_list, 0);
}

static bool confirm_reset(HWND dialog) {
    return MessageBoxW(dialog, L"Erase all five lists and the statistics?", L"Reset High Scores",
                       MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) == IDYES;
}

static INT_PTR CALLBACK lists_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    int control = message == WM_COMMAND ? LOWORD(w) : NO_ID;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        offer_lists(dialog);
        fill_table(dialog);
    } else if (control == LIST_CHOICE && HIWORD(w) == CBN_SELCHANGE) {
        fill_table(dialog);
    } else if (control == RESET_BUTTON && confirm_reset(dialog)) {
        reset_scores();
        fill_table(dialog);
    } else if (control == IDOK || control == IDCANCEL) {
        EndDialog(dialog, control);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void add_table(void) {
    static const Control headings[COLUMN_COUNT] = {
        [PLACE] = {LABEL, NO_ID, {7, 28, 13, 9}, SS_RIGHT, L""},
        [NAME] = {LABEL, NO_ID, {25, 28, 104, 9}, SS_ENDELLIPSIS | SS_NOPREFIX, L"Name"},
        [SCORE] = {LABEL, NO_ID, {131, 28, 30, 9}, SS_RIGHT, L"Score"},
        [TIME] = {LABEL, NO_ID, {164, 28, 30, 9}, SS_RIGHT, L"Time"},
        [DEAL] = {LABEL, NO_ID, {197, 28, 30, 9}, SS_RIGHT, L"Deal"},
        [DATE] = {LABEL, NO_ID, {238, 28, 46, 9}, SS_LEFT, L"Date"},
        [NOTES] = {LABEL, NO_ID, {287, 28, 76, 9}, SS_LEFT, L"Game"},
    };
    dialog_add(headings, COLUMN_COUNT);
    for (int row = 0; row < LIST_LENGTH; row++) {
        for (int column = 0; column < COLUMN_COUNT; column++) {
            Control cell = headings[column];
            cell.id = cell_id(row, column);
            cell.box.y = (short)(43 + row * 11);
            cell.text = L"";
            dialog_add(&cell, 1);
        }
    }
}

void show_score_lists(const Scores *scores, int first, void (*reset)(void)) {
    static const Control controls[] = {
        {LABEL, NO_ID, {7, 9, 16, 8}, SS_LEFT, L"&List:"},
        {DROP_LIST, LIST_CHOICE, {25, 7, 104, 80}, 0, L""},
        {LABEL, TALLY, {133, 4, 230, 8}, SS_RIGHT, L""},
        {LABEL, STREAKS, {133, 14, 230, 8}, SS_RIGHT, L""},
        {LABEL, NO_ID, {7, 38, 356, 1}, SS_GRAYRECT, L""},
        {LABEL, NO_ID, {7, 154, 356, 1}, SS_GRAYRECT, L""},
        {LABEL, NO_ID, {7, 160, 220, 8}, SS_LEFT, L"R: a replayed or typed deal"},
        {LABEL, NO_ID, {7, 169, 220, 8}, SS_LEFT, L"U: more undo than the original game allows"},
        {LABEL, NO_ID, {7, 178, 220, 8}, SS_LEFT, L"H: a hint, which sees the hidden cards"},
        {BUTTON, RESET_BUTTON, {259, 172, 50, 14}, BS_PUSHBUTTON, L"&Reset..."},
        {BUTTON, IDOK, {313, 172, 50, 14}, BS_DEFPUSHBUTTON, L"Close"},
    };
    shown_scores = scores;
    first_list = first;
    reset_scores = reset;
    dialog_begin(L"High Scores", 370, 193);
    dialog_add(controls, COUNT_OF(controls));
    add_table();
    dialog_run(main_window, lists_dialog);
}

static Name typed_name;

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

static INT_PTR CALLBACK name_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        SendDlgItemMessageW(dialog, NAME_BOX, EM_LIMITTEXT, LONGEST_NAME, 0);
        SetDlgItemTextW(dialog, NAME_BOX, typed_name.text);
    } else if (message == WM_COMMAND && (LOWORD(w) == IDOK || LOWORD(w) == IDCANCEL)) {
        GetDlgItemTextW(dialog, NAME_BOX, typed_name.text, COUNT_OF(typed_name.text));
        EndDialog(dialog, LOWORD(w));
    } else {
        return FALSE;
    }
    return TRUE;
}

static WCHAR *describe_place(WCHAR *text, int place, int list) {
    return text + wsprintfW(text, L"%s: number %d\n", list_titles[list], place);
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

bool ask_winner_name(Name *name, int rule_set, Places places) {
    WCHAR text[96] = L"";
    WCHAR *end = places.by_score ? describe_place(text, places.by_score, rule_set) : text;
    if (places.by_time) {
        describe_place(end, places.by_time, FASTEST_WINS);
    }
    const Control controls[] = {
        {LABEL, NO_ID, {7, 7, 172, 8}, SS_LEFT, L"This win has entered the high scores."},
        {LABEL, PLACES_TEXT, {15, 20, 164, 17}, SS_LEFT, text},
        {LABEL, NO_ID, {7, 45, 42, 8}, SS_LEFT, L"Your &name:"},
        {TEXT_BOX, NAME_BOX, {51, 43, 128, 13}, 0, L""},
        {BUTTON, IDOK, {75, 65, 50, 14}, BS_DEFPUSHBUTTON, L"OK"},
        {BUTTON, IDCANCEL, {129, 65, 50, 14}, BS_PUSHBUTTON, L"Cancel"},
    };
    typed_name = *name;
    // The key or click that stopped the cascade is still queued. It is usually Esc, which would
    // cancel the question before the player saw it.
    discard_messages(WM_KEYFIRST, WM_KEYLAST);
    discard_messages(WM_LBUTTONDOWN, WM_MBUTTONDBLCLK);
    dialog_begin(L"New High Score", 186, 86);
    dialog_add(controls, COUNT_OF(controls));
    bool accepted = dialog_run(main_window, name_dialog) == IDOK;
    Name tidy = tidy_name(typed_name.text);
    if (!accepted || !tidy.text[0]) {
        return false;
    }
    *name = tidy;
    return true;
}
