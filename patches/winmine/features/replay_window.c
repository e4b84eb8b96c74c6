// A dialog with the replay's picture above its texts and buttons. The picture keeps the keyboard.
#include "patches/winmine/features/replay_window.h"

#include "patches/common/dialog.h"
#include "patches/common/format.h"
#include "patches/common/screen.h"
#include "patches/winmine/features/replay_files.h"
#include "patches/winmine/features/replay_picture.h"
#include "patches/winmine/features/replay_text.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/helpers/sprites.h"
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

enum { PICTURE = 100, TO_START, BACK, PLAY, FORWARD, TO_END, SPEED_LIST, NEXT_MISTAKE, SAVE };
enum { FIRST_LINE = 120 };
enum { TIMER = 1, TIMER_PERIOD = 30, PICTURE_MARGIN = 10 };
enum { BUTTON_HEIGHT = 14, BUTTON_PADDING = 12, LIST_WIDTH = 40, LIST_HEIGHT = 100 };

// In hundredths.
static const int speeds[] = {25, 50, 100, 200, 400, 800};
enum { USUAL_SPEED = 2 };

static struct judgement judgements[MOST_MOVES];
static struct playback playback;
static WCHAR shown_lines[REPLAY_LINES][REPLAY_LINE_ROOM];
static HWND dialog, picture;
static bool is_playing;
static int speed = USUAL_SPEED;
static double last_tick, exact_time;

// Playing.

static void show_moment(void) {
    WCHAR lines[REPLAY_LINES][REPLAY_LINE_ROOM] = {{0}};
    write_replay_lines(lines, &playback);
    for (int i = 0; i < REPLAY_LINES; i++) {
        if (__builtin_memcmp(lines[i], shown_lines[i], sizeof *lines) != 0) {
            SetDlgItemTextW(dialog, FIRST_LINE + i, lines[i]);
        }
    }
    __builtin_memcpy(shown_lines, lines, sizeof lines);
    InvalidateRect(picture, NULL, FALSE);
}

static void set_playing(bool plays) {
    is_playing = plays;
    last_tick = milliseconds_now();
    exact_time = playback.milliseconds;
    SetDlgItemTextW(dialog, PLAY, word(plays ? WORD_HALT : WORD_PLAY));
    if (plays) {
        SetTimer(dialog, TIMER, TIMER_PERIOD, NULL);
    } else {
        KillTimer(dialog, TIMER);
    }
}

static void tick(void) {
    double now = milliseconds_now();
    exact_time += (now - last_tick) * speeds[speed] / 100;
    last_tick = now;
    playback_seek_time(&playback, exact_time);
    if (playback_has_ended(&playback)) {
        set_playing(false);
    }
    show_moment();
}

static void stop_at(int played) {
    playback_seek(&playback, played);
    set_playing(false);
    show_moment();
}

static void play_or_pause(void) {
    if (!is_playing && playback_has_ended(&playback)) {
        stop_at(0);
    }
    set_playing(!is_playing);
}

static void set_speed(int index) {
    speed = max(0, min(index, COUNT_OF(speeds) - 1));
    SendDlgItemMessageW(dialog, SPEED_LIST, CB_SETCURSEL, (WPARAM)speed, 0);
}

static void obey(int button) {
    if (button == TO_START) {
        stop_at(0);
    } else if (button == BACK) {
        stop_at(playback.played - 1);
    } else if (button == PLAY) {
        play_or_pause();
    } else if (button == FORWARD) {
        stop_at(playback.played + 1);
    } else if (button == TO_END) {
        stop_at(playback.recording->count);
    } else if (button == NEXT_MISTAKE && playback_next_mistake(&playback)) {
        stop_at(playback_next_mistake(&playback));
    } else if (button == SAVE) {
        set_playing(false);
        save_replay_file(dialog, playback.recording);
    }
}

// The picture.

static void obey_key(int key) {
    static const struct {
        int key, button;
    } keys[] = {{VK_HOME, TO_START}, {VK_LEFT, BACK},  {VK_SPACE, PLAY},
                {VK_RIGHT, FORWARD}, {VK_END, TO_END}, {VK_NEXT, NEXT_MISTAKE}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].key == key) {
            obey(keys[i].button);
        }
    }
    if (key == VK_UP || key == VK_DOWN) {
        set_speed(key == VK_UP ? speed + 1 : speed - 1);
    }
}

