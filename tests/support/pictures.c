// Writes the files field by field, sharing no code with their readers.
#include "tests/support/pictures.h"

#include "pe/base/buffer.h"

static uint32_t index_at(Picture picture, int x, int y) {
    return (uint32_t)(x + picture.width * y) % picture.colours;
}

static uint32_t colour_of(uint32_t index) {
    return ((index & 1 ? 0xffu : 0) | (index & 2 ? 0xff00u : 0) | (index & 4 ? 0xff0000u : 0)) ^
           (index >> 3);
}

uint32_t picture_colour(Picture picture, int x, int y) {
    return colour_of(index_at(picture, x, y));
}

static void put_header(Buffer *out, Picture picture) {
    size_t width = picture.header == 12 ? 2 : 4;
    buffer_put_number(out, picture.header, 4);
    buffer_put_number(out, (uint64_t)picture.width, width);
    buffer_put_number(out, (uint64_t)(picture.is_top_down ? -PICTURE_HEIGHT : PICTURE_HEIGHT),
                      width);
    buffer_put_number(out, 1 | picture.depth << 16, 4);
    if (picture.header > 12) {
        buffer_put_number(out, picture.has_masks ? 3 : 0, 8);
        buffer_put_zeros(out, 8);
        buffer_put_number(out, picture.depth <= 8 ? picture.colours : 0, 8);
    }
    for (int i = 0; picture.has_masks && i < 3; i++) {
        buffer_put_number(out, 0xff000000u >> 8 * i, 4);
    }
    buffer_put_zeros(out, out->size < 14 + picture.header ? 14 + picture.header - out->size : 0);
    uint32_t listed = picture.header == 12 ? 1u << picture.depth % 16 : picture.colours;
    for (uint32_t i = 0; picture.depth <= 8 && i < listed; i++) {
        buffer_put_number(out, colour_of(i), width == 2 ? 3 : 4);
    }
}

static void put_row(Buffer *out, Picture picture, int y) {
    uint8_t row[256] = {0};
    for (int x = 0; x < picture.width; x++) {
        size_t bit = (size_t)x * picture.depth;
        uint32_t index = index_at(picture, x, y);
        uint32_t narrow = (index & 1) * 0x1f | (index & 2) * 0x1f0 | (index & 4) * 0x1f00;
        if (picture.depth <= 8) {
            row[bit / 8] |= (uint8_t)(index << (8 - picture.depth - bit % 8));
        } else {
            store_number(row + bit / 8,
                         picture.depth == 16 ? narrow : colour_of(index) << 8 * picture.has_masks,
                         picture.depth / 8);
        }
    }
    buffer_put(out, bytes_of(row, ((size_t)picture.width * picture.depth + 31) / 32 * 4));
}

Forged paint_bmp(Context *context, Picture picture) {
    Buffer out = {.context = context};
    buffer_put(&out, bytes_of_string("BM"));
    buffer_put_zeros(&out, 12);
    put_header(&out, picture);
    buffer_put_zeros(&out, picture.gap);
    buffer_set_number(&out, 10, out.size, 4);
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        put_row(&out, picture, picture.is_top_down ? PICTURE_HEIGHT - 1 - y : y);
    }
    buffer_set_number(&out, 2, out.size, 4);
    return (Forged){out.data, out.size};
}

Forged paint_ico(Context *context, size_t images, uint8_t mark) {
    Buffer out = {.context = context};
    buffer_put_number(&out, 1 << 16 | (uint64_t)images << 32, 6);
    for (size_t i = 0; i < images; i++) {
        buffer_put_number(&out, 0x1010, 8);
        buffer_put_number(&out, 40 | (uint64_t)(6 + 16 * images + 40 * i) << 32, 8);
    }
    for (size_t i = 0; i < images; i++) {
        buffer_put_number(&out, 40, 8);
        buffer_put_number(&out, 0x40001ull << 32, 8);
        buffer_put_zeros(&out, 23);
        buffer_put_number(&out, mark, 1);
    }
    return (Forged){out.data, out.size};
}
