// The runs are pairs of bytes. A pair is a count and the byte to repeat, or else a zero and a code.
// A code above 2 is a count of pixels that follow as they are, padded to an even size.
#include "pe/bitmap_runs.h"

enum { END_OF_ROW, END_OF_BITMAP, SKIP };

typedef struct {
    PeRows rows;
    uint64_t x;
    uint64_t y;
} Painter;

// Paints `count` pixels from `source`, and starts it again whenever it runs out.
static void paint(Painter *painter, Bytes source, uint32_t count) {
    const PeRows *rows = &painter->rows;
    uint32_t depth = rows->depth;
    // ImageMagick encodes the padding of each row too, so pixels past the edge are no error.
    for (uint32_t i = 0; i < count && painter->x < rows->width; i++, painter->x++) {
        uint32_t from = i * depth;
        uint32_t index = (uint32_t)source.data[from / 8 % source.size] >> (8 - depth - from % 8);
        uint64_t to = painter->x * depth;
        rows->data[painter->y * rows->row_size + to / 8] |=
            (uint8_t)((index & ((1u << depth) - 1)) << (8 - depth - to % 8));
    }
}

bool pe_expand_runs(Bytes runs, PeRows rows) {
    Painter painter = {.rows = rows, .x = 0, .y = 0};
    while (painter.y < rows.height) {
        if (runs.size < 2) {
            return false;
        }
        uint8_t count = runs.data[0];
        uint8_t code = runs.data[1];
        uint64_t size = 2;
        if (count) {
            paint(&painter, bytes_slice(runs, 1, 1), count);
        } else if (code == END_OF_ROW) {
            painter.x = 0;
            painter.y++;
        } else if (code == END_OF_BITMAP) {
            return true;
        } else if (code == SKIP) {
            painter.x += bytes_u8(runs, 2);
            painter.y += bytes_u8(runs, 3);
            size += 2;
        } else {
            Bytes pixels = bytes_slice(runs, 2, align_up((uint64_t)code * rows.depth, 16) / 8);
            if (!pixels.size) {
                return false;
            }
            paint(&painter, pixels, code);
            size += pixels.size;
        }
        runs = bytes_from(runs, size);
    }
    return true;
}
