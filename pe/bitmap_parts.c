// The rows run from the bottom up, unless the height is negative. The oldest header, which the
// classic cards have, is called the core header.
#include "pe/bitmap_parts.h"

enum { CORE_HEADER = 12, CORE_AT_WIDTH = 4, CORE_AT_HEIGHT = 6, CORE_AT_DEPTH = 10 };
enum { LONGEST_HEADER = 124, MASKS_SIZE = 12, MOST_SIDE = 1 << 15 };

size_t pe_row_size(uint32_t width, uint32_t depth) {
    return (size_t)align_up((uint64_t)width * depth, 32) / 8;
}

bool pe_has_runs(const PeBitmap *bitmap) {
    return bitmap->packing == PACKED_RUNS_8 || bitmap->packing == PACKED_RUNS_4;
}

static PeBitmap read_header(Bytes bytes) {
    Bytes header = bytes_slice(bytes, 0, bytes_u32(bytes, 0));
    if (header.size == CORE_HEADER) {
        return (PeBitmap){
            .header = header,
            .width = bytes_u16(header, CORE_AT_WIDTH),
            .height = bytes_u16(header, CORE_AT_HEIGHT),
            .depth = bytes_u16(header, CORE_AT_DEPTH),
            .colour_size = 3,
        };
    }
    if (header.size < BITMAP_HEADER || header.size > LONGEST_HEADER) {
        return (PeBitmap){0};
    }
    uint32_t height = bytes_u32(header, BITMAP_AT_HEIGHT);
    bool is_top_down = height >> 31;
    return (PeBitmap){
        .header = header,
        .width = bytes_u32(header, BITMAP_AT_WIDTH),
        .height = is_top_down ? 0 - height : height,
        .is_top_down = is_top_down,
        .depth = bytes_u16(header, BITMAP_AT_DEPTH),
        .packing = bytes_u32(header, BITMAP_AT_PACKING),
        .colour_size = 4,
    };
}

static bool is_valid_side(uint32_t pixels) {
    return pixels > 0 && pixels <= MOST_SIDE;
}

bool pe_read_bitmap(Bytes bytes, uint64_t rows_at, PeBitmap *bitmap) {
    *bitmap = read_header(bytes);
    uint32_t depth = bitmap->depth;
    bool is_depth = depth == 1 || depth == 4 || (depth && depth % 8 == 0 && depth <= 32);
    if (!is_depth || !is_valid_side(bitmap->width) || !is_valid_side(bitmap->height) ||
        bitmap->packing > PACKED_BY_MASKS) {
        return false;
    }
    uint64_t at = bitmap->header.size;
    if (bitmap->packing == PACKED_BY_MASKS) {
        bitmap->masks = bytes_slice(bytes, BITMAP_HEADER, MASKS_SIZE);
        // A longer header has the masks within it.
        if (at == BITMAP_HEADER) {
            at += MASKS_SIZE;
        }
    }
    uint64_t colours = bytes_u32(bitmap->header, BITMAP_AT_COLOURS);
    if (!colours && depth <= 8) {
        colours = 1u << depth;
    }
    bitmap->palette = bytes_slice(bytes, at, colours * bitmap->colour_size);
    bitmap->rows = bytes_from(bytes, rows_at ? rows_at : at + colours * bitmap->colour_size);
    uint64_t least =
        pe_has_runs(bitmap) ? 1 : (uint64_t)pe_row_size(bitmap->width, depth) * bitmap->height;
    return bitmap->rows.size >= least && (bitmap->palette.size || !colours);
}
