// Keeps each card as a bitmap, so that its picture is made once for each size. A patch table that
// uses this says `needs card-cache`.
#ifndef PATCHES_SOL_HELPERS_CARD_CACHE_H
#define PATCHES_SOL_HELPERS_CARD_CACHE_H

#include "patches/common/payload.h"
#include "patches/sol/deck/picture.h"

// All that a card's picture depends on, as draw_card is given it.
typedef struct {
    int width, height, card;
    DWORD mode;
    COLORREF felt;
} CardLook;

static inline Colour colour_of(COLORREF colour) {
    return (Colour)(GetRValue(colour) << 16 | GetGValue(colour) << 8 | GetBValue(colour));
}

// Fills the picture, which has the size of `look`. Returns false if it cannot.
typedef bool MakePicture(Picture picture, CardLook look);

// Draws a card, and leaves what lies outside its rounded corners as it is. `make` is called if the
// card is not in the cache.
bool card_cache_draw(HDC dc, POINT at, CardLook look, MakePicture *make);

void card_cache_empty(void);

// Its pixels are not set, and are NULL if there is no memory for them. LocalFree frees them.
Picture new_picture(int width, int height);

// Copies a bitmap of the picture's size into it. The bitmap must not be selected into a DC.
bool picture_from_bitmap(Picture picture, HBITMAP bitmap);

#endif
