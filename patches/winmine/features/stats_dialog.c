// The Statistics dialog: a list of the boards that have been played, and the chosen one's table.
#include "patches/winmine/features/stats_dialog.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/winmine/features/records.h"
#include "patches/winmine/features/stats_table.h"
#include "patches/winmine/helpers/best_times.h"
#include "patches/winmine/helpers/files.h"
#include "patches/winmine/word_names.h"

enum { NAME_BOX = 100, NOTE, EXPORT_BUTTON, RESET_BUTTON, BOARD_LIST };
enum { SENTENCE_ROOM = 200, MOST_BOARDS = 100, LIST_HEIGHT = 140, LIST_ARROW = 20 };

static struct history history;
static struct history_table table;
static struct history_game *new_record;

// A game that stands for each board in the list. The one that the dialog opens at is always there.
static struct history_entry boards[MOST_BOARDS], first_board;
static int board_count, most_rows;

// The list.

static void write_board_name(WCHAR name[SENTENCE_ROOM], const struct history_entry *like) {
    WCHAR size[SENTENCE_ROOM];
    FORMAT(size, word(WORD_CUSTOM_SIZE), like->width, like->height, like->mines);
    format_text(name, SENTENCE_ROOM, L"%s, %s",
                like->level == LEVEL_CUSTOM ? size : level_name(like->level),
                dealing_name(like->dealing));
}

// Returns board_count if it is not in the list.
static int find_board(const struct history_entry *like) {
    int index = 0;
    while (index < board_count && !history_same_table(&boards[index], like)) {
        index++;
    }
    return index;
}

static void list_unless_empty(const struct history_entry *like) {
    if (find_board(like) < board_count || board_count == MOST_BOARDS) {
        return;
    }
    add_up_records(&table, &history, like);
    if (table.played || table.top_count || history_same_table(like, &first_board)) {
        boards[board_count++] = *like;
        most_rows = max(most_rows, table.top_count);
    }
}

// The levels come first, and then the custom sizes, the latest first.
static void read_boards(void) {
    history = history_store_read();
    board_count = most_rows = 0;
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        for (int dealing = 0; dealing < DEALING_COUNT; dealing++) {
            list_unless_empty(&(struct history_entry){.level = i, .dealing = dealing});
        }
    }
    list_unless_empty(&first_board);
    for (int i = history.count - 1; i >= 0; i--) {
        if (!(history.games[i].entry.marks & MARK_PRACTICE)) {
            list_unless_empty(&history.games[i].entry);
        }
    }
}

static void show_chosen_board(HWND dialog) {
    int index = (int)SendDlgItemMessageW(dialog, BOARD_LIST, CB_GETCURSEL, 0, 0);
    add_up_records(&table, &history, &boards[max(index, 0)]);
    stats_table_fill(dialog, &table);
}

static void fill(HWND dialog) {
    WCHAR text[SENTENCE_ROOM];
    SendDlgItemMessageW(dialog, BOARD_LIST, CB_RESETCONTENT, 0, 0);
    for (int i = 0; i < board_count; i++) {
        write_board_name(text, &boards[i]);
        SendDlgItemMessageW(dialog, BOARD_LIST, CB_ADDSTRING, 0, (LPARAM)text);
    }
    SendDlgItemMessageW(dialog, BOARD_LIST, CB_SETCURSEL, (WPARAM)find_board(&first_board), 0);
    show_chosen_board(dialog);
    FORMAT(text, word(history.unread ? WORD_GAMES_LEFT_OUT : WORD_HELP_IS_NO_WIN), history.unread);
    SetDlgItemTextW(dialog, NOTE, text);
}

// Buttons.

static void keep_name(HWND dialog) {
    if (new_record) {
        GetDlgItemTextW(dialog, NAME_BOX, new_record->entry.name, NAME_CAPACITY);
        history_store_replace(new_record);
        write_player_name(new_record->entry.name);
        enter_in_own_best_times(&new_record->entry);
    }
}

static void write_csv(void) {
    write_bytes(HISTORY_CSV_HEADING, sizeof HISTORY_CSV_HEADING - 1);
    for (int i = 0; i < history.count; i++) {
        char line[LONGEST_CSV_ROW];
        write_bytes(line, history_csv_row(&history.games[i].entry, line));
    }
}

