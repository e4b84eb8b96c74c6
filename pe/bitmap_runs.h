// Expands the rows of a bitmap that has run-length encoding (RLE), at four or eight bits a pixel.
#ifndef PE_BITMAP_RUNS_H
#define PE_BITMAP_RUNS_H

#include "pe/base/bytes.h"

typedef struct {
    uint8_t *data; // All zeros at first. A pixel that the runs skip stays so.
    size_t row_size;
    uint32_t width;
    uint32_t height;
    uint32_t depth;
} PeRows;

// False if the runs are cut short.
bool pe_expand_runs(Bytes runs, PeRows rows);

#endif
