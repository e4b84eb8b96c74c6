// Plays a replay, and obeys the buttons, keys and mouse of its window. The picture keeps the
// keyboard, so that the keys work whichever button was pressed last.
#include "patches/winmine/features/replay_controls.h"

#include "patches/common/format.h"
#include "patches/winmine/features/replay_files.h"
#include "patches/winmine/features/replay_picture.h"
#include "patches/winmine/features/replay_text.h"
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

enum { TIMER = 1, TIMER_PERIOD = 30 };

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

void replay_tick(void) {
    if (!is_playing) {
        return;
    }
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

LRESULT CALLBACK replay_picture_proc(HWND window, UINT message, WPARAM w, LPARAM l) {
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

// The dialog.

const struct playback *replay_load(const struct recording *recording) {
    judge_moves(recording, judgements);
    playback_begin(&playback, recording, judgements);
    return &playback;
}

void replay_start(HWND window) {
    dialog = window;
    picture = GetDlgItem(dialog, PICTURE);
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
    SetFocus(picture);
    __builtin_memset(shown_lines, 0, sizeof shown_lines);
    set_playing(true);
    show_moment();
}

void replay_obey_control(int control, int notice) {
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
