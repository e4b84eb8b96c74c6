// Plays a board that the game did not just deal: the same again, one from a file, or a pasted one.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/board_copy.h"
#include "patches/winmine/helpers/files.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/rules/layout.h"
#include "patches/winmine/word_names.h"

static struct deal_field field;

// `start` is a cell that the player may know to be safe, or else (0, 0).
static void play_field(enum contest dealing, POINT start) {
    start_field(&field);
    this_round.dealing = dealing;
    this_round.first_opened = this_round.focus = start;
    this_round.is_practice = this_round.mines_are_fixed = true;
    rule_out_record(word(WORD_HAD_PRACTICE));
    board_changed();
    InvalidateRect(main_window, NULL, FALSE);
}

// The game moves a mine from under a click while nothing is opened, so then we say that one cell
// is.
WRAPPER_FOR(step, void, keep_mines_fixed, (int x, int y)) {
    if (opened == 0 && this_round.mines_are_fixed && cell_has_mine(x, y)) {
        opened = 1;
        next_keep_mines_fixed(x, y);
        opened = 0;
    } else {
        next_keep_mines_fixed(x, y);
    }
}

static bool mines_are_laid(void) {
    return board_is_at_hand() && !mines_may_move();
}

static void retry(void) {
    read_field(&field);
    play_field(this_round.dealing, this_round.first_opened);
}

// Neither a file nor a copied board says where the first click was.
static void play_or_refuse(enum layout_fault fault, int title) {
    static struct deal_workspace workspace;
    int x, y;
    if (fault) {
        tell_of_fault(fault, title);
    } else if (deal_find_start(&workspace, &field, &x, &y)) {
        play_field(CONTEST_NO_GUESS, (POINT){x + 1, y + 1});
    } else {
        play_field(CONTEST_CLASSIC, (POINT){0, 0});
    }
}

static void open_board(void) {
    static const FileKind kind = {WORD_OPEN_TITLE, WORD_BOARD_FILES, L"mbf", L"*.mbf"};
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
    static const FileKind kind = {WORD_SAVE_TITLE, WORD_BOARD_FILES, L"mbf", L"*.mbf"};
    read_field(&field);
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
                           .group = GROUP_BOARDS,
                           .run = run,
                           .is_available = is_available});
}

WRAPPER_FOR(add_commands, void, given_boards_add_commands, (void)) {
    add_everyday_command((Command){.label = word(WORD_RETRY),
                                   .hint = word(WORD_RETRY_HINT),
                                   .key = VK_F3,
                                   .run = retry,
                                   .is_available = mines_are_laid});
    add_item(WORD_OPEN, WORD_OPEN_HINT, 'O' | WITH_CTRL, open_board, board_is_at_hand);
    add_item(WORD_SAVE, WORD_SAVE_HINT, 'S' | WITH_CTRL, save_board, mines_are_laid);
    add_item(WORD_PASTE, WORD_PASTE_HINT, 'V' | WITH_CTRL, paste_board, board_is_at_hand);
    next_given_boards_add_commands();
}
