// Numbers that patches remember, as REG_DWORD values under HKCU\Software\patcher. A patch table
// that uses them says `needs settings`.
//
//     int zoom = settings_read(SETTINGS_KEY("winmine"), L"Zoom", 1, 4, 1);
#ifndef PATCHES_COMMON_SETTINGS_H
#define PATCHES_COMMON_SETTINGS_H

#include "patches/common/payload.h"

// The key of one game, from a string literal.
#define SETTINGS_KEY(game) L"Software\\patcher\\" game

// Returns the value, or `fallback` if it is missing, no DWORD, or outside `lowest` to `highest`.
int settings_read(const WCHAR *key, const WCHAR *name, int lowest, int highest, int fallback);

// Stores the value at once, creating the key. If the registry refuses, play goes on without it.
void settings_write(const WCHAR *key, const WCHAR *name, int value);

// The same for a value of any type. Reading returns its size, or -1 if it is missing, has another
// type or does not fit.
int settings_read_value(const WCHAR *key, const WCHAR *name, DWORD type, void *bytes, DWORD room);
void settings_write_value(const WCHAR *key, const WCHAR *name, DWORD type, const void *bytes,
                          DWORD size);

// Set once the registry has refused a write, for a game that tells the player.
extern bool settings_refused;

#endif
