// Gives a bitmap the depth of another, and chooses a palette for it.
#include "pe/base/buffer.h"
#include "pe/bitmap.h"
#include "pe/bitmap_parts.h"

enum { MOST_CONVERTED = 1 << 20 };

// The bits of `value` under `mask`, scaled to a byte.
static uint32_t channel(uint32_t value, uint32_t mask) {
    return mask ? (uint32_t)((uint64_t)(value & mask) * 255 / mask) : 0;
}

// As 0xRRGGBB. `y` counts from the bottom.
static uint32_t colour_at(const PeBitmap *bitmap, uint32_t x, uint32_t y) {
    uint32_t depth = bitmap->depth;
    size_t row =
        (bitmap->is_top_down ? bitmap->height - 1 - y : y) * pe_row_size(bitmap->width, depth);
    size_t bit = (size_t)x * depth;
    if (depth <= 8) {
        uint32_t index =
            bytes_u8(bitmap->rows, row + bit / 8) >> (8 - depth - bit % 8) & ((1u << depth) - 1);
        return (uint32_t)bytes_number(bitmap->palette, (size_t)index * bitmap->colour_size, 3);
    }
    uint32_t value = (uint32_t)bytes_number(bitmap->rows, row + bit / 8, depth / 8);
    uint32_t bits = depth == 16 ? 5 : 8;
    uint32_t colour = 0;
    for (size_t i = 0; i < 3; i++) {
        uint32_t usual = ((1u << bits) - 1) << bits * (2 - i);
        colour = colour << 8 |
                 channel(value, bitmap->masks.size ? bytes_u32(bitmap->masks, 4 * i) : usual);
    }
    return colour;
}

static uint32_t distance(uint32_t a, uint32_t b) {
    uint32_t sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        sum += (uint32_t)(difference * difference);
    }
    return sum;
}

typedef struct {
    uint32_t colour;
    uint8_t index;  // Of the nearest colour in the palette so far.
    uint32_t error; // The distance to that colour.
} Pixel;

// Each new colour is that of the pixel which is farthest from the palette so far. So a picture of
// few colours keeps them all, and a small bright detail is not lost to a large gradient.
static bool choose_palette(Buffer *out, Pixel *pixels, size_t count, uint32_t colours) {
    const Pixel *worst = pixels;
    for (uint32_t index = 0; index < colours; index++) {
        uint32_t colour = worst->colour;
        buffer_put_number(out, colour, 4);
        for (Pixel *pixel = pixels; pixel < pixels + count; pixel++) {
            if (distance(pixel->colour, colour) < pixel->error) {
                *pixel = (Pixel){.colour = pixel->colour,
                                 .error = distance(pixel->colour, colour),
                                 .index = (uint8_t)index};
            }
        }
        for (const Pixel *pixel = pixels; pixel < pixels + count; pixel++) {
            if (pixel->error > worst->error) {
                worst = pixel;
            }
        }
    }
    return worst->error == 0;
}

static void put_rows(Buffer *out, const PeBitmap *bitmap, const Pixel *pixels, uint32_t depth) {
    for (uint32_t y = 0; y < bitmap->height; y++, pixels += bitmap->width) {
        uint32_t byte = 0;
        for (size_t x = 0; x * depth < 8 * pe_row_size(bitmap->width, depth); x++) {
            byte = byte << depth | (x < bitmap->width ? pixels[x].index : 0);
            if ((x + 1) * depth % 8 == 0) {
                buffer_put_number(out, byte, 1);
            }
        }
    }
}

PeConversion pe_convert_bitmap(Context *context, Bytes resource, Bytes model_resource) {
    PeBitmap bitmap;
    PeBitmap model;
    if (!pe_read_bitmap(resource, 0, &bitmap) || !pe_read_bitmap(model_resource, 0, &model) ||
        pe_has_runs(&bitmap) || model.packing || model.depth > 8 ||
        model.header.size != BITMAP_HEADER || bitmap.width * bitmap.height > MOST_CONVERTED) {
        return (PeConversion){0};
    }
    PeConversion conversion = {
        .bitmap = resource,
        .colours = 1u << model.depth,
        .lacks_colours = false,
        .width = model.width,
        .height = model.height,
        .has_other_size = bitmap.width != model.width || bitmap.height != model.height,
    };
    if (bitmap.depth == model.depth && bitmap.header.size == BITMAP_HEADER && !bitmap.is_top_down &&
        bitmap.palette.size == 4 * (size_t)conversion.colours) {
        return conversion;
    }
    size_t count = (size_t)bitmap.width * bitmap.height;
    Pixel *pixels = allocate(context, count, sizeof *pixels);
    for (uint32_t i = 0; pixels && i < count; i++) {
        pixels[i] = (Pixel){.colour = colour_at(&bitmap, i % bitmap.width, i / bitmap.width),
                            .error = UINT32_MAX,
                            .index = 0};
    }
    Buffer out = {.context = context};
    buffer_put(&out, bytes_limit(model.header, BITMAP_AT_PACKING));
    buffer_put_zeros(&out, BITMAP_HEADER - BITMAP_AT_PACKING);
    buffer_set_number(&out, BITMAP_AT_WIDTH, bitmap.width, 4);
    buffer_set_number(&out, BITMAP_AT_HEIGHT, bitmap.height, 4);
    if (pixels) {
        conversion.lacks_colours = !choose_palette(&out, pixels, count, conversion.colours);
        put_rows(&out, &bitmap, pixels, model.depth);
    }
    conversion.bitmap = buffer_bytes(&out);
    return conversion;
}
