// Writes a DLGTEMPLATE and its DLGITEMTEMPLATEs word by word, and runs the result.
#include "patches/common/dialog.h"

#include "patches/common/screen.h"
#include "patches/common/words.h"

enum { CONTROL_COUNT_WORD = 4, WIDTH_WORD = 7, HEIGHT_WORD = 8, ATOM_FOLLOWS = 0xffff };

// A title is in bolder letters than ours, and may have an icon and three buttons beside it.
enum { TITLE_PERCENT = 130, TITLE_BUTTONS = 48 };

static _Alignas(DWORD) WORD words[4096];
static int length; // goes on counting past the end of `words`
static int right, bottom;

// The size of a text, wrapped at `width` unless that is 0. A dialog unit is a quarter of the font's
// mean letter across, and an eighth of it down.
static SIZE measure(const WCHAR *text, int width) {
    static const WCHAR letters[] = L"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    HDC dc = GetDC(NULL);
    int pixels = MulDiv(words_font_points(), GetDeviceCaps(dc, LOGPIXELSY), 72);
    HGDIOBJ former =
        SelectObject(dc, CreateFontW(-pixels, 0, 0, 0, FW_NORMAL, 0, 0, 0, DEFAULT_CHARSET, 0, 0, 0,
                                     0, word(WORD_DIALOG_FONT)));
    RECT all = {0};
    DrawTextW(dc, letters, -1, &all, DT_CALCRECT | DT_SINGLELINE);
    int across = max(1, (all.right / 26 + 1) / 2), down = max(1, all.bottom);
    RECT needed = {0, 0, width * across / 4 - 1, 0};
    DrawTextW(dc, text, -1, &needed, DT_CALCRECT | (width ? DT_WORDBREAK : 0));
    DeleteObject(SelectObject(dc, former));
    ReleaseDC(NULL, dc);
    return (SIZE){(needed.right - needed.left) * 4 / across + 2, needed.bottom * 8 / down + 1};
}

int dialog_text_width(const WCHAR *text) {
    return measure(text, 0).cx;
}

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

void dialog_begin(const WCHAR *title) {
    length = bottom = 0;
    right = dialog_text_width(title) * TITLE_PERCENT / 100 + TITLE_BUTTONS;
    put_style(WS_POPUP | WS_CAPTION | WS_SYSMENU | DS_MODALFRAME | DS_SETFONT);
    put_word(0);  // controls so far
    put_word(24); // x and y, from the corner of the owner's client area
    put_word(24);
    put_word(0); // width and height, which are known at the end
    put_word(0);
    put_word(0); // no menu
    put_word(0); // the standard class
    put_text(title);
    put_word(words_font_points());
    put_text(word(WORD_DIALOG_FONT));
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
        [PAGE] = {0x81, WS_TABSTOP | WS_BORDER | WS_VSCROLL | ES_MULTILINE | ES_READONLY},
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

void dialog_add(Control control) {
    enum { CLOSED_LIST_HEIGHT = 14 };
    Box *box = &control.box;
    if (!box->width || !box->height) {
        SIZE needed = measure(control.text, box->width);
        box->width = box->width ? box->width : needed.cx;
        box->height = box->height ? box->height : needed.cy;
    }
    put_control(&control);
    right = max(right, box->x + box->width);
    bottom = max(bottom, box->y + (control.kind == DROP_LIST ? CLOSED_LIST_HEIGHT : box->height));
}

int dialog_right(void) {
    return right;
}

int dialog_bottom(void) {
    return bottom;
}

INT_PTR dialog_run(HWND owner, DLGPROC procedure) {
    if (length > COUNT_OF(words) || !IsWindow(owner)) {
        return -1;
    }
    words[WIDTH_WORD] = (WORD)(right + DIALOG_MARGIN);
    words[HEIGHT_WORD] = (WORD)(bottom + DIALOG_MARGIN);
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

INT_PTR CALLBACK dialog_of_buttons(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog_centre(dialog);
        return TRUE;
    }
    if (message == WM_COMMAND && HIWORD(w) == BN_CLICKED) {
        EndDialog(dialog, LOWORD(w));
        return TRUE;
    }
    return FALSE;
}
