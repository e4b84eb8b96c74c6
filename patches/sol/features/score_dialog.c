// Lays out and fills the high-score dialog, with controls that every Windows since NT 3.1 has.
#include "patches/sol/features/score_dialog.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/sol/helpers/figures.h"
#include "patches/sol/sol.h"
#include "patches/sol/word_names.h"

enum { LIST_CHOICE = 100, TALLY, RESET_BUTTON, STREAKS = 105, HELPED_BOX };

// The table is a grid of labels. A cell's id is FIRST_CELL + row * 10 + column.
enum { FIRST_CELL = 200 };
enum { PLACE, NAME, SCORE, TIME, DEAL, DATE, NOTES, COLUMN_COUNT };

enum { CELL_ROOM = FIGURE_ROOM, SENTENCE_ROOM = 160 };
_Static_assert(LONGEST_NAME + 1 <= CELL_ROOM, "");

typedef WCHAR Row[COLUMN_COUNT][CELL_ROOM];

static const Scores *unaided_scores, *helped_scores;
static int first_list;
static void (*reset_scores)(void);

static int cell_id(int row, int column) {
    return FIRST_CELL + row * 10 + column;
}

const WCHAR *list_title(int list) {
    static const int names[LIST_COUNT] = {WORD_STANDARD_ONE, WORD_STANDARD_THREE, WORD_VEGAS_ONE,
                                          WORD_VEGAS_THREE, WORD_FASTEST_WINS};
    return word(names[list]);
}

static void format_notes(WCHAR *text, const Entry *entry, int list) {
    static const WCHAR *const marks[ALL_MARKS + 1] = {
        L"", L" (R)", L" (U)", L" (R, U)", L" (H)", L" (R, H)", L" (U, H)", L" (R, U, H)"};
    int outcome = entry->won ? WORD_WON : WORD_GAVE_UP;
    int draw = rule_set_draw_count(entry->rule_set) == 3 ? WORD_DRAW_THREE : WORD_DRAW_ONE;
    format_text(text, CELL_ROOM, L"%s%s", word(list == FASTEST_WINS ? draw : outcome),
                marks[entry->marks]);
}

static void write_row(Row cells, const Scores *scores, int list, int row) {
    FORMAT(cells[PLACE], L"%d.", row + 1);
    if (row < scores->lists[list].count) {
        const Entry *entry = &scores->lists[list].entries[row];
        lstrcpyW(cells[NAME], entry->name.text);
        format_score(cells[SCORE], entry->score, entry->rule_set);
        format_time(cells[TIME], entry->seconds);
        FORMAT(cells[DEAL], L"%d", entry->deal);
        format_date(cells[DATE], CELL_ROOM, entry->date);
        format_notes(cells[NOTES], entry, list);
    }
}

static void fill_row(HWND dialog, int list, int row) {
    Row cells = {{0}};
    bool shows_helped = IsDlgButtonChecked(dialog, HELPED_BOX);
    write_row(cells, shows_helped ? helped_scores : unaided_scores, list, row);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        SetDlgItemTextW(dialog, cell_id(row, column), cells[column]);
    }
}

typedef struct {
    WCHAR games[SENTENCE_ROOM], streaks[SENTENCE_ROOM];
} TallyText;

// Under the fastest wins, which come from every rule set, it counts all games.
static void write_tally(TallyText *text, int list) {
    bool is_all = list == FASTEST_WINS;
    const Tally *tally = is_all ? &unaided_scores->all_games : &unaided_scores->tallies[list];
    FORMAT(text->games, word(is_all ? WORD_WHOLE_TALLY : WORD_TALLY), tally->played, tally->won,
           tally->played ? MulDiv(tally->won, 100, tally->played) : 0);
    WCHAR mean[CELL_ROOM];
    format_time(mean, MulDiv(tally->winning_seconds, 1, tally->timed_wins));
    FORMAT(text->streaks, word(tally->timed_wins ? WORD_TIMED_STREAKS : WORD_STREAKS),
           tally->streak, tally->best_streak, mean);
}

static void fill_tally(HWND dialog, int list) {
    TallyText text;
    write_tally(&text, list);
    SetDlgItemTextW(dialog, TALLY, text.games);
    SetDlgItemTextW(dialog, STREAKS, text.streaks);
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
        SendDlgItemMessageW(dialog, LIST_CHOICE, CB_ADDSTRING, 0, (LPARAM)list_title(i));
    }
    SendDlgItemMessageW(dialog, LIST_CHOICE, CB_SETCURSEL, (WPARAM)first_list, 0);
}

// A player whose only games so far had help would otherwise see an empty table.
static bool opens_on_helped_games(void) {
    return unaided_scores->lists[first_list].count == 0 &&
           helped_scores->lists[first_list].count > 0;
}

static bool confirm_reset(HWND dialog) {
    return MessageBoxW(dialog, word(WORD_RESET_QUESTION), word(WORD_RESET_TITLE),
                       MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) == IDYES;
}

