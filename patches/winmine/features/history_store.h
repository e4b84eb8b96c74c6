// Keeps every game in the registry, as a value of its own. So running copies need no lock, and an
// entry that cannot be read is never written over.
#ifndef PATCHES_WINMINE_FEATURES_HISTORY_STORE_H
#define PATCHES_WINMINE_FEATURES_HISTORY_STORE_H

#include "patches/common/payload.h"
#include "patches/winmine/rules/history.h"

// If the registry refuses, play goes on without the entry.
void store_add(const struct history_entry *entry);
void store_replace_last_added(const struct history_entry *entry);

// Visits the games, oldest first. Returns how many entries could not be read.
int store_visit(void (*visit)(const struct history_entry *entry));

void store_erase(void);

// Cuts a name that is too long.
void copy_name(WCHAR to[NAME_CAPACITY], const WCHAR *from);

// The name last given, or else the user's.
void read_player_name(WCHAR name[NAME_CAPACITY]);
void write_player_name(const WCHAR *name);

#endif
