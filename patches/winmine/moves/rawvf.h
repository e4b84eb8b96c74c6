// Reads and writes RAWVF, the text in which Minesweeper programs exchange replays: a header of
// `Name: value` lines, the mines after `Board:`, and the mouse's events after `Events:`.
#ifndef PATCHES_WINMINE_MOVES_RAWVF_H
#define PATCHES_WINMINE_MOVES_RAWVF_H

#include "patches/winmine/moves/recording.h"
#include "patches/winmine/rules/layout.h"

enum { LARGEST_RAWVF = 16 << 20 };

// Converts a file that begins with a byte-order mark in place, and returns its new size. The output
// of a converter is UTF-16 when Windows PowerShell has saved it.
size_t rawvf_to_ascii(uint8_t *bytes, size_t size);

// Takes any bytes. Unless it returns LAYOUT_GOOD, the recording is of no use.
enum layout_fault rawvf_read(struct recording *recording, const uint8_t *bytes, size_t size);

// Calls `write` for each piece of the text.
void rawvf_write(const struct recording *recording, void (*write)(const void *bytes, int size));

#endif
