// Draws the cards that a mod has put into the patched file. Their ids are those of cards.dll.
#include "patches/sol/helpers/card_art.h"
#include "patches/sol/helpers/own_cards.h"
#include "patches/sol/piles.h"
#include "patches/sol/rules/resize.h"
#include "patches/sol/solver/game.h"

enum { OUTLINE_ID = 53, CROSS_ID = 67, RING_ID = 68 };
enum { BLACK = 0, CLASSIC_FELT = 0x008000, TEN = 9 };

static const WCHAR *bitmap_id(int card, DWORD mode) {
    switch (mode) {
    case DRAW_FACE:
        return MAKEINTRESOURCEW(1 + card % KLONDIKE_SUITS * KLONDIKE_RANKS + card / KLONDIKE_SUITS);
    case DRAW_BACK:
        return MAKEINTRESOURCEW(card);
    case DRAW_CROSS:
        return MAKEINTRESOURCEW(CROSS_ID);
    case DRAW_RING:
        return MAKEINTRESOURCEW(RING_ID);
    default:
        return MAKEINTRESOURCEW(OUTLINE_ID);
    }
}

// The pixels are NULL if it fails. The caller frees them.
static Picture load_picture(CardLook look) {
    HBITMAP bitmap = LoadBitmapW(GetModuleHandleW(NULL), bitmap_id(look.card, look.mode));
    BITMAP facts = {0};
    GetObjectW(bitmap, sizeof facts, &facts);
    Picture picture = new_picture(facts.bmWidth, facts.bmHeight);
    if (picture.pixels && !picture_from_bitmap(picture, bitmap)) {
        picture.pixels = LocalFree(picture.pixels);
    }
    DeleteObject(bitmap);
    return picture;
}

// The table shows through the white of an empty foundation, and the green of an empty stock.
static void let_felt_through(Picture picture, CardLook look) {
    Colour felt = colour_of(look.felt);
    Colour clear = look.mode == DRAW_OUTLINE ? PAPER : CLASSIC_FELT;
    for (int i = 0; i < picture.width * picture.height; i++) {
        if (picture.pixels[i] == clear) {
            picture.pixels[i] = felt;
        }
    }
}

// The classic red ace to ten are in one colour, so cards.dll gives them their black edge itself.
static bool lacks_black_edge(CardLook look) {
    int suit = look.card % KLONDIKE_SUITS, rank = look.card / KLONDIKE_SUITS;
    bool is_red = suit == KLONDIKE_DIAMONDS || suit == KLONDIKE_HEARTS;
    return look.mode == DRAW_FACE && is_red && rank <= TEN;
}

static void draw_black_edge(Picture picture) {
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            int from_side = min(x, picture.width - 1 - x),
                from_end = min(y, picture.height - 1 - y);
            if (from_side == 0 || from_end == 0 || from_side + from_end == 2) {
                picture.pixels[y * picture.width + x] = BLACK;
            }
        }
    }
}

// A picture of any other size than the classic one is put on a blank card of our own deck, and so
// gets its edge and round corners.
static bool put_on_blank_card(Picture art, Picture card, CardLook look) {
    Picture scaled = new_picture(card.width, card.height);
    if (!scaled.pixels) {
        return false;
    }
    resize_picture(art, scaled);
    make_blank_card(card, look);
    for (int i = 0; i < card.width * card.height; i++) {
        if (card.pixels[i] == PAPER) {
            card.pixels[i] = scaled.pixels[i];
        }
    }
    LocalFree(scaled.pixels);
    return true;
}

static bool make_from_bitmap(Picture card, CardLook look) {
    Picture art = load_picture(look);
    if (!art.pixels) {
        return false;
    }
    if (look.mode != DRAW_FACE && look.mode != DRAW_BACK) {
        let_felt_through(art, look);
    }
    bool is_made = true;
    if (art.width == CLASSIC_WIDTH && art.height == CLASSIC_HEIGHT) {
        if (lacks_black_edge(look)) {
            draw_black_edge(art);
        }
        resize_classic_card(art, card, colour_of(look.felt));
    } else {
        is_made = put_on_blank_card(art, card, look);
    }
    LocalFree(art.pixels);
    return is_made;
}

WRAPPER_FOR(choose_art, Art, choose_bitmap, (int card, DWORD mode)) {
    if (FindResourceW(NULL, bitmap_id(card, mode), RT_BITMAP)) {
        return make_from_bitmap;
    }
    return next_choose_bitmap(card, mode);
}

// NT 3.1 would take the size of its cards from the picture of the empty foundation.
WRAPPER_FOR(load_cards, BOOL, keep_classic_size, (int *width, int *height)) {
    BOOL is_loaded = next_keep_classic_size(width, height);
    *width = CLASSIC_WIDTH;
    *height = CLASSIC_HEIGHT;
    return is_loaded;
}
