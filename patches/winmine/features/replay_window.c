// Lays out the dialog that has the replay's picture above its texts and buttons.
#include "patches/winmine/features/replay_window.h"

#include "patches/common/dialog.h"
#include "patches/common/screen.h"
#include "patches/winmine/features/replay_controls.h"
#include "patches/winmine/features/replay_picture.h"
#include "patches/winmine/features/replay_text.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/helpers/sprites.h"
#include "patches/winmine/word_names.h"

enum { PICTURE_MARGIN = 10 };
enum { BUTTON_HEIGHT = 14, BUTTON_PADDING = 12, LIST_WIDTH = 40, LIST_HEIGHT = 100 };

static const struct playback *playback;

// At the game's own zoom, or as near to it as the screen allows.
static SIZE size_for_picture(RECT frame) {
    RECT area = screen_work_area(frame);
    SIZE own = replay_picture_size(playback);
    int across = (area.right - area.left - 4 * PICTURE_MARGIN) / own.cx;
    int down = (area.bottom - area.top - (frame.bottom - frame.top) - PICTURE_MARGIN) / own.cy;
    int factor = max(1, min(zoom_factor, min(across, down)));
    return (SIZE){own.cx * factor, own.cy * factor};
}

static void move_controls(HWND dialog, int across, int down) {
    for (HWND control = GetWindow(dialog, GW_CHILD); control;
         control = GetWindow(control, GW_HWNDNEXT)) {
        RECT box;
        GetWindowRect(control, &box);
        POINT corner = {box.left, box.top};
        ScreenToClient(dialog, &corner);
        SetWindowPos(control, NULL, corner.x + across, corner.y + down, 0, 0,
                     SWP_NOSIZE | SWP_NOZORDER);
    }
}

// A dialog is laid out in units of its font, but the picture needs exact pixels.
static void add_picture(HWND dialog) {
    WNDCLASSW class = {.lpfnWndProc = replay_picture_proc,
                       .hInstance = GetModuleHandleW(NULL),
                       .hCursor = LoadCursorW(NULL, IDC_ARROW),
                       .lpszClassName = L"PatcherReplay"};
    RegisterClassW(&class);
    RECT frame, client;
    GetWindowRect(dialog, &frame);
    GetClientRect(dialog, &client);
    SIZE size = size_for_picture(frame);
    int wider = max(0, size.cx + 2 * PICTURE_MARGIN - client.right);
    int taller = size.cy + PICTURE_MARGIN;
    move_controls(dialog, wider / 2, taller);
    SetWindowPos(dialog, NULL, 0, 0, frame.right - frame.left + wider,
                 frame.bottom - frame.top + taller, SWP_NOMOVE | SWP_NOZORDER);
    CreateWindowW(class.lpszClassName, L"", WS_CHILD | WS_VISIBLE | WS_TABSTOP,
                  (client.right + wider - size.cx) / 2, PICTURE_MARGIN, size.cx, size.cy, dialog,
                  (HMENU)PICTURE, class.hInstance, NULL);
}

static INT_PTR CALLBACK replay_dialog(HWND dialog, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        add_picture(dialog);
        dialog_centre(dialog);
        replay_start(dialog);
    } else if (message == WM_TIMER) {
        replay_tick();
    } else if (message == WM_COMMAND) {
        replay_obey_control(LOWORD(w), HIWORD(w));
    }
    return message == WM_COMMAND;
}

// Returns where the next one goes.
static int add_button(int id, const WCHAR *text, int x, int text_width) {
    Box box = {x, DIALOG_MARGIN, text_width + BUTTON_PADDING, BUTTON_HEIGHT};
    dialog_add((Control){BUTTON, id, box, 0, text});
    return x + box.width + DIALOG_GAP / 2;
}

static void add_transport(void) {
    const WCHAR *mistake = word(WORD_NEXT_MISTAKE);
    int narrow = dialog_text_width(L"|<");
    Column play = {0};
    dialog_widen(&play, word(WORD_PLAY));
    dialog_widen(&play, word(WORD_HALT));
    int x = add_button(TO_START, L"|<", DIALOG_MARGIN, narrow);
    x = add_button(BACK, L"<", x, narrow);
    x = add_button(PLAY, word(WORD_PLAY), x, play.width);
    x = add_button(FORWARD, L">", x, narrow);
    x = add_button(TO_END, L">|", x, narrow) + DIALOG_GAP;
    Box list = {x, DIALOG_MARGIN + 1, LIST_WIDTH, LIST_HEIGHT};
    dialog_add((Control){DROP_LIST, SPEED_LIST, list, 0, L""});
    add_button(NEXT_MISTAKE, mistake, x + LIST_WIDTH + DIALOG_MARGIN, dialog_text_width(mistake));
}

void show_replay(HWND owner, const struct recording *recording) {
    Button buttons[] = {{IDOK, word(WORD_OK)}, {SAVE, word(WORD_SAVE_THIS)}};
    playback = replay_load(recording);
    learn_sprites();
    dialog_begin(word(WORD_REPLAY_TITLE));
    add_transport();
    Column line = {.x = DIALOG_MARGIN, .width = replay_lines_width()};
    for (int i = 0; i < REPLAY_LINES; i++) {
        dialog_add_cell(&line, FIRST_LINE + i, dialog_bottom() + (i ? 1 : DIALOG_GAP), L"");
    }
    Box keys = {DIALOG_MARGIN, dialog_bottom() + DIALOG_GAP, 0, 0};
    dialog_add((Control){LABEL, NO_ID, keys, 0, word(WORD_REPLAY_KEYS)});
    dialog_add_buttons(buttons, COUNT_OF(buttons));
    dialog_run(owner, replay_dialog);
    measure_replay(NULL, NULL, 0);
}
