// Makes .bmp and .ico files to order.
#ifndef TESTS_SUPPORT_PICTURES_H
#define TESTS_SUPPORT_PICTURES_H

#include "tests/support/forge.h"

typedef struct {
    uint32_t header; // Its size: 12, 40 or more.
    uint32_t depth;
    uint32_t colours; // How many the picture uses, and how many its palette has.
    int width;
    bool is_top_down;
    bool has_masks;
    uint32_t gap; // Before the rows.
} Picture;

enum { PICTURE_HEIGHT = 6 };

// As 0xRRGGBB, with `y` from the bottom. The first eight colours fit in 16 bits.
uint32_t picture_colour(Picture picture, int x, int y);
Forged paint_bmp(Context *context, Picture picture);
// Its images are 40-byte headers whose last byte is `mark`.
Forged paint_ico(Context *context, size_t images, uint8_t mark);

#endif
