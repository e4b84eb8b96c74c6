// A board's mines as an .mbf file, and as the text that Copy Board writes.
#ifndef PATCHES_WINMINE_RULES_LAYOUT_H
#define PATCHES_WINMINE_RULES_LAYOUT_H

#include "patches/winmine/deal/deal.h"

#include <stddef.h>

enum layout_fault {
    LAYOUT_GOOD,
    LAYOUT_TOO_LARGE,
    LAYOUT_TOO_SMALL,
    LAYOUT_UNPLAYABLE, // no mine, or nothing else
    LAYOUT_NOT_MBF,
    LAYOUT_NO_TEXT,
    LAYOUT_BROKEN_TEXT,
    LAYOUT_HIDES_MINES,
    LAYOUT_NOT_RAWVF,
    LAYOUT_TOO_LONG // a replay with too many bytes, clicks or seconds
};

// Makes a field of this size with no mine laid yet, if the game can play one.
enum layout_fault layout_begin(struct deal_field *field, int width, int height, int mines);

// Width, height, the count of mines high and low, then x and y from 0 for each mine.
enum { MBF_HEADER = 4, LARGEST_MBF = MBF_HEADER + 2 * DEAL_MAX_WIDTH * DEAL_MAX_HEIGHT };

// Returns the size.
int layout_to_mbf(const struct deal_field *field, uint8_t bytes[LARGEST_MBF]);

// Of a longer file, give the first LARGEST_MBF + 1 bytes.
enum layout_fault layout_from_mbf(struct deal_field *field, const uint8_t *bytes, int size);

// The UTF-16 text ends at a 0 or after `length` units. Spacing, line ends, the `>` of a quoted mail
// and any text around the board do not matter.
enum layout_fault layout_from_text(struct deal_field *field, const uint16_t *text, size_t length);

#endif
