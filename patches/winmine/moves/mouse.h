// Turns the presses and releases of mouse buttons into moves, by the rules of tournament programs.
#ifndef PATCHES_WINMINE_MOVES_MOUSE_H
#define PATCHES_WINMINE_MOVES_MOUSE_H

#include "patches/winmine/moves/position.h"

enum mouse_event {
    LEFT_DOWN,
    LEFT_UP,
    RIGHT_DOWN,
    RIGHT_UP,
    MIDDLE_DOWN,
    MIDDLE_UP,
    SHIFT_LEFT_DOWN,
    MOUSE_EVENT_COUNT
};

// Starts as zero, but for `has_questions`.
struct mouse {
    bool has_questions; // a right click makes a flag into a question mark
    bool left, right, middle, shift;
    bool has_marked;  // the right button's press was a click already
    bool has_chorded; // the button that is still down was part of a chord
};

enum { NO_MOVE = -1 };

// `cell` is 0 for a place off the field. Returns a move_kind for an event that counts as a click.
int mouse_follow(struct mouse *mouse, enum mouse_event event, const struct position *position,
                 int cell);

#endif
