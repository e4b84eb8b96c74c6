// Keeps recordings in the registry, each as a value of its own, so running copies need no lock.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_STORE_H
#define PATCHES_WINMINE_FEATURES_REPLAY_STORE_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/recording.h"

// If the registry refuses, the player is told once.
void replay_store_write(const WCHAR *name, struct recording *recording);

// Returns false if there is none, or it is damaged or newer.
bool replay_store_read(const WCHAR *name, struct recording *recording);

void replay_store_delete(const WCHAR *name);
void replay_store_erase(void);

#endif
