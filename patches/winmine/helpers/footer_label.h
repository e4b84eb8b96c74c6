// The control that shows the footer's text.
#ifndef PATCHES_WINMINE_HELPERS_FOOTER_LABEL_H
#define PATCHES_WINMINE_HELPERS_FOOTER_LABEL_H

#include "patches/common/payload.h"

typedef struct {
    WCHAR status[80];
    WCHAR phrases[400]; // each after a line break
    COLORREF paper;
    bool is_ticking; // the status changes with time
    bool is_final;   // it never will again, so phrases may share its line
} FooterText;

// In pixels of the window.
int footer_label_height(int factor);

// The label calls `refresh` whenever its text may be out of date.
void footer_label_place(HWND parent, RECT box, int factor, void (*refresh)(void));

void footer_label_show(const FooterText *text);

#endif
