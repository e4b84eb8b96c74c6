// The sample game's state and moves. They have the names and meanings that payloads expect, and
// are reached in the same ways as in the classic game, which is why every patch applies unchanged.
#ifndef SAMPLES_MINES_MINES_H
#define SAMPLES_MINES_MINES_H

#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"

enum { STATUS_OVER = 0x10 };
enum { MAX_SECONDS = 999 };

// rules.c

extern int cells_to_open;

void seed_boards(uint32_t seed);

// Starts a press of one cell or, for a chord, of nine. track_pointer then moves it about.
void begin_press(bool is_chord);

// Turns the press into a chord, if it is not one yet.
void widen_press(void);

// Ends the press, and returns its cell. *is_chord says which move it asks for.
POINT end_press(bool *is_chord);

// settings.c

enum { MIN_SIDE = 9, MAX_WIDTH = 30, MAX_HEIGHT = 24, MIN_MINES = 10 };

extern BOOL marks_on; // whether a right click on a flag gives a question mark

void choose_level(int new_level);

// Chooses the nearest custom size that can be played.
void choose_custom(int new_width, int new_height, int new_mines);

void save_settings(void);

// draw.c

#define BACKGROUND RGB(206, 216, 230)

SIZE client_size(void);
RECT face_button(void);
void draw_cell(int x, int y);
void draw_face(int look);
void draw_figures(void); // the counter and the clock

// dialogs.c

void show_best_times(void);

// Returns whether the player chose a size.
bool ask_for_custom_size(void);

void show_about(void);

// mouse.c

void mouse_down(UINT message, WPARAM keys, POINT point);
void mouse_moved(POINT point);
void mouse_up(void);

// Gives up the press, when another window takes the mouse.
void mouse_lost(void);

// window.c

void start_clock(void);

#endif