static INT_PTR CALLBACK lists_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    int control = message == WM_COMMAND ? LOWORD(w) : NO_ID;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        offer_lists(dialog);
        CheckDlgButton(dialog, HELPED_BOX, opens_on_helped_games());
        fill_table(dialog);
    } else if (control == HELPED_BOX || (control == LIST_CHOICE && HIWORD(w) == CBN_SELCHANGE)) {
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

// The dialog is sized for all the lists, so that it stays as it is when another is chosen.
static void add_heading(void) {
    enum { LIST_ARROW = 18, TICK_BOX = 14, OPEN_LIST_HEIGHT = 80 };
    Column titles = {0}, tally = {0};
    for (int list = 0; list < LIST_COUNT; list++) {
        TallyText text;
        write_tally(&text, list);
        dialog_widen(&titles, list_title(list));
        dialog_widen(&tally, text.games);
        dialog_widen(&tally, text.streaks);
    }
    Box box = {0, DIALOG_MARGIN, titles.width + LIST_ARROW, OPEN_LIST_HEIGHT};
    dialog_add_question(word(WORD_LIST), (Control){DROP_LIST, LIST_CHOICE, box, 0, L""});
    tally.x = dialog_right() + 2 * DIALOG_MARGIN;
    dialog_add_cell(&tally, TALLY, DIALOG_GAP, L"");
    dialog_add_cell(&tally, STREAKS, DIALOG_GAP + LABEL_HEIGHT + 1, L"");
    Box tick = {DIALOG_MARGIN, dialog_bottom() + 2,
                dialog_text_width(word(WORD_WITH_HELP)) + TICK_BOX, 10};
    dialog_add((Control){BUTTON, HELPED_BOX, tick, BS_AUTOCHECKBOX, word(WORD_WITH_HELP)});
}

static void widen_columns(Column *columns, const Scores *scores) {
    for (int i = 0; i < LIST_COUNT * LIST_LENGTH; i++) {
        Row cells = {{0}};
        write_row(cells, scores, i / LIST_LENGTH, i % LIST_LENGTH);
        for (int column = 0; column < COLUMN_COUNT; column++) {
            if (column != NAME && cells[column][0]) {
                dialog_widen(&columns[column], cells[column]);
            }
        }
    }
}

static void add_rule(int y) {
    Box box = {DIALOG_MARGIN, y, dialog_right() - DIALOG_MARGIN, 1};
    dialog_add((Control){LABEL, NO_ID, box, SS_GRAYRECT, L""});
}

static void add_table(int top) {
    enum { ROW_HEIGHT = 11, FIRST_ROW = 15, NAME_WIDTH = 104, NARROWEST = 26 };
    Column columns[COLUMN_COUNT] = {
        [PLACE] = {.style = SS_RIGHT},
        [NAME] = {.heading = word(WORD_NAME), SS_ENDELLIPSIS | SS_NOPREFIX, NAME_WIDTH},
        [SCORE] = {.heading = word(WORD_SCORE), SS_RIGHT, NARROWEST},
        [TIME] = {.heading = word(WORD_TIME), SS_RIGHT, NARROWEST},
        [DEAL] = {.heading = word(WORD_DEAL), SS_RIGHT, NARROWEST},
        [DATE] = {.heading = word(WORD_DATE), SS_LEFT, NARROWEST},
        [NOTES] = {.heading = word(WORD_OUTCOME), SS_LEFT, NARROWEST},
    };
    widen_columns(columns, unaided_scores);
    widen_columns(columns, helped_scores);
    dialog_add_headings(columns, COLUMN_COUNT, DIALOG_MARGIN, top);
    for (int row = 0; row < LIST_LENGTH; row++) {
        for (int column = 0; column < COLUMN_COUNT; column++) {
            dialog_add_cell(&columns[column], cell_id(row, column),
                            top + FIRST_ROW + row * ROW_HEIGHT, L"");
        }
    }
    add_rule(top + ROW_HEIGHT);
    add_rule(dialog_bottom() + 2);
}

static void add_line(int id, int x, int gap, const WCHAR *text) {
    dialog_add((Control){LABEL, id, {x, dialog_bottom() + gap, 0, 0}, SS_LEFT, text});
}

void show_score_lists(const Scores *unaided, const Scores *helped, int first, void (*reset)(void)) {
    Button buttons[] = {{RESET_BUTTON, word(WORD_RESET)}, {IDOK, word(WORD_CLOSE)}};
    unaided_scores = unaided;
    helped_scores = helped;
    first_list = first;
    reset_scores = reset;
    dialog_begin(word(WORD_SCORES_TITLE));
    add_heading();
    add_table(dialog_bottom() + DIALOG_MARGIN);
    add_line(NO_ID, DIALOG_MARGIN, DIALOG_GAP, word(WORD_MARK_REPLAYED));
    add_line(NO_ID, DIALOG_MARGIN, 1, word(WORD_MARK_UNDONE));
    add_line(NO_ID, DIALOG_MARGIN, 1, word(WORD_MARK_HINTED));
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    dialog_run(main_window, lists_dialog);
}
