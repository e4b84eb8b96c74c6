// Reads and writes the files that the player picks in Windows' own dialogs.
#include "patches/winmine/helpers/files.h"

#include "patches/common/format.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

#include <commdlg.h>
#include <stddef.h>

static WCHAR path[MAX_PATH];
static HANDLE output;
static bool all_is_written;

// Each name and each pattern ends in a zero, and the list in another.
static const WCHAR *filter_for(const FileKind *kind) {
    enum { ROOM = 80 };
    static WCHAR filter[4 * ROOM + 1];
    WCHAR *out = filter;
    out += format_text(out, ROOM, L"%s (%s)", word(kind->name), kind->patterns) + 1;
    out += format_text(out, ROOM, L"%s", kind->patterns) + 1;
    out += format_text(out, ROOM, L"%s", word(WORD_ALL_FILES)) + 1;
    out += format_text(out, ROOM, L"*.*") + 1;
    *out = 0;
    return filter;
}

// Windows NT refuses the structure with the fields that Windows 2000 added.
static OPENFILENAMEW describe(HWND owner, const FileKind *kind, DWORD flags) {
    path[0] = 0;
    return (OPENFILENAMEW){.lStructSize = offsetof(OPENFILENAMEW, pvReserved),
                           .hwndOwner = owner,
                           .lpstrFilter = filter_for(kind),
                           .lpstrFile = path,
                           .nMaxFile = COUNT_OF(path),
                           .lpstrTitle = word(kind->title),
                           .Flags = flags | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST,
                           .lpstrDefExt = kind->extension};
}

int read_file(HWND owner, const FileKind *kind, const WCHAR *name, void *bytes, int capacity) {
    HANDLE file = CreateFileW(name, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    DWORD size = 0;
    bool is_read = false;
    if (file != INVALID_HANDLE_VALUE) {
        is_read = ReadFile(file, bytes, (DWORD)capacity, &size, NULL);
        CloseHandle(file);
    }
    if (!is_read) {
        MessageBoxW(owner, word(WORD_NOT_READ), word(kind->title), MB_OK | MB_ICONEXCLAMATION);
        return -1;
    }
    return (int)size;
}

int ask_and_read(HWND owner, const FileKind *kind, void *bytes, int capacity) {
    OPENFILENAMEW dialog = describe(owner, kind, OFN_FILEMUSTEXIST);
    return GetOpenFileNameW(&dialog) ? read_file(owner, kind, path, bytes, capacity) : -1;
}

void tell_of_fault(enum layout_fault fault, int title) {
    static const int messages[] = {
        [LAYOUT_TOO_LARGE] = WORD_TOO_LARGE,     [LAYOUT_TOO_SMALL] = WORD_TOO_SMALL,
        [LAYOUT_UNPLAYABLE] = WORD_UNPLAYABLE,   [LAYOUT_NOT_MBF] = WORD_NOT_MBF,
        [LAYOUT_NO_TEXT] = WORD_NO_BOARD,        [LAYOUT_BROKEN_TEXT] = WORD_BROKEN_BOARD,
        [LAYOUT_HIDES_MINES] = WORD_HIDES_MINES, [LAYOUT_NOT_RAWVF] = WORD_NOT_RAWVF,
        [LAYOUT_TOO_LONG] = WORD_TOO_LONG,
    };
    MessageBoxW(main_window, word(messages[fault]), word(title), MB_OK | MB_ICONEXCLAMATION);
}

void write_bytes(const void *bytes, int size) {
    DWORD written;
    if (!all_is_written) {
        return;
    }
    if (!WriteFile(output, bytes, (DWORD)size, &written, NULL) || written != (DWORD)size) {
        all_is_written = false;
    }
}

bool ask_and_write(HWND owner, const FileKind *kind, void (*write)(void)) {
    OPENFILENAMEW dialog = describe(owner, kind, OFN_OVERWRITEPROMPT);
    if (!GetSaveFileNameW(&dialog)) {
        return false;
    }
    output = CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    bool is_open = output != INVALID_HANDLE_VALUE;
    all_is_written = is_open;
    if (is_open) {
        write();
        CloseHandle(output);
    }
    if (!all_is_written) {
        MessageBoxW(owner, word(WORD_NOT_WRITTEN), word(kind->title), MB_OK | MB_ICONEXCLAMATION);
    }
    return is_open;
}
