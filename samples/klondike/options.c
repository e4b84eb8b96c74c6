// The player's options: their dialog, and their place in the registry.
#include "samples/klondike/klondike.h"

#define KEY L"Software\\patcher\\sample-sol"

int scoring_button = STANDARD_BUTTON_ID;
int draw_count = 3;
BOOL timed = TRUE, cumulative, has_status_bar = TRUE;

static const struct {
    int id;
    BOOL *is_on;
} boxes[] = {{TIMED_BOX, &timed},
             {STATUS_BAR_BOX, &has_status_bar},
             {OUTLINE_BOX, &outline_dragging},
             {CUMULATIVE_BOX, &cumulative}};

// All options are stored as one number, with a bit for each button that is ticked.
static DWORD bit_of(int id) {
    return 1u << (id - DRAW_ONE_BUTTON);
}

static DWORD ticked_buttons(void) {
    DWORD ticked = bit_of(draw_count == 1 ? DRAW_ONE_BUTTON : DRAW_THREE_BUTTON);
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        ticked |= *boxes[i].is_on ? bit_of(boxes[i].id) : 0;
    }
    return ticked | bit_of(scoring_button);
}

static void take_options(DWORD ticked) {
    draw_count = ticked & bit_of(DRAW_ONE_BUTTON) ? 1 : 3;
    for (int id = STANDARD_BUTTON_ID; id <= UNSCORED_BUTTON; id++) {
        if (ticked & bit_of(id)) {
            scoring_button = id;
        }
    }
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        *boxes[i].is_on = (ticked & bit_of(boxes[i].id)) != 0;
    }
}

void load_options(void) {
    DWORD ticked, size = sizeof ticked;
    if (RegGetValueW(HKEY_CURRENT_USER, KEY, L"Options", RRF_RT_REG_DWORD, NULL, &ticked, &size) ==
        ERROR_SUCCESS) {
        take_options(ticked);
    }
}

static DWORD read_dialog(HWND dialog) {
    DWORD ticked = 0;
    for (int id = DRAW_ONE_BUTTON; id <= CUMULATIVE_BOX; id++) {
        ticked |= IsDlgButtonChecked(dialog, id) ? bit_of(id) : 0;
    }
    return ticked;
}

// The dialog ends with the buttons that are ticked, or with 0 if it is cancelled.
static INT_PTR CALLBACK options_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    int id = message == WM_COMMAND ? LOWORD(w) : 0;
    if (message == WM_INITDIALOG) {
        for (id = DRAW_ONE_BUTTON; id <= CUMULATIVE_BOX; id++) {
            CheckDlgButton(dialog, id, (ticked_buttons() & bit_of(id)) != 0);
        }
    } else if (id == DRAW_ONE_BUTTON || id == DRAW_THREE_BUTTON) {
        CheckRadioButton(dialog, DRAW_ONE_BUTTON, DRAW_THREE_BUTTON, id);
    } else if (id >= STANDARD_BUTTON_ID && id <= UNSCORED_BUTTON) {
        CheckRadioButton(dialog, STANDARD_BUTTON_ID, UNSCORED_BUTTON, id);
    } else if (id == IDOK || id == IDCANCEL) {
        EndDialog(dialog, id == IDOK ? (INT_PTR)read_dialog(dialog) : 0);
    } else {
        return FALSE;
    }
    return TRUE;
}

void ask_for_options(void) {
    INT_PTR answer =
        DialogBoxW(NULL, MAKEINTRESOURCEW(OPTIONS_DIALOG), main_window, options_dialog);
    if (answer <= 0 || !game) {
        return;
    }
    DWORD ticked = (DWORD)answer, changed = ticked ^ ticked_buttons();
    take_options(ticked);
    RegSetKeyValueW(HKEY_CURRENT_USER, KEY, L"Options", REG_DWORD, &ticked, sizeof ticked);
    show_status_bar(has_status_bar);
    if (changed & bit_of(DRAW_ONE_BUTTON)) {
        create_game();
    }
    if (changed & ~(bit_of(STATUS_BAR_BOX) | bit_of(OUTLINE_BOX) | bit_of(CUMULATIVE_BOX))) {
        start_new_game(true);
    }
}
