// What a mod of Solitaire can do in the game and tell the player. The patch says `needs mod`. These
// work whichever other patches are in.
#ifndef PATCHES_SOL_MOD_H
#define PATCHES_SOL_MOD_H

#include "patches/sol/sol.h"

// Lists the game in progress among those that were played with help, as a hint does. Call it before
// you give the help, since the move that wins also sets the record. The next game counts again.
void mark_as_helped(void);

// Shows one line in the status bar, until the next move or the next game. It takes the place of an
// earlier message, and NULL or an empty text clears that. The first 127 characters are copied.
void show_message(const WCHAR *text);

// A move takes the top `count` cards from one pile to another, which are numbered as in sol.h.
// From STOCK to WASTE is a draw, and from WASTE to STOCK turns the waste over; the game then
// decides the count. From a column to itself turns its top card face up.

// Makes the move as the player would, with the same score and undo. Returns false, and changes
// nothing, if the rules do not allow it. The move that wins returns only after the celebration.
bool make_move(int from, int to, int count);

// A hook, which runs after every move, whoever made it. Undo and redo are not moves. Do not call
// make_move from here: post yourself a message.
void GAME_CALL move_made(int from, int to, int count);

#endif
