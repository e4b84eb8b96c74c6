// A bitmap is a header, perhaps three masks, a palette, and rows that are padded to four bytes,
// from the bottom up unless the height is negative. A file has a header of its own before that,
// which says where the rows start. Paint programs write longer headers than old Windows reads.
#include "pe/bitmap.h"

#include "pe/base/buffer.h"
#include "pe/bitmap_runs.h"

enum { FILE_AT_ROWS = 10, FILE_HEADER = 14 };
enum { CORE_HEADER = 12, CORE_AT_WIDTH = 4, CORE_AT_HEIGHT = 6, CORE_AT_DEPTH = 10 };
enum { AT_WIDTH = 4, AT_HEIGHT = 8, AT_DEPTH = 14, AT_PACKING = 16, AT_ROWS_SIZE = 20 };
enum { AT_COLOURS = 32, HEADER = 40, LONGEST_HEADER = 124, MASKS_SIZE = 12 };
enum { MOST_SIDE = 1 << 15, MOST_CONVERTED = 1 << 20, MOST_EXPANDED = 1 << 24 };
enum { PACKED_NOT, PACKED_RUNS_8, PACKED_RUNS_4, PACKED_BY_MASKS };

typedef struct {
    Bytes header;
    uint32_t width;
    uint32_t height;
    bool is_top_down;
    uint32_t depth;
    uint32_t packing;
    Bytes masks;
    Bytes palette;
    uint32_t colour_size;
    Bytes rows;
} Bitmap;

static size_t row_size(uint32_t width, uint32_t depth) {
    return (size_t)align_up((uint64_t)width * depth, 32) / 8;
}

static bool has_runs(const Bitmap *bitmap) {
    return bitmap->packing == PACKED_RUNS_8 || bitmap->packing == PACKED_RUNS_4;
}

static Bitmap read_header(Bytes bytes) {
    Bytes header = bytes_slice(bytes, 0, bytes_u32(bytes, 0));
    if (header.size == CORE_HEADER) {
        return (Bitmap){
            .header = header,
            .width = bytes_u16(header, CORE_AT_WIDTH),
            .height = bytes_u16(header, CORE_AT_HEIGHT),
            .depth = bytes_u16(header, CORE_AT_DEPTH),
            .colour_size = 3,
        };
    }
    if (header.size < HEADER || header.size > LONGEST_HEADER) {
        return (Bitmap){0};
    }
    uint32_t height = bytes_u32(header, AT_HEIGHT);
    bool is_top_down = height >> 31;
    return (Bitmap){
        .header = header,
        .width = bytes_u32(header, AT_WIDTH),
        .height = is_top_down ? 0 - height : height,
        .is_top_down = is_top_down,
        .depth = bytes_u16(header, AT_DEPTH),
        .packing = bytes_u32(header, AT_PACKING),
        .colour_size = 4,
    };
}

static bool is_valid_side(uint32_t pixels) {
    return pixels > 0 && pixels <= MOST_SIDE;
}

// `rows_at` is 0 if they follow the palette.
static bool read_bitmap(Bytes bytes, uint64_t rows_at, Bitmap *bitmap) {
    *bitmap = read_header(bytes);
    uint32_t depth = bitmap->depth;
    bool is_depth = depth == 1 || depth == 4 || (depth && depth % 8 == 0 && depth <= 32);
    if (!is_depth || !is_valid_side(bitmap->width) || !is_valid_side(bitmap->height) ||
        bitmap->packing > PACKED_BY_MASKS) {
        return false;
    }
    uint64_t at = bitmap->header.size;
    if (bitmap->packing == PACKED_BY_MASKS) {
        bitmap->masks = bytes_slice(bytes, HEADER, MASKS_SIZE);
        // A longer header has the masks within it.
        if (at == HEADER) {
            at += MASKS_SIZE;
        }
    }
    uint64_t colours = bytes_u32(bitmap->header, AT_COLOURS);
    if (!colours && depth <= 8) {
        colours = 1u << depth;
    }
    bitmap->palette = bytes_slice(bytes, at, colours * bitmap->colour_size);
    bitmap->rows = bytes_from(bytes, rows_at ? rows_at : at + colours * bitmap->colour_size);
    uint64_t least =
        has_runs(bitmap) ? 1 : (uint64_t)row_size(bitmap->width, depth) * bitmap->height;
    return bitmap->rows.size >= least && (bitmap->palette.size || !colours);
}

static bool put_expanded_rows(Buffer *out, const Bitmap *bitmap) {
    PeRows rows = {.row_size = row_size(bitmap->width, bitmap->depth),
                   .width = bitmap->width,
                   .height = bitmap->height,
                   .depth = bitmap->depth};
    size_t start = out->size;
    buffer_put_zeros(out, rows.row_size * rows.height);
    if (failed(out->context) || rows.depth != (bitmap->packing == PACKED_RUNS_8 ? 8 : 4)) {
        return false;
    }
    buffer_set_number(out, AT_PACKING, PACKED_NOT, 4);
    buffer_set_number(out, AT_ROWS_SIZE, out->size - start, 4);
    rows.data = out->data + start;
    return pe_expand_runs(bitmap->rows, rows);
}

