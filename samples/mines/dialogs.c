// The best times, the custom size and the About box.
#include "samples/mines/mines.h"
#include "samples/mines/resource.h"

void show_best_times(void) {
    WCHAR text[128];
    wsprintfW(text, L"Beginner: %d s\nIntermediate: %d s\nExpert: %d s", best_times[LEVEL_BEGINNER],
              best_times[LEVEL_INTERMEDIATE], best_times[LEVEL_EXPERT]);
    MessageBoxW(main_window, text, L"Best times", MB_OK);
}

void show_about(void) {
    MessageBoxW(main_window,
                L"A small Minesweeper to try patcher on. It is no part of Windows.\n\n"
                L"Click to open a cell, and right-click to flag it. To open the cells around a "
                L"number, click it with the middle button, both buttons or Shift.",
                L"About Mines", MB_ICONINFORMATION);
}

static int typed(HWND dialog, int box) {
    return (int)GetDlgItemInt(dialog, box, NULL, TRUE);
}

static INT_PTR CALLBACK custom_proc(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam) {
    (void)lparam;
    if (message == WM_INITDIALOG) {
        SetDlgItemInt(dialog, CUSTOM_WIDTH, (UINT)chosen_width, FALSE);
        SetDlgItemInt(dialog, CUSTOM_HEIGHT, (UINT)chosen_height, FALSE);
        SetDlgItemInt(dialog, CUSTOM_MINES, (UINT)chosen_mines, FALSE);
        return TRUE;
    }
    int button = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (button == IDOK) {
        choose_custom(typed(dialog, CUSTOM_WIDTH), typed(dialog, CUSTOM_HEIGHT),
                      typed(dialog, CUSTOM_MINES));
    }
    return (button == IDOK || button == IDCANCEL) && EndDialog(dialog, button);
}

bool ask_for_custom_size(void) {
    return DialogBoxW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(CUSTOM_DIALOG), main_window,
                      custom_proc) == IDOK;
}
