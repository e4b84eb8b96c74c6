// Turns mouse gestures into moves. Its calls of step, chord and mark are the sites that patches
// wrap.
#include "samples/mines/mines.h"

static bool face_held;

static bool is_on_face(POINT point) {
    RECT button = face_button();
    return PtInRect(&button, point);
}

// Counts from one tile outside the field, so that the division never rounds a margin into it.
static POINT cell_under(POINT point) {
    return (POINT){(point.x - FIELD_LEFT + TILE_SIZE) / TILE_SIZE,
                   (point.y - FIELD_TOP + TILE_SIZE) / TILE_SIZE};
}

void mouse_moved(POINT point) {
    if (face_held) {
        draw_face(is_on_face(point) ? FACE_PRESSED : face);
    } else if (button_held) {
        POINT cell = cell_under(point);
        track_pointer(cell.x, cell.y);
    }
}

void mouse_down(UINT message, WPARAM keys, POINT point) {
    if (button_held) {
        widen_press();
    } else if (message == WM_LBUTTONDOWN && is_on_face(point)) {
        face_held = true;
        SetCapture(main_window);
    } else if (face_held || !game_is_in_play()) {
        return;
    } else if (message == WM_RBUTTONDOWN && !(keys & MK_LBUTTON)) {
        POINT cell = cell_under(point);
        mark(cell.x, cell.y);
    } else {
        SetCapture(main_window);
        begin_press(keys & (MK_MBUTTON | MK_RBUTTON | MK_SHIFT) || message != WM_LBUTTONDOWN);
        draw_face(FACE_WORRIED);
    }
    mouse_moved(point);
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

void mouse_up(POINT point) {
    bool restarts = face_held && is_on_face(point), plays = button_held, is_chord;
    POINT cell = end_press(&is_chord);
    face_held = false;
    ReleaseCapture();
    if (restarts) {
        new_game();
    } else if (plays) {
        play(cell, is_chord);
    }
    draw_face(face);
}

void mouse_lost(void) {
    if (button_held) {
        cancel_press();
    }
    button_held = face_held = false;
    draw_face(face);
}
