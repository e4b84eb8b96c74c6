// Lengths are counted in parts so small that the pixels of both pictures are whole numbers of them:
// an old pixel is as many parts wide as there are new ones across, and the other way round.
#include "patches/sol/rules/resize.h"

typedef struct {
    uint32_t red, green, blue, cut_away;
} Sums;

// How many parts an old pixel shares with a new one, along one side.
static uint32_t overlap(int old_index, int old_count, int new_index, int new_count) {
    int old_start = old_index * new_count, new_start = new_index * old_count;
    int start = old_start > new_start ? old_start : new_start;
    int old_end = old_start + new_count, new_end = new_start + old_count;
    return (uint32_t)((old_end < new_end ? old_end : new_end) - start);
}

static Colour mean_at(Picture from, Picture to, int x, int y) {
    Sums sums = {0};
    for (int row = y * from.height / to.height; row * to.height < (y + 1) * from.height; row++) {
        uint32_t height = overlap(row, from.height, y, to.height);
        int column = x * from.width / to.width;
        for (; column * to.width < (x + 1) * from.width; column++) {
            uint32_t area = height * overlap(column, from.width, x, to.width);
            Colour colour = from.pixels[row * from.width + column];
            sums.red += area * (colour >> 16 & 0xff);
            sums.green += area * (colour >> 8 & 0xff);
            sums.blue += area * (colour & 0xff);
            sums.cut_away += colour & CUT_AWAY ? area : 0;
        }
    }
    uint32_t whole = (uint32_t)(from.width * from.height);
    Colour mean = sums.red / whole << 16 | sums.green / whole << 8 | sums.blue / whole;
    return sums.cut_away > whole / 2 ? mean | CUT_AWAY : mean;
}

void resize_picture(Picture from, Picture to) {
    for (int y = 0; y < to.height; y++) {
        for (int x = 0; x < to.width; x++) {
            to.pixels[y * to.width + x] = mean_at(from, to, x, y);
        }
    }
}

static int from_nearer_end(int index, int count) {
    return index < count / 2 ? index : count - 1 - index;
}

void resize_classic_card(Picture classic, Picture to, Colour felt) {
    for (int y = 0; y < classic.height; y++) {
        for (int x = 0; x < classic.width; x++) {
            if (from_nearer_end(x, classic.width) + from_nearer_end(y, classic.height) < 2) {
                classic.pixels[y * classic.width + x] = felt | CUT_AWAY;
            }
        }
    }
    resize_picture(classic, to);
}
