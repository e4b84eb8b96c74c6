// Writes the labels of menu items.
#include "patches/common/labels.h"

#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/common/words.h"

enum { KEY_CODE = 0xff, EXTENDED_KEY = 1 << 24 };

void write_key_name(WCHAR name[KEY_NAME_ROOM], int key) {
    int code = key & KEY_CODE;
    // The key of a letter or a digit keeps its code on every layout, but not its name.
    bool is_letter_or_digit = (code >= 'A' && code <= 'Z') || (code >= '0' && code <= '9');
    WCHAR own[32] = {(WCHAR)code};
    if (code == VK_OEM_PLUS || code == VK_OEM_MINUS) {
        own[0] = code == VK_OEM_PLUS ? L'+' : L'-'; // Windows calls the first "="
    } else if (code >= VK_LEFT && code <= VK_DOWN) {
        own[0] = (WCHAR)(L'\u2190' + code - VK_LEFT); // the arrows are in the same order
    } else if (code == VK_SPACE || code == VK_RETURN) {
        FORMAT(own, word(code == VK_SPACE ? WORD_SPACE_KEY : WORD_ENTER_KEY));
    } else if (!is_letter_or_digit) {
        // Without that bit, Home and its neighbours are named as on the number pad.
        LONG details = code >= VK_PRIOR && code <= VK_DELETE ? EXTENDED_KEY : 0;
        details |= (LONG)MapVirtualKeyW((UINT)code, MAPVK_VK_TO_VSC) << 16;
        GetKeyNameTextW(details, own, COUNT_OF(own));
    }
    format_text(name, KEY_NAME_ROOM, L"%s%s%s", key & WITH_CTRL ? word(WORD_CTRL_KEY) : L"",
                key & WITH_SHIFT ? word(WORD_SHIFT_KEY) : L"", own);
}

void write_label(WCHAR text[LABEL_ROOM], const WCHAR *label, int key) {
    WCHAR name[KEY_NAME_ROOM] = L"";
    if (key & KEY_CODE) {
        write_key_name(name, key);
    }
    format_text(text, LABEL_ROOM, name[0] ? L"%s\t%s" : L"%s", label, name);
}

// Chinese and Japanese add the access key after the words, as in "(&X)".
static bool is_added_key(const WCHAR *at) {
    return at[0] == L'(' && at[1] == L'&' && at[2] && at[3] == L')';
}

void write_plain_label(WCHAR text[LABEL_ROOM], const WCHAR *label) {
    int length = 0;
    for (; *label && *label != L'\t' && length < LABEL_ROOM - 1; label++) {
        if (is_added_key(label)) {
            label += 3;
        } else if (*label != L'&') {
            text[length++] = *label;
        } else if (label[1] == L'&') {
            text[length++] = *label++;
        }
    }
    while (length && text[length - 1] == L'.') {
        length--;
    }
    text[length] = 0;
}

// The & before the access key, or else the end of the text.
static WCHAR *find_mark(WCHAR *text) {
    while (*text && (text[0] != L'&' || text[1] == L'&')) {
        text += *text == L'&' ? 2 : 1;
    }
    return text;
}

static bool is_taken(HMENU menu, WCHAR key) {
    CharUpperBuffW(&key, 1);
    for (int i = 0; i < GetMenuItemCount(menu); i++) {
        WCHAR text[LABEL_ROOM] = L"";
        int length = GetMenuStringW(menu, (UINT)i, text, COUNT_OF(text), MF_BYPOSITION);
        CharUpperBuffW(text, (DWORD)length);
        const WCHAR *mark = find_mark(text);
        if (*mark && mark[1] == key) {
            return true;
        }
    }
    return false;
}

static void move_access_key(HMENU menu, WCHAR *text, WCHAR *mark) {
    if (mark > text && is_added_key(mark - 1)) {
        for (mark[1] = L'A'; mark[1] < L'Z' && is_taken(menu, mark[1]);) {
            mark[1]++;
        }
        return;
    }
    __builtin_memmove(mark, mark + 1, (size_t)lstrlenW(mark) * sizeof *mark);
    for (WCHAR *at = text; *at && *at != L'\t'; at++) {
        if (IsCharAlphaW(*at) && !is_taken(menu, *at)) {
            __builtin_memmove(at + 1, at, (size_t)(lstrlenW(at) + 1) * sizeof *at);
            *at = L'&';
            return;
        }
    }
}

void insert_among_own(HMENU menu, int position, UINT kind, UINT_PTR item, const WCHAR *label) {
    WCHAR text[LABEL_ROOM];
    FORMAT(text, L"%s", label);
    WCHAR *mark = find_mark(text);
    if (*mark && is_taken(menu, mark[1])) {
        move_access_key(menu, text, mark);
    }
    InsertMenuW(menu, (UINT)position, MF_BYPOSITION | kind, item, text);
}
