// The pixels of one card.
#ifndef PATCHES_SOL_DECK_PICTURE_H
#define PATCHES_SOL_DECK_PICTURE_H

#include <stdint.h>

// The size of the original's cards, and the widest that we make.
enum { CLASSIC_WIDTH = 71, CLASSIC_HEIGHT = 96, WIDEST_CARD = 1420 };

// A colour is 0xRRGGBB. A pixel that is CUT_AWAY lies outside a rounded corner.
typedef uint32_t Colour;
enum { CUT_AWAY = 0x1000000 };

enum { PAPER = 0xffffff, CARD_EDGE = 0x303030 };

typedef struct {
    int width, height;
    Colour *pixels; // row by row, from the top
} Picture;

#endif
