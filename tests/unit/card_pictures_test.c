// Our own deck, and the scaling of a card's picture.
#include "patches/sol/deck/deck.h"
#include "patches/sol/rules/resize.h"
#include "tests/unit/test.h"

#include <string.h>

enum { CARDS = 52, PIXELS = CLASSIC_WIDTH * CLASSIC_HEIGHT, FELT = 0x008000, WHITE = 0xffffff };

static Raster raster;
static Colour faces[CARDS][PIXELS], large[16 * PIXELS];

static void draw_face(Colour *pixels, int factor, int card) {
    raster.picture = (Picture){factor * CLASSIC_WIDTH, factor * CLASSIC_HEIGHT, pixels};
    deck_draw_face(&raster, card, false, FELT);
}

static bool is_red(Colour colour) {
    return (colour >> 16 & 0xff) > (colour & 0xff) + 100;
}

TEST(the_corner_of_a_card_tells_it_from_every_other_and_has_its_colour) {
    enum { CORNER_WIDTH = 14, CORNER_HEIGHT = 28 };
    for (int card = 0; card < CARDS; card++) {
        draw_face(faces[card], 1, card);
        bool has_red = false, is_like[CARDS];
        memset(is_like, true, sizeof is_like);
        for (int i = 0; i < CORNER_WIDTH * CORNER_HEIGHT; i++) {
            int at = i / CORNER_WIDTH * CLASSIC_WIDTH + i % CORNER_WIDTH;
            has_red = has_red || is_red(faces[card][at]);
            for (int other = 0; other < card; other++) {
                is_like[other] = is_like[other] && faces[other][at] == faces[card][at];
            }
        }
        CHECK(!memchr(is_like, true, (size_t)card));
        CHECK_EQ(has_red, card % 4 == 1 || card % 4 == 2);
        CHECK(faces[card][0] & faces[card][PIXELS - 1] & CUT_AWAY);
    }
}

// Whitens the patch of ink that has this pixel. Returns 0 if there is none.
static int erase_patch(int x, int y) {
    enum { WIDTH = 4 * CLASSIC_WIDTH };
    int end = x;
    if (large[y * WIDTH + x] == WHITE) {
        return 0;
    }
    while (large[y * WIDTH + x - 1] != WHITE) {
        x--;
    }
    while (large[y * WIDTH + end] != WHITE) {
        end++;
    }
    for (int i = x; i < end; i++) {
        large[y * WIDTH + i] = WHITE;
    }
    for (int i = x - 1; i <= end; i++) {
        erase_patch(i, y - 1);
        erase_patch(i, y + 1);
    }
    return 1;
}

TEST(a_number_card_has_that_many_pips_and_none_touches_another) {
    enum { MIDDLE_X = 2 * CLASSIC_WIDTH, MIDDLE_Y = 2 * CLASSIC_HEIGHT, ACROSS = 60, DOWN = 140 };
    for (int card = 4; card < 40; card++) {
        draw_face(large, 4, card);
        int pips = 0;
        for (int y = MIDDLE_Y - DOWN; y < MIDDLE_Y + DOWN; y++) {
            for (int x = MIDDLE_X - ACROSS; x < MIDDLE_X + ACROSS; x++) {
                pips += erase_patch(x, y);
            }
        }
        CHECK_EQ(pips, card / 4 + 1);
    }
}

TEST(a_whole_multiple_repeats_each_pixel_and_other_sizes_blend_by_area) {
    Colour two[] = {CUT_AWAY | 0x0000f0, 0xf00000}, wider[4];
    resize_picture((Picture){2, 1, two}, (Picture){4, 1, wider});
    CHECK(wider[0] == two[0] && wider[1] == two[0] && wider[2] == two[1] && wider[3] == two[1]);
    resize_picture((Picture){2, 1, two}, (Picture){1, 3, wider});
    CHECK_EQ(wider[2], 0x780078);
    resize_picture((Picture){1, 2, two}, (Picture){1, 3, wider});
    CHECK(wider[0] == two[0] && wider[1] == 0x780078 && wider[2] == two[1]);
}
