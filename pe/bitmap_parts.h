// Finds the parts of a bitmap: a header, perhaps three masks, a palette, and rows of pixels.
#ifndef PE_BITMAP_PARTS_H
#define PE_BITMAP_PARTS_H

#include "pe/base/bytes.h"

// The usual header's size and fields. Paint programs write longer ones than old Windows reads.
enum { BITMAP_HEADER = 40, BITMAP_AT_WIDTH = 4, BITMAP_AT_HEIGHT = 8, BITMAP_AT_DEPTH = 14 };
enum { BITMAP_AT_PACKING = 16, BITMAP_AT_ROWS_SIZE = 20, BITMAP_AT_COLOURS = 32 };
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
} PeBitmap;

// `rows_at` is 0 if the rows follow the palette. False if it is no bitmap, or is cut short; the
// fields of a valid header are filled in even then.
bool pe_read_bitmap(Bytes bytes, uint64_t rows_at, PeBitmap *bitmap);
// Each row is padded to four bytes.
size_t pe_row_size(uint32_t width, uint32_t depth);
bool pe_has_runs(const PeBitmap *bitmap);

#endif
