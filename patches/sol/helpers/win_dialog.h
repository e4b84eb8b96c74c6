// Replaces "Deal Again?" for patches that `needs win-dialog`, and offers them two hooks.
#ifndef PATCHES_SOL_HELPERS_WIN_DIALOG_H
#define PATCHES_SOL_HELPERS_WIN_DIALOG_H

#include "patches/common/payload.h"
#include "patches/sol/rules/records.h"

typedef struct {
    WCHAR places[320]; // a line for each list that the win has entered
    Name name;         // the one to offer
} NewRecord;

// As the dialog opens. If a wrapper writes any places, the dialog shows them and asks for a name.
void GAME_CALL describe_record(NewRecord *record);

// As it closes, if the player has left a name in it.
void GAME_CALL record_named(const Name *name);

#endif
