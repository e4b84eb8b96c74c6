// Writes the help from the list of commands, into a box that scrolls, since mods may add many.
#include "patches/common/help_page.h"

#include "patches/common/commands.h"
#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/common/labels.h"
#include "patches/common/menu.h"
#include "patches/common/words.h"

enum { PAGE_ID = 100, LINE_ROOM = 400 };
// The largest suits a screen of 640 by 480.
enum { NARROWEST = 260, WIDEST = 400, HEIGHT = 220, SCROLL_BAR = 20, KEY_GAP = 8 };

typedef enum { KEYS, SWITCHES, OTHERS, UNLISTED } Section;

typedef struct {
    WCHAR keys[2 * KEY_NAME_ROOM], text[LINE_ROOM];
} Line;

static const WCHAR *shown_rules;
static int key_width;

static Section section_of(const Command *command) {
    if (!command->label && !command->hint) {
        return UNLISTED;
    }
    if (command->key) {
        return KEYS;
    }
    if (!command->label || (command->choice && !command->hint)) {
        return UNLISTED;
    }
    return command->is_on ? SWITCHES : OTHERS;
}

// Keys without an item that follow each other with one hint share a line.
static bool shares_line(const Command *command, const Command *next) {
    return next && next->key && !next->label && command->hint && next->hint == command->hint;
}

// Returns the index of the command after those that the line describes.
static int write_line(Line *line, int index) {
    const Command *command = command_at(index);
    int length = 0;
    line->keys[0] = 0;
    do {
        WCHAR name[KEY_NAME_ROOM];
        if (command_at(index)->key) {
            write_key_name(name, command_at(index)->key);
            length += format_text(line->keys + length, COUNT_OF(line->keys) - length,
                                  length ? L", %s" : L"%s", name);
        }
    } while (shares_line(command, command_at(++index)));
    WCHAR label[LABEL_ROOM];
    write_plain_label(label, command->label ? command->label : L"");
    const WCHAR *hint = command->hint ? command->hint : L"";
    FORMAT(line->text, label[0] && hint[0] ? word(WORD_HELP_LINE) : L"%s%s", label, hint);
    return index;
}

static void put(HWND page, const WCHAR *text) {
    SendMessageW(page, EM_REPLACESEL, FALSE, (LPARAM)text);
}

// A text box breaks a line only at both characters.
static void put_paragraphs(HWND page, const WCHAR *text) {
    while (*text) {
        WCHAR piece[LINE_ROOM];
        int length = 0;
        while (*text && length < LINE_ROOM - 2) {
            if (*text == L'\n') {
                piece[length++] = L'\r';
            }
            piece[length++] = *text++;
        }
        piece[length] = 0;
        put(page, piece);
    }
}

static void put_section(HWND page, Section section, int heading) {
    bool is_first = true;
    for (int i = 0; command_at(i);) {
        Line line;
        bool belongs = section_of(command_at(i)) == section;
        i = write_line(&line, i);
        if (belongs && is_first) {
            put(page, L"\r\n\r\n");
            put(page, word(heading));
            is_first = false;
        }
        if (belongs) {
            WCHAR text[sizeof line / sizeof(WCHAR) + 8];
            FORMAT(text, section == KEYS ? L"\r\n  %s\t%s" : L"\r\n  %s%s", line.keys, line.text);
            put(page, text);
        }
    }
}

static INT_PTR CALLBACK page_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    if (message != WM_INITDIALOG) {
        return dialog_of_buttons(dialog, message, w, l);
    }
    HWND page = GetDlgItem(dialog, PAGE_ID);
    SendMessageW(page, EM_SETTABSTOPS, 1, (LPARAM)&key_width);
    put_paragraphs(page, shown_rules);
    put_section(page, KEYS, WORD_HELP_KEYS);
    put_section(page, SWITCHES, WORD_HELP_SWITCHES);
    put_section(page, OTHERS, WORD_HELP_OTHERS);
    // Posted, since the box selects all its text as it gets the focus.
    PostMessageW(page, EM_SETSEL, 0, 0);
    PostMessageW(page, EM_SCROLLCARET, 0, 0);
    dialog_centre(dialog);
    return TRUE;
}

// Sets key_width, and returns the width at which no line of the lists wraps.
static int measure_lines(void) {
    Column keys = {0}, beside_keys = {0}, alone = {0};
    for (int i = 0; command_at(i);) {
        Line line;
        i = write_line(&line, i);
        if (line.text[0]) {
            dialog_widen(&keys, line.keys);
            dialog_widen(line.keys[0] ? &beside_keys : &alone, line.text);
        }
    }
    key_width = keys.width + KEY_GAP;
    return max(key_width + beside_keys.width, KEY_GAP + alone.width) + SCROLL_BAR;
}

void show_help_page(HWND owner, const WCHAR *rules) {
    WCHAR title[LABEL_ROOM];
    write_plain_label(title, word(WORD_HOW_TO_PLAY));
    shown_rules = rules;
    int wanted = measure_lines();
    Box box = {DIALOG_MARGIN, DIALOG_MARGIN, max(NARROWEST, min(wanted, WIDEST)), HEIGHT};
    dialog_begin(title);
    dialog_add((Control){PAGE, PAGE_ID, box, 0, L""});
    dialog_add_buttons(&(Button){IDOK, word(WORD_OK)}, 1);
    dialog_run(owner, page_dialog);
}
