// Modal dialogs built in memory, so that the game's resources stay as they are, and sized by their
// texts. A patch table that uses them says `needs dialog`. All lengths are in dialog units.
#ifndef PATCHES_COMMON_DIALOG_H
#define PATCHES_COMMON_DIALOG_H

#include "patches/common/payload.h"

typedef enum { BUTTON, TEXT_BOX, LABEL, DROP_LIST, GROUP_BOX, PAGE } ControlKind;

enum { NO_ID = 0xffff };
enum { DIALOG_MARGIN = 7, DIALOG_GAP = 4, LABEL_HEIGHT = 9 };

typedef struct {
    int x, y, width, height;
} Box;

typedef struct {
    ControlKind kind;
    int id;
    Box box;     // A width or height of 0 is as the text needs. Given a width, a label wraps.
    DWORD style; // added to what the kind always has
    const WCHAR *text;
} Control;

int dialog_text_width(const WCHAR *text);

// Starts describing a dialog. One is described at a time, but may run while another does.
void dialog_begin(const WCHAR *title);

// Adds a control, next in tab order. The dialog grows to hold it.
void dialog_add(Control control);

// The edges of all that has been added.
int dialog_right(void);
int dialog_bottom(void);

// Adds a label at the margin, and `answer` after it. Of that one's box, x is not used.
void dialog_add_question(const WCHAR *label, Control answer);

typedef struct {
    int id;
    const WCHAR *text;
} Button;

// Adds a row at the bottom right, so call it last. IDOK is the default.
void dialog_add_buttons(const Button *buttons, int count);

// A table is a grid of labels.
typedef struct {
    const WCHAR *heading;
    DWORD style;
    int width, x;
} Column;

// Makes a column wide enough for a text.
void dialog_widen(Column *column, const WCHAR *text);

// Sets the columns side by side from `x`, adds their headings, and returns their right edge.
int dialog_add_headings(Column *columns, int count, int x, int y);

void dialog_add_cell(const Column *column, int id, int y, const WCHAR *text);

// Runs the dialog. Returns what it gave EndDialog, or -1 if it could not open.
INT_PTR dialog_run(HWND owner, DLGPROC procedure);

// Puts a dialog over the middle of its owner. Call it on WM_INITDIALOG.
void dialog_centre(HWND dialog);

// The procedure of a dialog that only shows something, and that any button ends.
INT_PTR CALLBACK dialog_of_buttons(HWND dialog, UINT message, WPARAM w, LPARAM l);

#endif