static void export_history(HWND dialog) {
    static const FileKind kind = {WORD_EXPORT_TITLE, WORD_CSV_FILES, L"csv", L"*.csv"};
    keep_name(dialog);
    read_boards();
    fill(dialog);
    ask_and_write(dialog, &kind, write_csv);
}

static void reset(HWND dialog) {
    if (MessageBoxW(dialog, word(WORD_RESET_QUESTION), word(WORD_RESET_TITLE),
                    MB_YESNO | MB_ICONEXCLAMATION | MB_DEFBUTTON2) == IDYES) {
        erase_records();
        new_record = NULL;
        EnableWindow(GetDlgItem(dialog, NAME_BOX), FALSE);
        read_boards();
        fill(dialog);
    }
}

static void obey(HWND dialog, int control, int notice) {
    int row = control - FIRST_WATCH_BUTTON;
    if (control == BOARD_LIST && notice == CBN_SELCHANGE) {
        show_chosen_board(dialog);
    } else if (row >= 0 && row < table.top_count) {
        watch_replay(dialog, table.top[row]);
    } else if (control == EXPORT_BUTTON) {
        export_history(dialog);
    } else if (control == RESET_BUTTON) {
        reset(dialog);
    } else if (control == IDOK || control == IDCANCEL) {
        keep_name(dialog);
        EndDialog(dialog, control);
    }
}

static INT_PTR CALLBACK statistics_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        SendDlgItemMessageW(dialog, NAME_BOX, EM_LIMITTEXT, NAME_CAPACITY - 1, 0);
        fill(dialog);
    } else if (message == WM_COMMAND) {
        obey(dialog, LOWORD(w), HIWORD(w));
    }
    return message == WM_INITDIALOG || message == WM_COMMAND;
}

// Layout.

static void add_news(const struct history_entry *record) {
    WCHAR size[SENTENCE_ROOM], news[SENTENCE_ROOM];
    FORMAT(size, word(WORD_CUSTOM_SIZE), record->width, record->height, record->mines);
    FORMAT(news, word(WORD_NEW_RECORD_FOR),
           record->level == LEVEL_CUSTOM ? size : level_name(record->level),
           dealing_name(record->dealing), record->milliseconds / 10);
    dialog_add((Control){LABEL, NO_ID, {DIALOG_MARGIN, DIALOG_MARGIN, 0, 0}, 0, news});
    Box box = {0, dialog_bottom() + DIALOG_GAP, 120, 13};
    dialog_add_question(word(WORD_YOUR_NAME), (Control){TEXT_BOX, NAME_BOX, box, 0, record->name});
}

static void add_list(void) {
    Column widest = {0};
    for (int i = 0; i < board_count; i++) {
        WCHAR name[SENTENCE_ROOM];
        write_board_name(name, &boards[i]);
        dialog_widen(&widest, name);
    }
    Box box = {0, dialog_bottom() + DIALOG_MARGIN, widest.width + LIST_ARROW, LIST_HEIGHT};
    dialog_add_question(word(WORD_BOARD), (Control){DROP_LIST, BOARD_LIST, box, WS_VSCROLL, L""});
}

// With room for either of its texts.
static void add_note(void) {
    WCHAR text[SENTENCE_ROOM];
    Column note = {.x = DIALOG_MARGIN};
    FORMAT(text, word(WORD_GAMES_LEFT_OUT), 99999);
    dialog_widen(&note, text);
    dialog_widen(&note, word(WORD_HELP_IS_NO_WIN));
    dialog_add_cell(&note, NOTE, dialog_bottom() + DIALOG_MARGIN, L"");
}

static void run_dialog(const struct history_entry *like, struct history_game *record) {
    Button buttons[] = {{IDOK, word(WORD_OK)},
                        {EXPORT_BUTTON, word(WORD_EXPORT)},
                        {RESET_BUTTON, word(WORD_RESET)}};
    first_board = *like;
    new_record = record;
    read_boards();
    dialog_begin(word(WORD_STATISTICS_TITLE));
    if (record) {
        add_news(&record->entry);
    }
    add_list();
    stats_table_add(most_rows);
    add_note();
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    dialog_run(main_window, statistics_dialog);
}

void show_statistics(const struct history_entry *like) {
    run_dialog(like, NULL);
}

void announce_record(struct history_game *record) {
    run_dialog(&record->entry, record);
}
