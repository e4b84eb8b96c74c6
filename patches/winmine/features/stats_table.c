// Lays out and fills two grids of labels: the counts, and the top ten.
#include "patches/winmine/features/stats_table.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/winmine/features/records.h"
#include "patches/winmine/word_names.h"

enum { MEANS = 110, FIRST_COUNT = 120, FIRST_CELL = 1000, CELLS_PER_ROW = 10 };
enum { PLAYED, WON, RATE, STREAK, BEST_STREAK, BEST_SPEED, COUNT_COLUMNS };
enum { PLACE, TIME, BBBV, SPEED, NAME, DATE, TOP_COLUMNS };
enum { ROW_HEIGHT = 13, NAME_WIDTH = 76, BUTTON_PADDING = 10, SENTENCE_ROOM = 200 };

typedef WCHAR Cell[NAME_CAPACITY];

static void write_counts(Cell *row, const struct history_table *table) {
    FORMAT(row[PLAYED], L"%d", table->played);
    FORMAT(row[WON], L"%d", table->won);
    FORMAT(row[STREAK], L"%d", table->streak);
    FORMAT(row[BEST_STREAK], L"%d", table->best_streak);
    FORMAT(row[BEST_SPEED], table->best_speed ? L"%f" : L"-", table->best_speed);
    if (table->played) {
        int percent = (table->won * 100 + table->played / 2) / table->played;
        FORMAT(row[RATE], word(WORD_PERCENT), percent);
    } else {
        FORMAT(row[RATE], L"-");
    }
}

static void write_means(WCHAR text[SENTENCE_ROOM], const struct history_table *table) {
    format_text(text, SENTENCE_ROOM, table->won ? word(WORD_MEANS) : L"",
                min(table->won, RECENT_COUNT), table->mean_milliseconds / 10, table->mean_speed);
}

// Of a time that was kept apart from the history, only the seconds and the name are known.
static void write_win(Cell *row, int place, const struct history_entry *win) {
    FORMAT(row[PLACE], L"%d.", place + 1);
    copy_name(row[NAME], win->name);
    if (!win->date) {
        FORMAT(row[TIME], word(WORD_SECONDS), win->seconds);
        return;
    }
    FORMAT(row[TIME], word(WORD_EXACT_SECONDS), win->milliseconds / 10);
    FORMAT(row[BBBV], L"%d", win->bbbv);
    FORMAT(row[SPEED], win->milliseconds ? L"%f" : L"-", history_speed(win));
    format_date(row[DATE], COUNT_OF(row[DATE]), win->date);
}

void stats_table_fill(HWND dialog, const struct history_table *table) {
    Cell counts[COUNT_COLUMNS];
    WCHAR means[SENTENCE_ROOM];
    write_counts(counts, table);
    for (int column = 0; column < COUNT_COLUMNS; column++) {
        SetDlgItemTextW(dialog, FIRST_COUNT + column, counts[column]);
    }
    write_means(means, table);
    SetDlgItemTextW(dialog, MEANS, means);
    for (int place = 0; place < TOP_COUNT; place++) {
        Cell row[TOP_COLUMNS] = {{0}};
        bool can_watch = false;
        if (place < table->top_count) {
            write_win(row, place, &table->top[place]->entry);
            can_watch = has_replay(table->top[place]);
        }
        for (int column = 0; column < TOP_COLUMNS; column++) {
            SetDlgItemTextW(dialog, FIRST_CELL + place * CELLS_PER_ROW + column, row[column]);
        }
        ShowWindow(GetDlgItem(dialog, FIRST_WATCH_BUTTON + place), can_watch ? SW_SHOW : SW_HIDE);
    }
}

// Layout. Each column has room for the widest that it can come to hold.

static void add_counts(void) {
    static const int headings[COUNT_COLUMNS] = {WORD_PLAYED, WORD_WON,     WORD_WIN_RATE,
                                                WORD_STREAK, WORD_LONGEST, WORD_BEST_SPEED};
    const struct history_table widest = {.played = 99999,
                                         .won = 99999,
                                         .streak = 9999,
                                         .best_streak = 9999,
                                         .best_speed = 99999,
                                         .mean_milliseconds = 99999990,
                                         .mean_speed = 99999};
    Column columns[COUNT_COLUMNS], means = {.x = DIALOG_MARGIN};
    Cell row[COUNT_COLUMNS];
    WCHAR text[SENTENCE_ROOM];
    write_counts(row, &widest);
    for (int i = 0; i < COUNT_COLUMNS; i++) {
        columns[i] = (Column){.heading = word(headings[i]), .style = SS_CENTER};
        dialog_widen(&columns[i], row[i]);
    }
    int top = dialog_bottom() + DIALOG_MARGIN;
    dialog_add_headings(columns, COUNT_COLUMNS, DIALOG_MARGIN, top);
    for (int i = 0; i < COUNT_COLUMNS; i++) {
        dialog_add_cell(&columns[i], FIRST_COUNT + i, top + LABEL_HEIGHT + 1, L"");
    }
    write_means(text, &widest);
    dialog_widen(&means, text);
    dialog_add_cell(&means, MEANS, dialog_bottom() + DIALOG_GAP, L"");
}

static void add_top_ten(int rows) {
    Column columns[TOP_COLUMNS] = {
        [PLACE] = {.style = SS_RIGHT},
        [TIME] = {.heading = word(WORD_BEST_TIMES), .style = SS_RIGHT},
        [BBBV] = {.heading = L"3BV", .style = SS_RIGHT},
        [SPEED] = {.heading = L"3BV/s", .style = SS_RIGHT},
        [NAME] = {.heading = word(WORD_NAME), .style = SS_ENDELLIPSIS | SS_NOPREFIX},
        [DATE] = {.heading = word(WORD_DATE), .style = SS_LEFT},
    };
    Cell widest[TOP_COLUMNS] = {{0}};
    write_win(widest, TOP_COUNT - 1,
              &(struct history_entry){.date = WIDE_DATE, .milliseconds = 99999990, .bbbv = 999});
    FORMAT(widest[SPEED], L"%f", 99999);
    columns[NAME].width = NAME_WIDTH;
    for (int i = 0; i < TOP_COLUMNS; i++) {
        dialog_widen(&columns[i], widest[i]);
    }
    int top = dialog_bottom() + DIALOG_MARGIN;
    Box button = {dialog_add_headings(columns, TOP_COLUMNS, DIALOG_MARGIN, top) + DIALOG_GAP, 0,
                  dialog_text_width(word(WORD_WATCH)) + BUTTON_PADDING, ROW_HEIGHT - 1};
    for (int place = 0; place < rows; place++) {
        int y = top + (place + 1) * ROW_HEIGHT;
        for (int i = 0; i < TOP_COLUMNS; i++) {
            dialog_add_cell(&columns[i], FIRST_CELL + place * CELLS_PER_ROW + i, y, L"");
        }
        button.y = y - 2;
        dialog_add((Control){BUTTON, FIRST_WATCH_BUTTON + place, button, 0, word(WORD_WATCH)});
    }
}

void stats_table_add(int rows) {
    add_counts();
    if (rows > 0) {
        add_top_ten(rows);
    }
}
