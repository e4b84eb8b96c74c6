// Lays out and fills the Statistics dialog: a row for each way of dealing and level.
#include "patches/winmine/features/stats_dialog.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/winmine/features/history_store.h"
#include "patches/winmine/helpers/best_times.h"
#include "patches/winmine/helpers/files.h"
#include "patches/winmine/word_names.h"

enum { NAME_BOX = 100, NOTE, EXPORT_BUTTON, RESET_BUTTON, FIRST_CELL = 1000 };
enum { LEVEL, TIME, NAME, DATE, PLAYED, WON, RATE, STREAK, BEST_STREAK, COLUMN_COUNT };
enum { ROW_HEIGHT = 10, GROUP_HEIGHT = 57, NAME_WIDTH = 76, SENTENCE_ROOM = 200 };

static struct history_summary summary;
static int unread_count;
static struct history_entry *new_record;

static void add_to_summary(const struct history_entry *entry) {
    history_add(&summary, entry);
}

const struct history_summary *read_summary(void) {
    __builtin_memset(&summary, 0, sizeof summary);
    unread_count = store_visit(add_to_summary);
    return &summary;
}

void take_games_name(WCHAR name[NAME_CAPACITY], int which_level) {
    const BYTE *stored = best_names + which_level * best_name_size;
    WCHAR wide[128] = {0};
    if (best_names_are_wide) {
        copy_name(wide, (const WCHAR *)stored);
    } else {
        MultiByteToWideChar(CP_ACP, 0, (const char *)stored, -1, wide, COUNT_OF(wide) - 1);
    }
    if (wide[0]) {
        copy_name(name, wide);
    }
}

// Filling.

typedef WCHAR Row[COLUMN_COUNT][NAME_CAPACITY];

static int cell_id(int dealing, int which_level, int column) {
    return FIRST_CELL + dealing * 100 + which_level * 10 + column;
}

static void write_record(Row row, int dealing, int which_level) {
    const struct history_tally *tally = &summary.tally[dealing][which_level];
    const struct history_entry *record = &tally->record;
    int listed = best_seconds((enum contest)dealing, which_level);
    if (history_holds_record(tally, listed)) {
        FORMAT(row[TIME], word(WORD_EXACT_SECONDS), record->milliseconds / 10);
        copy_name(row[NAME], record->name);
        format_date(row[DATE], COUNT_OF(row[DATE]), record->date);
    } else if (listed < NO_TIME) {
        FORMAT(row[TIME], word(WORD_SECONDS), listed);
        if (dealing == CONTEST_CLASSIC) {
            take_games_name(row[NAME], which_level);
        }
    }
}

static void write_tally(Row row, const struct history_tally *tally) {
    FORMAT(row[PLAYED], L"%d", tally->played);
    if (tally->played) {
        FORMAT(row[WON], L"%d", tally->won);
        FORMAT(row[RATE], word(WORD_PERCENT),
               (tally->won * 100 + tally->played / 2) / tally->played);
        FORMAT(row[STREAK], L"%d", tally->streak);
        FORMAT(row[BEST_STREAK], L"%d", tally->best_streak);
    }
}

static void fill_row(HWND dialog, int dealing, int which_level) {
    Row row = {{0}};
    copy_name(row[LEVEL], level_name(which_level));
    if (which_level < LEVEL_CUSTOM) {
        write_record(row, dealing, which_level);
    }
    write_tally(row, &summary.tally[dealing][which_level]);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        SetDlgItemTextW(dialog, cell_id(dealing, which_level, column), row[column]);
    }
}

static void fill(HWND dialog) {
    read_summary();
    for (int dealing = 0; dealing < DEALING_COUNT; dealing++) {
        for (int i = 0; i < LEVEL_COUNT; i++) {
            fill_row(dialog, dealing, i);
        }
    }
    WCHAR note[SENTENCE_ROOM];
    FORMAT(note, unread_count ? word(WORD_GAMES_LEFT_OUT) : word(WORD_HELP_IS_NO_WIN),
           unread_count);
    SetDlgItemTextW(dialog, NOTE, note);
}

// Buttons.

static void keep_name(HWND dialog) {
    if (new_record) {
        GetDlgItemTextW(dialog, NAME_BOX, new_record->name, NAME_CAPACITY);
        store_replace_last_added(new_record);
        write_player_name(new_record->name);
    }
}

static void write_csv_row(const struct history_entry *entry) {
    char line[LONGEST_CSV_ROW];
    write_bytes(line, history_csv_row(entry, line));
}

static void write_csv(void) {
    write_bytes(HISTORY_CSV_HEADING, sizeof HISTORY_CSV_HEADING - 1);
    store_visit(write_csv_row);
}

static void export_history(HWND dialog) {
    static const FileKind kind = {WORD_EXPORT_TITLE, WORD_CSV_FILES, L"csv"};
    keep_name(dialog);
    fill(dialog);
    ask_and_write(dialog, &kind, write_csv);
}

