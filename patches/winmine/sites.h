// The sites of Minesweeper that winmine.h does not declare, for WRAPPER_FOR.
#ifndef PATCHES_WINMINE_SITES_H
#define PATCHES_WINMINE_SITES_H

#include "patches/common/sites.h"
#include "patches/winmine/winmine.h"

// At the start. The game has loaded its menu, and has no window yet.
void GAME_CALL load_settings(void);

// Draws everything.
void GAME_CALL paint(HDC dc);

// These are Win32 functions, but only where the game uses them for its main window.
__typeof__(BitBlt) draw_tile;
__typeof__(GetDC) get_dc;
__typeof__(ReleaseDC) release_dc;
__typeof__(MoveWindow) move_window;
__typeof__(PeekMessageW) peek_message; // while the face is pressed
__typeof__(PostMessageW) post_message; // the mouse move with which a press becomes a chord

#endif
