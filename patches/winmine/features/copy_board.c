// Puts the minefield on the clipboard as text. That is English in every language, since it is also
// a format, which `practice` and other programs read.
#include "patches/winmine/features/copy_board.h"

#include "patches/common/commands.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/word_names.h"

// In characters. The largest board takes 26 lines of 94, and the rest is under 300.
enum { TEXT_CAPACITY = 4096 };

HOOK_END(may_see_mines, bool, game_is_over, (void)) {
    return !game_is_in_play();
}

static WCHAR letter_of(int x, int y, bool mines_shown) {
    int sprite = cell_sprite(x, y);
    if (sprite == SPRITE_EXPLODED) {
        return L'X';
    }
    if (cell_is_opened(x, y)) {
        return sprite == 0 ? L'.' : (WCHAR)(L'0' + sprite);
    }
    if (sprite == SPRITE_FLAG || sprite == SPRITE_FALSE_FLAG) {
        return mines_shown && !cell_has_mine(x, y) ? L'!' : L'F';
    }
    if (mines_shown && cell_has_mine(x, y)) {
        return L'*';
    }
    return sprite == SPRITE_QUESTION || sprite == SPRITE_HELD_QUESTION ? L'?' : L'#';
}

static WCHAR *write_grid(WCHAR *out, bool mines_shown) {
    out += wsprintfW(out, L"  ");
    for (int x = 1; x <= width; x++) {
        out += wsprintfW(out, L"%3d", x);
    }
    for (int y = 1; y <= height; y++) {
        out += wsprintfW(out, L"\r\n%2d", y);
        for (int x = 1; x <= width; x++) {
            out += wsprintfW(out, L"  %c", letter_of(x, y, mines_shown));
        }
    }
    return out;
}

static void write_board(WCHAR *out) {
    bool mines_shown = may_see_mines();
    out += wsprintfW(out, L"Size: %d x %d   Mines: %d   Mines left: %d   Time: %d s\r\n\r\n", width,
                     height, mines, mines_left, seconds);
    out = write_grid(out, mines_shown);
    out += wsprintfW(out, L"\r\n\r\nLegend: # covered   . empty   1-8 mines around   F flag   "
                          L"? question mark\r\n");
    if (mines_shown) {
        wsprintfW(out, L"        * mine   X exploded mine   ! false flag\r\n");
    }
}

// Returns NULL if memory is short.
static HGLOBAL board_as_text(void) {
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE | GMEM_ZEROINIT, TEXT_CAPACITY * sizeof(WCHAR));
    if (memory) {
        write_board(GlobalLock(memory));
        GlobalUnlock(memory);
    }
    return memory;
}

// On success the clipboard owns the memory.
static bool give_to_clipboard(HGLOBAL text) {
    if (!OpenClipboard(main_window)) {
        return false;
    }
    bool given = EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, text);
    CloseClipboard();
    return given;
}

static void copy_board(void) {
    HGLOBAL text = board_as_text();
    if (text && give_to_clipboard(text)) {
        return;
    }
    if (text) {
        GlobalFree(text);
    }
    MessageBoxW(main_window, word(WORD_NOT_COPIED), word(WORD_COPY_TITLE),
                MB_OK | MB_ICONEXCLAMATION);
}

static bool can_copy(void) {
    return !this_round.is_paused;
}

WRAPPER_FOR(add_commands, void, copy_board_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_COPY),
                           .hint = word(WORD_COPY_HINT),
                           .key = 'C' | WITH_CTRL,
                           .group = GROUP_BOARDS,
                           .run = copy_board,
                           .is_available = can_copy});
    next_copy_board_add_commands();
}
