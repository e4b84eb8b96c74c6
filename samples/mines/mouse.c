// Turns mouse gestures into moves. Its calls of step, chord and mark are the sites that patches
// wrap.
#include "samples/mines/mines.h"

static bool is_on_face(POINT point) {
    RECT button = face_button();
    return PtInRect(&button, point);
}

void mouse_moved(POINT point) {
    if (button_held) {
        POINT cell = cell_under(point.x, point.y);
        track_pointer(cell.x, cell.y);
    }
}

// The face is a button, which keeps the mouse to itself until it is let go.
static void hold_face(void) {
    MSG message = {0};
    bool is_pressed = true;
    SetCapture(main_window);
    draw_face(FACE_PRESSED);
    while (message.message != WM_LBUTTONUP && GetCapture() == main_window) {
        if (PeekMessageW(&message, main_window, WM_MOUSEFIRST, WM_MOUSELAST, PM_REMOVE)) {
            ScreenToClient(main_window, &message.pt);
            is_pressed = is_on_face(message.pt);
            draw_face(is_pressed ? FACE_PRESSED : face);
        } else {
            Sleep(1);
        }
    }
    ReleaseCapture();
    if (is_pressed && message.message == WM_LBUTTONUP) {
        new_game();
    }
    draw_face(face);
}

void mouse_down(UINT message, WPARAM keys, POINT point) {
    if (button_held) {
        widen_press();
        PostMessageW(main_window, WM_MOUSEMOVE, keys, MAKELPARAM(point.x, point.y));
    } else if (message == WM_LBUTTONDOWN && is_on_face(point)) {
        hold_face();
    } else if (!game_is_in_play()) {
        return;
    } else if (message == WM_RBUTTONDOWN && !(keys & MK_LBUTTON)) {
        POINT cell = cell_under(point.x, point.y);
        mark(cell.x, cell.y);
    } else {
        SetCapture(main_window);
        begin_press(keys & (MK_MBUTTON | MK_RBUTTON | MK_SHIFT) || message != WM_LBUTTONDOWN);
        draw_face(FACE_WORRIED);
        mouse_moved(point);
    }
}

static void play(POINT cell, bool is_chord) {
    if (!is_on_field(cell.x, cell.y)) {
        return;
    }
    if (!clock_running) {
        start_clock();
    }
    if (is_chord) {
        chord(cell.x, cell.y);
    } else if (!cell_is_opened(cell.x, cell.y) && !cell_is_flagged(cell.x, cell.y)) {
        step(cell.x, cell.y);
    }
}

void mouse_up(void) {
    bool plays = button_held, is_chord;
    POINT cell = end_press(&is_chord);
    ReleaseCapture();
    if (plays) {
        play(cell, is_chord);
    }
    draw_face(face);
}

void mouse_lost(void) {
    if (button_held) {
        cancel_press();
    }
    button_held = FALSE;
    draw_face(face);
}
