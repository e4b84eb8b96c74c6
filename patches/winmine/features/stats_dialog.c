// Lays out and fills the Statistics dialog: a row for each way of dealing and level.
#include "patches/winmine/features/stats_dialog.h"

#include "patches/common/dialog.h"
#include "patches/winmine/features/history_store.h"
#include "patches/winmine/helpers/best_times.h"
#include "patches/winmine/helpers/files.h"

enum { NAME_BOX = 100, NOTE, EXPORT_BUTTON, RESET_BUTTON, FIRST_CELL = 1000 };
enum { LEVEL, TIME, NAME, DATE, PLAYED, WON, RATE, STREAK, BEST_STREAK, COLUMN_COUNT };
enum { WIDTH = 398, ROW_HEIGHT = 10, GROUP_HEIGHT = 57, NEWS_HEIGHT = 34 };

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
        wsprintfW(row[TIME], L"%d.%02d s", record->milliseconds / 1000,
                  record->milliseconds / 10 % 100);
        copy_name(row[NAME], record->name);
        wsprintfW(row[DATE], L"%04d-%02d-%02d", record->date / 10000, record->date / 100 % 100,
                  record->date % 100);
    } else if (listed < NO_TIME) {
        wsprintfW(row[TIME], L"%d s", listed);
        if (dealing == CONTEST_CLASSIC) {
            take_games_name(row[NAME], which_level);
        }
    }
}

static void write_tally(Row row, const struct history_tally *tally) {
    wsprintfW(row[PLAYED], L"%d", tally->played);
    if (tally->played) {
        wsprintfW(row[WON], L"%d", tally->won);
        wsprintfW(row[RATE], L"%d%%", (tally->won * 100 + tally->played / 2) / tally->played);
        wsprintfW(row[STREAK], L"%d", tally->streak);
        wsprintfW(row[BEST_STREAK], L"%d", tally->best_streak);
    }
}

static void fill_row(HWND dialog, int dealing, int which_level) {
    Row row = {{0}};
    copy_name(row[LEVEL], level_names[which_level]);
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
    WCHAR note[128];
    wsprintfW(note,
              unread_count ? L"Games left out, as damaged or stored by a newer version: %d"
                           : L"A game with help counts as played, but not as won.",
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
    static const FileKind kind = {L"Export History", L"CSV files (*.csv)\0*.csv\0", L"csv"};
    keep_name(dialog);
    fill(dialog);
    ask_and_write(dialog, &kind, write_csv);
}

static void reset(HWND dialog) {
    if (MessageBoxW(dialog,
                    L"Erase all records and the history of every game?\n\n"
                    L"The game's own Best Times stay, and have a button of their own.",
                    L"Reset Statistics", MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) == IDYES) {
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

static void add_at(Control control, int top) {
    control.box.y = (short)(control.box.y + top);
    dialog_add(&control, 1);
}

static void add_news(const struct history_entry *record) {
    WCHAR news[128];
    wsprintfW(news, L"New record for %s, %s: %d.%02d s", level_names[record->level],
              dealing_names[record->dealing], record->milliseconds / 1000,
              record->milliseconds / 10 % 100);
    add_at((Control){LABEL, NO_ID, {7, 7, WIDTH - 14, 9}, 0, news}, 0);
    add_at((Control){LABEL, NO_ID, {7, 21, 42, 9}, 0, L"Your &name:"}, 0);
    add_at((Control){TEXT_BOX, NAME_BOX, {51, 19, 120, 13}, 0, record->name}, 0);
}

static void add_table(int top) {
    static const Control headings[COLUMN_COUNT] = {
        [LEVEL] = {LABEL, NO_ID, {14, 0, 48, 9}, SS_LEFT, L""},
        [TIME] = {LABEL, NO_ID, {62, 0, 38, 9}, SS_RIGHT, L"Record"},
        [NAME] = {LABEL, NO_ID, {108, 0, 76, 9}, SS_ENDELLIPSIS | SS_NOPREFIX, L"Name"},
        [DATE] = {LABEL, NO_ID, {186, 0, 42, 9}, SS_LEFT, L"Date"},
        [PLAYED] = {LABEL, NO_ID, {228, 0, 28, 9}, SS_RIGHT, L"Played"},
        [WON] = {LABEL, NO_ID, {256, 0, 26, 9}, SS_RIGHT, L"Won"},
        [RATE] = {LABEL, NO_ID, {282, 0, 36, 9}, SS_RIGHT, L"Win rate"},
        [STREAK] = {LABEL, NO_ID, {318, 0, 30, 9}, SS_RIGHT, L"Streak"},
        [BEST_STREAK] = {LABEL, NO_ID, {348, 0, 36, 9}, SS_RIGHT, L"Longest"},
    };
    for (int column = TIME; column < COLUMN_COUNT; column++) {
        add_at(headings[column], top);
    }
    for (int dealing = 0; dealing < DEALING_COUNT; dealing++) {
        int group_top = top + 8 + dealing * GROUP_HEIGHT;
        add_at((Control){GROUP_BOX, NO_ID, {7, 0, WIDTH - 14, 54}, 0, dealing_names[dealing]},
               group_top);
        for (int i = 0; i < LEVEL_COUNT * COLUMN_COUNT; i++) {
            Control cell = headings[i % COLUMN_COUNT];
            cell.id = cell_id(dealing, i / COLUMN_COUNT, i % COLUMN_COUNT);
            cell.text = L"";
            add_at(cell, group_top + 11 + i / COLUMN_COUNT * ROW_HEIGHT);
        }
    }
}

void show_statistics(struct history_entry *record) {
    static const Control foot[] = {
        {BUTTON, IDOK, {WIDTH - 57, 0, 50, 14}, BS_DEFPUSHBUTTON, L"OK"},
        {BUTTON, EXPORT_BUTTON, {WIDTH - 171, 0, 53, 14}, 0, L"&Export..."},
        {BUTTON, RESET_BUTTON, {WIDTH - 114, 0, 53, 14}, 0, L"&Reset..."},
        {LABEL, NOTE, {7, 3, WIDTH - 182, 9}, 0, L""},
    };
    int top = 7 + (record ? NEWS_HEIGHT : 0), bottom = top + 12 + DEALING_COUNT * GROUP_HEIGHT;
    new_record = record;
    dialog_begin(L"Statistics", WIDTH, (short)(bottom + 21));
    if (record) {
        add_news(record);
    }
    add_table(top);
    for (int i = 0; i < COUNT_OF(foot); i++) {
        add_at(foot[i], bottom);
    }
    dialog_run(main_window, statistics_dialog);
}
