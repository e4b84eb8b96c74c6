// A card is copied in bands of rows, which get narrower towards its corners.
#include "patches/sol/helpers/card_cache.h"

#include <string.h>

// There is room for the faces, the marks of empty piles, and the twelve backs.
enum { MOST_CARDS = 72, CORNER_ROWS = WIDEST_CARD / 16 };

typedef struct {
    CardLook look;
    HBITMAP bitmap;
    uint8_t insets[CORNER_ROWS]; // how many pixels are cut away at each end of the outermost rows
} CachedCard;

static CachedCard cache[MOST_CARDS];
static int count;

Picture new_picture(int width, int height) {
    size_t size = (size_t)width * (size_t)height * sizeof(Colour);
    return (Picture){width, height, LocalAlloc(LMEM_FIXED, size)};
}

static BITMAPINFO format_of(Picture picture) {
    return (BITMAPINFO){.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                      .biWidth = picture.width,
                                      .biHeight = -picture.height, // from the top down
                                      .biPlanes = 1,
                                      .biBitCount = 32}};
}

bool picture_from_bitmap(Picture picture, HBITMAP bitmap) {
    BITMAPINFO format = format_of(picture);
    HDC screen = GetDC(NULL);
    int rows =
        GetDIBits(screen, bitmap, 0, (UINT)picture.height, picture.pixels, &format, DIB_RGB_COLORS);
    ReleaseDC(NULL, screen);
    for (int i = 0; i < picture.width * picture.height; i++) {
        picture.pixels[i] &= 0xffffff; // GDI leaves anything in the fourth byte
    }
    return rows != 0;
}

static HBITMAP bitmap_from_picture(Picture picture) {
    BITMAPINFO format = format_of(picture);
    HDC screen = GetDC(NULL);
    HBITMAP bitmap = CreateDIBitmap(screen, &format.bmiHeader, CBM_INIT, picture.pixels, &format,
                                    DIB_RGB_COLORS);
    ReleaseDC(NULL, screen);
    return bitmap;
}

static void measure_corner(CachedCard *card, Picture picture) {
    for (int row = 0; row < CORNER_ROWS && row < picture.height / 2; row++) {
        while (picture.pixels[row * picture.width + card->insets[row]] & CUT_AWAY) {
            card->insets[row]++;
        }
    }
}

void card_cache_empty(void) {
    for (; count > 0; count--) {
        DeleteObject(cache[count - 1].bitmap);
    }
}

static const CachedCard *add_card(CardLook look, MakePicture *make) {
    if (count == MOST_CARDS || cache[0].look.width != look.width) {
        card_cache_empty();
    }
    Picture picture = new_picture(look.width, look.height);
    CachedCard *card = &cache[count];
    *card = (CachedCard){.look = look};
    if (picture.pixels && make(picture, look)) {
        measure_corner(card, picture);
        card->bitmap = bitmap_from_picture(picture);
    }
    LocalFree(picture.pixels);
    if (!card->bitmap) {
        return NULL;
    }
    count++;
    return card;
}

static const CachedCard *find_card(CardLook look, MakePicture *make) {
    for (int i = 0; i < count; i++) {
        if (memcmp(&cache[i].look, &look, sizeof look) == 0) {
            return &cache[i];
        }
    }
    return add_card(look, make);
}

static int inset_of_row(const CachedCard *card, int row) {
    int from_edge = min(row, card->look.height - 1 - row);
    return from_edge < CORNER_ROWS ? card->insets[from_edge] : 0;
}

bool card_cache_draw(HDC dc, POINT at, CardLook look, MakePicture *make) {
    const CachedCard *card = look.width <= WIDEST_CARD ? find_card(look, make) : NULL;
    if (!card) {
        return false;
    }
    HDC source = CreateCompatibleDC(dc);
    SelectObject(source, card->bitmap);
    int top = 0;
    for (int row = 1; row <= look.height; row++) {
        int inset = inset_of_row(card, top);
        if (row == look.height || inset_of_row(card, row) != inset) {
            BitBlt(dc, at.x + inset, at.y + top, look.width - 2 * inset, row - top, source, inset,
                   top, SRCCOPY);
            top = row;
        }
    }
    DeleteDC(source);
    return true;
}