static void reset(HWND dialog) {
    if (MessageBoxW(dialog, word(WORD_RESET_QUESTION), word(WORD_RESET_TITLE),
                    MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) == IDYES) {
        store_erase();
        forget_best_times();
        new_record = NULL;
        EnableWindow(GetDlgItem(dialog, NAME_BOX), FALSE);
        fill(dialog);
    }
}

static INT_PTR CALLBACK statistics_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    int button = message == WM_COMMAND ? LOWORD(w) : NO_ID;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        SendDlgItemMessageW(dialog, NAME_BOX, EM_LIMITTEXT, NAME_CAPACITY - 1, 0);
        fill(dialog);
    } else if (button == EXPORT_BUTTON) {
        export_history(dialog);
    } else if (button == RESET_BUTTON) {
        reset(dialog);
    } else if (button == IDOK || button == IDCANCEL) {
        keep_name(dialog);
        EndDialog(dialog, button);
    }
    return message == WM_INITDIALOG || message == WM_COMMAND;
}

// Layout.

static void add_news(const struct history_entry *record) {
    WCHAR news[SENTENCE_ROOM];
    FORMAT(news, word(WORD_NEW_RECORD_FOR), level_name(record->level),
           dealing_name(record->dealing), record->milliseconds / 10);
    dialog_add((Control){LABEL, NO_ID, {DIALOG_MARGIN, DIALOG_MARGIN, 0, 0}, 0, news});
    Box box = {0, dialog_bottom() + DIALOG_GAP, 120, 13};
    dialog_add_question(word(WORD_YOUR_NAME), (Control){TEXT_BOX, NAME_BOX, box, 0, record->name});
}

// By the widest that each cell can come to hold, since a reset fills them again.
static void widen_columns(Column *columns) {
    Row row = {{0}};
    FORMAT(row[TIME], word(WORD_EXACT_SECONDS), 999999);
    format_date(row[DATE], COUNT_OF(row[DATE]), WIDE_DATE);
    write_tally(row, &(struct history_tally){
                         .played = 99999, .won = 99999, .streak = 9999, .best_streak = 9999});
    for (int column = 0; column < COLUMN_COUNT; column++) {
        dialog_widen(&columns[column], row[column]);
    }
    for (int i = 0; i < LEVEL_COUNT; i++) {
        dialog_widen(&columns[LEVEL], level_name(i));
    }
}

static void add_table(int top) {
    Column columns[COLUMN_COUNT] = {
        [TIME] = {.heading = word(WORD_RECORD), SS_RIGHT},
        [NAME] = {.heading = word(WORD_NAME), SS_ENDELLIPSIS | SS_NOPREFIX, NAME_WIDTH},
        [DATE] = {.heading = word(WORD_DATE), SS_LEFT},
        [PLAYED] = {.heading = word(WORD_PLAYED), SS_RIGHT},
        [WON] = {.heading = word(WORD_WON), SS_RIGHT},
        [RATE] = {.heading = word(WORD_WIN_RATE), SS_RIGHT},
        [STREAK] = {.heading = word(WORD_STREAK), SS_RIGHT},
        [BEST_STREAK] = {.heading = word(WORD_LONGEST), SS_RIGHT},
    };
    widen_columns(columns);
    int right = dialog_add_headings(columns, COLUMN_COUNT, 2 * DIALOG_MARGIN, top);
    for (int dealing = 0; dealing < DEALING_COUNT; dealing++) {
        Box group = {DIALOG_MARGIN, top + LABEL_HEIGHT + dealing * GROUP_HEIGHT, right,
                     GROUP_HEIGHT - 3};
        dialog_add((Control){GROUP_BOX, NO_ID, group, 0, dealing_name(dealing)});
        for (int i = 0; i < LEVEL_COUNT * COLUMN_COUNT; i++) {
            int row = i / COLUMN_COUNT, column = i % COLUMN_COUNT;
            dialog_add_cell(&columns[column], cell_id(dealing, row, column),
                            group.y + 11 + row * ROW_HEIGHT, L"");
        }
    }
}

// With room for either of its texts.
static void add_note(void) {
    WCHAR text[SENTENCE_ROOM];
    Column note = {.x = DIALOG_MARGIN};
    FORMAT(text, word(WORD_GAMES_LEFT_OUT), 99999);
    dialog_widen(&note, text);
    dialog_widen(&note, word(WORD_HELP_IS_NO_WIN));
    dialog_add_cell(&note, NOTE, dialog_bottom() + DIALOG_GAP, L"");
}

void show_statistics(struct history_entry *record) {
    Button buttons[] = {{IDOK, word(WORD_OK)},
                        {EXPORT_BUTTON, word(WORD_EXPORT)},
                        {RESET_BUTTON, word(WORD_RESET)}};
    new_record = record;
    dialog_begin(word(WORD_STATISTICS_TITLE));
    if (record) {
        add_news(record);
    }
    add_table(dialog_bottom() + DIALOG_MARGIN);
    add_note();
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    dialog_run(main_window, statistics_dialog);
}
