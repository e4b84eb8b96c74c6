// A chord is played when the first of its two buttons comes up, and the second then does nothing.
#include "patches/winmine/moves/mouse.h"

static int release_left(struct mouse *mouse) {
    if (!mouse->left) {
        return NO_MOVE;
    }
    bool is_chord = mouse->right || mouse->shift, is_spent = mouse->has_chorded;
    mouse->left = mouse->shift = false;
    mouse->has_chorded = mouse->right;
    if (is_chord) {
        return MOVE_CHORD;
    }
    return is_spent ? NO_MOVE : MOVE_OPEN;
}

static int press_right(struct mouse *mouse, const struct position *position, int cell) {
    mouse->right = true;
    mouse->shift = false;
    if (mouse->left || !cell || position->cells[cell] & TILE_OPENED) {
        return NO_MOVE;
    }
    mouse->has_marked = true;
    mouse->has_chorded = false;
    int picture = position->cells[cell] & TILE_PICTURE;
    if (picture == TILE_COVERED) {
        return MOVE_FLAG;
    }
    return picture == TILE_FLAG && mouse->has_questions ? MOVE_QUESTION : MOVE_CLEAR;
}

static int release_right(struct mouse *mouse) {
    if (!mouse->right) {
        return NO_MOVE;
    }
    bool is_spent = mouse->has_marked || mouse->has_chorded;
    mouse->right = mouse->shift = mouse->has_marked = false;
    mouse->has_chorded = mouse->left;
    if (mouse->left) {
        return MOVE_CHORD;
    }
    return is_spent ? NO_MOVE : MOVE_IDLE;
}

static int move_of(struct mouse *mouse, enum mouse_event event, const struct position *position,
                   int cell) {
    if (mouse->middle) {
        mouse->middle = event != MIDDLE_UP;
        return mouse->middle ? NO_MOVE : MOVE_CHORD;
    }
    if (event == MIDDLE_DOWN) {
        *mouse = (struct mouse){.has_questions = mouse->has_questions, .middle = true};
    } else if (event == LEFT_DOWN || event == SHIFT_LEFT_DOWN) {
        mouse->left = true;
        mouse->shift = event == SHIFT_LEFT_DOWN;
    } else if (event == LEFT_UP) {
        return release_left(mouse);
    } else if (event == RIGHT_DOWN) {
        return press_right(mouse, position, cell);
    } else if (event == RIGHT_UP) {
        return release_right(mouse);
    }
    return NO_MOVE;
}

int mouse_follow(struct mouse *mouse, enum mouse_event event, const struct position *position,
                 int cell) {
    int kind = move_of(mouse, event, position, cell);
    return cell ? kind : NO_MOVE;
}