// Only the bar, which is below the field, takes the mouse.
static void seek_by_mouse(SIZE size, LPARAM position) {
    int factor = size.cx / replay_picture_size(&playback).cx;
    if ((short)HIWORD(position) >= playback.position.height * TILE_SIZE * factor) {
        double share = (double)(short)LOWORD(position) / (size.cx - 1);
        playback_seek_time(&playback, share * playback.recording->milliseconds);
        set_playing(is_playing);
        show_moment();
    }
}

static LRESULT CALLBACK picture_proc(HWND window, UINT message, WPARAM w, LPARAM l) {
    RECT client;
    GetClientRect(window, &client);
    SIZE size = {client.right, client.bottom};
    if (message == WM_PAINT) {
        PAINTSTRUCT painting;
        draw_replay(BeginPaint(window, &painting), size, &playback);
        EndPaint(window, &painting);
    } else if (message == WM_GETDLGCODE) {
        return DLGC_WANTARROWS;
    } else if (message == WM_KEYDOWN) {
        obey_key((int)w);
    } else if (message == WM_LBUTTONDOWN || (message == WM_MOUSEMOVE && w & MK_LBUTTON)) {
        SetFocus(window);
        seek_by_mouse(size, l);
    } else {
        return DefWindowProcW(window, message, w, l);
    }
    return 0;
}

// At the game's own zoom, or as near to it as the screen allows.
static SIZE size_for_picture(RECT frame) {
    RECT area = screen_work_area(frame);
    SIZE own = replay_picture_size(&playback);
    int across = (area.right - area.left - 4 * PICTURE_MARGIN) / own.cx;
    int down = (area.bottom - area.top - (frame.bottom - frame.top) - PICTURE_MARGIN) / own.cy;
    int factor = max(1, min(zoom_factor, min(across, down)));
    return (SIZE){own.cx * factor, own.cy * factor};
}

static void move_controls(int across, int down) {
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
static void add_picture(void) {
    WNDCLASSW class = {.lpfnWndProc = picture_proc,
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
    move_controls(wider / 2, taller);
    SetWindowPos(dialog, NULL, 0, 0, frame.right - frame.left + wider,
                 frame.bottom - frame.top + taller, SWP_NOMOVE | SWP_NOZORDER);
    picture = CreateWindowW(class.lpszClassName, L"", WS_CHILD | WS_VISIBLE | WS_TABSTOP,
                            (client.right + wider - size.cx) / 2, PICTURE_MARGIN, size.cx, size.cy,
                            dialog, (HMENU)PICTURE, class.hInstance, NULL);
}

// The dialog.

static void start(void) {
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        WCHAR text[16];
        if (speeds[i] < 100) {
            FORMAT(text, L"1/%dx", 100 / speeds[i]);
        } else {
            FORMAT(text, L"%dx", speeds[i] / 100);
        }
        SendDlgItemMessageW(dialog, SPEED_LIST, CB_ADDSTRING, 0, (LPARAM)text);
    }
    set_speed(speed);
    EnableWindow(GetDlgItem(dialog, NEXT_MISTAKE), playback_next_mistake(&playback) > 0);
    add_picture();
    dialog_centre(dialog);
    SetFocus(picture);
    __builtin_memset(shown_lines, 0, sizeof shown_lines);
    set_playing(true);
    show_moment();
}

static void obey_control(int control, int notice) {
    if (control == IDOK || control == IDCANCEL) {
        set_playing(false);
        EndDialog(dialog, control);
    } else if (control != SPEED_LIST) {
        obey(control);
        SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)picture, TRUE);
    } else if (notice == CBN_SELCHANGE) {
        set_speed((int)SendDlgItemMessageW(dialog, SPEED_LIST, CB_GETCURSEL, 0, 0));
    } else if (notice == CBN_CLOSEUP) {
        PostMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)picture, TRUE);
    }
}

static INT_PTR CALLBACK replay_dialog(HWND window, UINT message, WPARAM w, LPARAM l) {
    (void)l;
    if (message == WM_INITDIALOG) {
        dialog = window;
        start();
    } else if (message == WM_TIMER && is_playing) {
        tick();
    } else if (message == WM_COMMAND) {
        obey_control(LOWORD(w), HIWORD(w));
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
    judge_moves(recording, judgements);
    playback_begin(&playback, recording, judgements);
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
