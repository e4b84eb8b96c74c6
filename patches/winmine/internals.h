// More of Minesweeper than winmine.h declares. It is apart because that header is released, and a
// new name there could clash with one of a mod's.
#ifndef PATCHES_WINMINE_INTERNALS_H
#define PATCHES_WINMINE_INTERNALS_H

#include "patches/winmine/winmine.h"

enum { FACE_NORMAL, FACE_WORRIED, FACE_LOST, FACE_PRESSED = 4 };

// The clock counts only while this is set.
extern BOOL clock_running;

// The game's own Best Times. The clock stops at NO_TIME, which is never a record.
enum { NO_TIME = 999 };
extern int best_times[LEVEL_CUSTOM];

// Their names, each in best_name_size bytes: of UTF-16, or in the oldest builds of the code page.
extern BYTE best_names[];
extern const int best_name_size, best_names_are_wide;

// A site: LineTo, with which the game draws nothing but its bevels. It draws their light edges in
// the mode R2_WHITE.
__typeof__(LineTo) draw_bevel;

// What a wrapper of `step`, `chord` or `mark` goes on to.
typedef void(GAME_CALL *Move)(int x, int y);

// The game's own menu items, which have these ids in every build.
enum {
    MENU_NEW = 510,
    MENU_FIRST_LEVEL = 521,
    MENU_CUSTOM = 524,
    MENU_MARKS = 527,
    MENU_BEST_TIMES = 528,
    MENU_COLOUR = 529
};

// The game ticks its levels only when it changes the level itself.
static inline void tick_level_in_menu(void) {
    for (int i = LEVEL_BEGINNER; i <= LEVEL_CUSTOM; i++) {
        CheckMenuItem(menu_bar, (UINT)(MENU_FIRST_LEVEL + i),
                      i == level ? MF_CHECKED : MF_UNCHECKED);
    }
}

// The game stores its level and best times as it ends, but only if it has changed a setting itself.
// So it is made to flip one, and flip it back.
static inline void have_game_store_settings(void) {
    SendMessageW(main_window, WM_COMMAND, MENU_MARKS, 0);
    SendMessageW(main_window, WM_COMMAND, MENU_MARKS, 0);
}

static inline bool game_has_ended(void) {
    return face == FACE_WON || face == FACE_LOST;
}

static inline bool is_on_field(int x, int y) {
    return x >= 1 && x <= width && y >= 1 && y <= height;
}

// Counts from one tile outside the field, so that the division never rounds a margin into it.
static inline POINT cell_under(int left, int top) {
    return (POINT){(left - FIELD_LEFT + TILE_SIZE) / TILE_SIZE,
                   (top - FIELD_TOP + TILE_SIZE) / TILE_SIZE};
}

// The cell at the position that a mouse message carries.
static inline POINT cell_of_message(LPARAM position) {
    return cell_under((short)LOWORD(position), (short)HIWORD(position));
}

#endif
