// Plays a board that the game did not just deal: the same again, one from a file, or a pasted one.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/files.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/rules/layout.h"

#define BOARD_FILTER L"Minesweeper boards (*.mbf)\0*.mbf\0All files\0*.*\0"

static struct deal_field field;

static void read_field(void) {
    field.width = width;
    field.height = height;
    field.mines = mines;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            field.mine[y][x] = cell_has_mine(x + 1, y + 1);
        }
    }
}

// The player's own level stays chosen, for the next new game.
static void play_field(struct round known) {
    int own_width = chosen_width, own_height = chosen_height, own_mines = chosen_mines;
    chosen_width = field.width;
    chosen_height = field.height;
    chosen_mines = field.mines;
    new_game();
    chosen_width = own_width;
    chosen_height = own_height;
    chosen_mines = own_mines;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            cell_set_mine(x + 1, y + 1, field.mine[y][x]);
        }
    }
    this_round = known;
    this_round.is_practice = this_round.mines_are_fixed = true;
    rule_out_record(L"No record: a practice board.");
    board_changed();
    InvalidateRect(main_window, NULL, FALSE);
}

// The game moves a mine from under a click while nothing is opened, so then we say that one cell
// is.
WRAPPER_FOR(step, void, keep_mines_fixed, (int x, int y)) {
    int pretended = opened == 0 && this_round.mines_are_fixed && cell_has_mine(x, y);
    opened += pretended;
    next_keep_mines_fixed(x, y);
    opened -= pretended;
}

static bool mines_are_laid(void) {
    return board_is_at_hand() && (opened > 0 || this_round.mines_are_fixed);
}

static void retry(void) {
    read_field();
    play_field((struct round){.dealing = this_round.dealing,
                              .first_opened = this_round.first_opened,
                              .focus = this_round.first_opened});
}

static void play_or_refuse(enum layout_fault fault, const WCHAR *title) {
    static const WCHAR *const messages[] = {
        [LAYOUT_TOO_LARGE] =
            L"This board is too large. The game can show up to 30 columns and 25 rows.",
        [LAYOUT_TOO_SMALL] = L"This board is too small. The game needs at least 8 columns.",
        [LAYOUT_UNPLAYABLE] = L"This board cannot be played. It needs a mine and a free cell.",
        [LAYOUT_NOT_MBF] = L"This file is damaged, or is no board. Choose an .mbf file as "
                           L"Minesweeper programs save it.",
        [LAYOUT_NO_TEXT] =
            L"The clipboard holds no board. Copy all the text that Copy Board wrote, "
            L"from \"Size:\" to the legend.",
        [LAYOUT_BROKEN_TEXT] = L"The board on the clipboard is cut short or altered: its rows do "
                               L"not match its size and its count of mines. Copy it again.",
        [LAYOUT_HIDES_MINES] = L"The board on the clipboard does not show its mines. Copy it "
                               L"after the game has ended, or under the x-ray.",
    };
    if (fault) {
        MessageBoxW(main_window, messages[fault], title, MB_OK | MB_ICONEXCLAMATION);
    } else {
        play_field((struct round){0});
    }
}

static void open_board(void) {
    static const FileKind kind = {L"Open Board", BOARD_FILTER, L"mbf"};
    uint8_t bytes[LARGEST_MBF + 1];
    int size = ask_and_read(main_window, &kind, bytes, sizeof bytes);
    if (size >= 0) {
        play_or_refuse(layout_from_mbf(&field, bytes, size), kind.title);
    }
}

static void write_field(void) {
    uint8_t bytes[LARGEST_MBF];
    write_bytes(bytes, layout_to_mbf(&field, bytes));
}

static void save_board(void) {
    static const FileKind kind = {L"Save Board", BOARD_FILTER, L"mbf"};
    read_field();
    if (ask_and_write(main_window, &kind, write_field)) {
        rule_out_record(L"No record: board was saved.");
    }
}

static enum layout_fault read_clipboard(void) {
    enum layout_fault fault = LAYOUT_NO_TEXT;
    if (OpenClipboard(main_window)) {
        HANDLE memory = GetClipboardData(CF_UNICODETEXT);
        const uint16_t *text = memory ? GlobalLock(memory) : NULL;
        if (text) {
            fault = layout_from_text(&field, text, GlobalSize(memory) / sizeof *text);
            GlobalUnlock(memory);
        }
        CloseClipboard();
    }
    return fault;
}

static void paste_board(void) {
    play_or_refuse(read_clipboard(), L"Paste Board");
}

static void add_item(const WCHAR *label, int key, void (*run)(void), bool (*is_available)(void)) {
    command_add(&(Command){.label = label,
                           .key = key,
                           .group = GROUP_PLAY + 1,
                           .run = run,
                           .is_available = is_available});
}

WRAPPER_FOR(add_commands, void, given_boards_add_commands, (void)) {
    add_item(L"&Retry This Board", VK_F3, retry, mines_are_laid);
    add_item(L"Op&en Board...", 'O' | WITH_CTRL, open_board, board_is_at_hand);
    add_item(L"S&ave Board...", 'S' | WITH_CTRL, save_board, mines_are_laid);
    add_item(L"Paste &Board", 'V' | WITH_CTRL, paste_board, board_is_at_hand);
    next_given_boards_add_commands();
}
