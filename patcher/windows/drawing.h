// Shows a session in the window's controls.
#ifndef PATCHER_WINDOWS_DRAWING_H
#define PATCHER_WINDOWS_DRAWING_H

#include "patcher/session/session.h"
#include "patcher/windows/wide.h"

// Puts the progress bar and Stop in the place of the buttons, and turns all else off.
void draw_searching(HWND window);
// Everything. It includes the next, which includes the last.
void draw_session(HWND window, const Session *session);
// The versions and patches of the game whose tab is on top.
void draw_game(HWND window, const Session *session);
// The ticks, the buttons, and the text below them.
void draw_answer(HWND window, const Session *session);

// The position of the game whose tab is on top.
size_t game_on_top(HWND window);
// The game that Play starts: the one on top if it has just been made, or else any. Or NULL.
const Output *output_to_play(HWND window, const Session *session);

#endif
