// Modal dialogs built in memory, so that the game's resources stay as they are. A patch table that
// uses them says `needs dialog`.
#ifndef PATCHES_COMMON_DIALOG_H
#define PATCHES_COMMON_DIALOG_H

#include "patches/common/payload.h"

typedef enum { BUTTON, TEXT_BOX, LABEL, DROP_LIST, GROUP_BOX } ControlKind;

enum { NO_ID = 0xffff };

typedef struct {
    ControlKind kind;
    int id;
    struct {
        short x, y, width, height; // in dialog units
    } box;
    DWORD style; // added to what the kind always has
    const WCHAR *text;
} Control;

// Starts describing a dialog. One is described at a time, but may run while another does.
void dialog_begin(const WCHAR *title, short width, short height);

// Adds controls, in tab order.
void dialog_add(const Control *controls, int count);

// Runs the dialog. Returns what it gave EndDialog, or -1 if it could not open.
INT_PTR dialog_run(HWND owner, DLGPROC procedure);

// Puts a dialog over the middle of its owner. Call it on WM_INITDIALOG.
void dialog_centre(HWND dialog);

#endif
