// Keeps every game in the registry, as a value of its own. So running copies need no lock, and an
// entry that cannot be read is never written over.
#ifndef PATCHES_WINMINE_FEATURES_HISTORY_STORE_H
#define PATCHES_WINMINE_FEATURES_HISTORY_STORE_H

#include "patches/common/payload.h"
#include "patches/winmine/rules/history.h"

// Stores the entry, and gives the game its numbers. If the registry refuses, the player is told
// once, and play goes on without the entry.
void history_store_add(struct history_game *game);

// Stores a game's entry again.
void history_store_replace(const struct history_game *game);

enum { VALUE_NAME_ROOM = 32 };
void history_value_name(WCHAR name[VALUE_NAME_ROOM], const struct history_game *game);

struct history {
    struct history_game *games; // oldest first
    int count;
    int unread; // how many entries are damaged or newer
};

// The games last until the next call.
struct history history_store_read(void);

void history_store_erase(void);

// Cuts a name that is too long.
void copy_name(WCHAR to[NAME_CAPACITY], const WCHAR *from);

// The name last given, or else the user's.
void read_player_name(WCHAR name[NAME_CAPACITY]);
void write_player_name(const WCHAR *name);

#endif
