// Copies the game's board to and from the forms that plain C works on. It comes with
// `needs recorder`.
#ifndef PATCHES_WINMINE_HELPERS_BOARD_COPY_H
#define PATCHES_WINMINE_HELPERS_BOARD_COPY_H

#include "patches/winmine/moves/position.h"

void read_field(struct deal_field *field);

// Tiles that the mouse holds down are read as raised.
void read_position(struct position *position);

// Starts a new game with these mines. The player's own level stays chosen, for the next one.
void start_field(const struct deal_field *field);

// Makes the game, which has the same mines, be in play at this position.
void play_on_from(const struct position *position);

#endif
