// Keeps our own text and marks legible on the colours that a skin has chosen.
#ifndef PATCHES_COMMON_CONTRAST_H
#define PATCHES_COMMON_CONTRAST_H

#include "patches/common/payload.h"

// From the 0xRRGGBB of a `colour` line.
static inline COLORREF colour_of_table(int value) {
    return RGB(value >> 16 & 0xff, value >> 8 & 0xff, value & 0xff);
}

// Whether white has more contrast with it than black, which is so below 18% of white's luminance.
// A channel gives light by about the square of its value, so that limit is near a grey of 118.
static inline bool colour_is_dark(COLORREF colour) {
    int red = GetRValue(colour), green = GetGValue(colour), blue = GetBValue(colour);
    return 21 * red * red + 72 * green * green + 7 * blue * blue < 100 * 118 * 118;
}

static inline COLORREF ink_on(COLORREF paper) {
    return colour_is_dark(paper) ? RGB(255, 255, 255) : RGB(0, 0, 0);
}

static inline int channel_between(int from, int to, int percent) {
    return from + (to - from) * percent / 100;
}

// The colour that lies `percent` of the way from one to the other.
static inline COLORREF colour_between(COLORREF from, COLORREF to, int percent) {
    return RGB(channel_between(GetRValue(from), GetRValue(to), percent),
               channel_between(GetGValue(from), GetGValue(to), percent),
               channel_between(GetBValue(from), GetBValue(to), percent));
}

#endif