bool pe_bitmap_from_file(Context *context, Bytes file, Bytes *resource) {
    bool has_file_header = bytes_start_with(file, bytes_of_string("BM"));
    uint32_t rows_at = 0;
    if (has_file_header) {
        rows_at = bytes_u32(file, FILE_AT_ROWS);
        rows_at = rows_at > FILE_HEADER ? rows_at - FILE_HEADER : 0;
        file = bytes_from(file, FILE_HEADER);
    }
    Bitmap bitmap;
    if (!read_bitmap(file, rows_at, &bitmap)) {
        return false;
    }
    if (!has_file_header && !has_runs(&bitmap)) {
        *resource = file;
        return true;
    }
    Buffer out = {.context = context};
    buffer_put(&out, bytes_limit(bitmap.header, HEADER));
    buffer_set_number(&out, 0, out.size, 4);
    buffer_put(&out, bitmap.masks);
    buffer_put(&out, bitmap.palette);
    // A few bytes of runs can describe a huge picture, and that is left for Windows to expand.
    if (!has_runs(&bitmap) || bitmap.width * bitmap.height > MOST_EXPANDED) {
        buffer_put(&out, bitmap.rows);
    } else if (!put_expanded_rows(&out, &bitmap)) {
        return false;
    }
    *resource = buffer_bytes(&out);
    return true;
}

Bytes pe_bitmap_to_file(Context *context, Bytes resource) {
    Bitmap bitmap;
    Buffer out = {.context = context};
    if (read_bitmap(resource, 0, &bitmap)) {
        buffer_put(&out, bytes_of_string("BM"));
        buffer_put_number(&out, FILE_HEADER + resource.size, 8);
        buffer_put_number(&out, FILE_HEADER + resource.size - bitmap.rows.size, 4);
        buffer_put(&out, resource);
    }
    return buffer_bytes(&out);
}

const char *pe_describe_bitmap(Context *context, Bytes resource) {
    Bitmap bitmap = read_header(resource);
    return format_string(context, "%ux%u, %u-bit", bitmap.width, bitmap.height, bitmap.depth);
}

// The bits of `value` under `mask`, scaled to a byte.
static uint32_t channel(uint32_t value, uint32_t mask) {
    return mask ? (uint32_t)((uint64_t)(value & mask) * 255 / mask) : 0;
}

// As 0xRRGGBB. `y` counts from the bottom.
static uint32_t colour_at(const Bitmap *bitmap, uint32_t x, uint32_t y) {
    uint32_t depth = bitmap->depth;
    size_t row =
        (bitmap->is_top_down ? bitmap->height - 1 - y : y) * row_size(bitmap->width, depth);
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
    uint32_t error; // Its distance from the palette's nearest,
    uint8_t index;  // which is this.
} Pixel;

// Each new colour is that of the pixel which is worst served so far. So a picture of few colours
// keeps them all, and a small bright detail is not lost to a large gradient.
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

static void put_rows(Buffer *out, const Bitmap *bitmap, const Pixel *pixels, uint32_t depth) {
    for (uint32_t y = 0; y < bitmap->height; y++, pixels += bitmap->width) {
        uint32_t byte = 0;
        for (size_t x = 0; x * depth < 8 * row_size(bitmap->width, depth); x++) {
            byte = byte << depth | (x < bitmap->width ? pixels[x].index : 0);
            if ((x + 1) * depth % 8 == 0) {
                buffer_put_number(out, byte, 1);
            }
        }
    }
}

PeConversion pe_convert_bitmap(Context *context, Bytes resource, Bytes model_resource) {
    Bitmap bitmap;
    Bitmap model;
    if (!read_bitmap(resource, 0, &bitmap) || !read_bitmap(model_resource, 0, &model) ||
        has_runs(&bitmap) || model.packing || model.depth > 8 || model.header.size != HEADER ||
        bitmap.width * bitmap.height > MOST_CONVERTED) {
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
    if (bitmap.depth == model.depth && bitmap.header.size == HEADER && !bitmap.is_top_down &&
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
    buffer_put(&out, bytes_limit(model.header, AT_PACKING));
    buffer_put_zeros(&out, HEADER - AT_PACKING);
    buffer_set_number(&out, AT_WIDTH, bitmap.width, 4);
    buffer_set_number(&out, AT_HEIGHT, bitmap.height, 4);
    if (pixels) {
        conversion.lacks_colours = !choose_palette(&out, pixels, count, conversion.colours);
        put_rows(&out, &bitmap, pixels, model.depth);
    }
    conversion.bitmap = buffer_bytes(&out);
    return conversion;
}
