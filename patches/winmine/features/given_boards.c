// Plays a board that the game did not just deal: the same again, one from a file, or a pasted one.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/files.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/rules/layout.h"
#include "patches/winmine/word_names.h"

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
    rule_out_record(word(WORD_HAD_PRACTICE));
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

static void play_or_refuse(enum layout_fault fault, int title) {
    static const int messages[] = {
        [LAYOUT_TOO_LARGE] = WORD_TOO_LARGE,     [LAYOUT_TOO_SMALL] = WORD_TOO_SMALL,
        [LAYOUT_UNPLAYABLE] = WORD_UNPLAYABLE,   [LAYOUT_NOT_MBF] = WORD_NOT_MBF,
        [LAYOUT_NO_TEXT] = WORD_NO_BOARD,        [LAYOUT_BROKEN_TEXT] = WORD_BROKEN_BOARD,
        [LAYOUT_HIDES_MINES] = WORD_HIDES_MINES,
    };
    if (fault) {
        MessageBoxW(main_window, word(messages[fault]), word(title), MB_OK | MB_ICONEXCLAMATION);
    } else {
        play_field((struct round){0});
    }
}

static void open_board(void) {
    static const FileKind kind = {WORD_OPEN_TITLE, WORD_BOARD_FILES, L"mbf"};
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
    static const FileKind kind = {WORD_SAVE_TITLE, WORD_BOARD_FILES, L"mbf"};
    read_field();
    if (ask_and_write(main_window, &kind, write_field)) {
        rule_out_record(word(WORD_HAD_SAVED));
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
    play_or_refuse(read_clipboard(), WORD_PASTE_TITLE);
}

static void add_item(int label, int hint, int key, void (*run)(void), bool (*is_available)(void)) {
    command_add(&(Command){.label = word(label),
                           .hint = word(hint),
                           .key = key,
                           .group = GROUP_PLAY + 1,
                           .run = run,
                           .is_available = is_available});
}

WRAPPER_FOR(add_commands, void, given_boards_add_commands, (void)) {
    add_item(WORD_RETRY, WORD_RETRY_HINT, VK_F3, retry, mines_are_laid);
    add_item(WORD_OPEN, WORD_OPEN_HINT, 'O' | WITH_CTRL, open_board, board_is_at_hand);
    add_item(WORD_SAVE, WORD_SAVE_HINT, 'S' | WITH_CTRL, save_board, mines_are_laid);
    add_item(WORD_PASTE, WORD_PASTE_HINT, 'V' | WITH_CTRL, paste_board, board_is_at_hand);
    next_given_boards_add_commands();
}
