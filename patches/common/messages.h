// Tells the player, once, that the registry has refused a write. Each game's helper `notice` says
// `needs messages`, and supplies all that is declared here.
#ifndef PATCHES_COMMON_MESSAGES_H
#define PATCHES_COMMON_MESSAGES_H

#include "patches/common/payload.h"

typedef struct {
    const WCHAR *name; // as in the names of its mutexes
    const WCHAR *key;  // under which its patches store things
    int title;         // a WORD_ name
    int refusal;       // likewise: what may be lost, with a %s for the key
} GameIdentity;

extern const GameIdentity this_game;

// False while a button is held, say, when a message box would spoil the move.
bool game_can_be_interrupted(void);

// A message box over the game, with the clock stopped.
int notice_show(const WCHAR *text, const WCHAR *title, UINT style);

#endif
