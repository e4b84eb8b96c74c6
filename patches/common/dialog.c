// Writes a DLGTEMPLATE and its DLGITEMTEMPLATEs word by word, and runs the result.
#include "patches/common/dialog.h"

#include "patches/common/screen.h"

enum { CONTROL_COUNT_WORD = 4, FONT_POINTS = 8, ATOM_FOLLOWS = 0xffff };

static _Alignas(DWORD) WORD words[4096];
static int length; // goes on counting past the end of `words`

static void put_word(int word) {
    if (length < COUNT_OF(words)) {
        words[length] = (WORD)word;
    }
    length++;
}

static void put_text(const WCHAR *text) {
    do {
        put_word(*text);
    } while (*text++);
}

static void put_style(DWORD style) {
    put_word(LOWORD(style));
    put_word(HIWORD(style));
    put_word(0); // the extended style
    put_word(0);
}

void dialog_begin(const WCHAR *title, short width, short height) {
    length = 0;
    put_style(WS_POPUP | WS_CAPTION | WS_SYSMENU | DS_MODALFRAME | DS_SETFONT);
    put_word(0);  // controls so far
    put_word(24); // x and y, from the corner of the owner's client area
    put_word(24);
    put_word(width);
    put_word(height);
    put_word(0); // no menu
    put_word(0); // the standard class
    put_text(title);
    put_word(FONT_POINTS);
    put_text(L"MS Shell Dlg");
}

static void put_control(const Control *control) {
    static const struct {
        WORD class_atom;
        DWORD style;
    } kinds[] = {
        [BUTTON] = {0x80, WS_TABSTOP},
        [TEXT_BOX] = {0x81, WS_TABSTOP | WS_BORDER | ES_AUTOHSCROLL},
        [LABEL] = {0x82, 0},
        [DROP_LIST] = {0x85, WS_TABSTOP | CBS_DROPDOWNLIST},
        [GROUP_BOX] = {0x80, BS_GROUPBOX},
    };
    if (length % 2) {
        put_word(0); // each control starts on a DWORD
    }
    put_style(WS_CHILD | WS_VISIBLE | kinds[control->kind].style | control->style);
    put_word(control->box.x);
    put_word(control->box.y);
    put_word(control->box.width);
    put_word(control->box.height);
    put_word(control->id);
    put_word(ATOM_FOLLOWS);
    put_word(kinds[control->kind].class_atom);
    put_text(control->text);
    put_word(0); // no creation data
    words[CONTROL_COUNT_WORD]++;
}

void dialog_add(const Control *controls, int count) {
    for (int i = 0; i < count; i++) {
        put_control(&controls[i]);
    }
}

INT_PTR dialog_run(HWND owner, DLGPROC procedure) {
    if (length > COUNT_OF(words) || !IsWindow(owner)) {
        return -1;
    }
    return DialogBoxIndirectParamW(GetModuleHandleW(NULL), (const DLGTEMPLATE *)words, owner,
                                   procedure, 0);
}

void dialog_centre(HWND dialog) {
    RECT own, owner;
    GetWindowRect(dialog, &own);
    GetWindowRect(GetParent(dialog), &owner);
    OffsetRect(&own, (owner.left + owner.right - own.left - own.right) / 2,
               (owner.top + owner.bottom - own.top - own.bottom) / 2);
    own = screen_bring_into_view(own);
    SetWindowPos(dialog, NULL, own.left, own.top, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
}
