// Turns a .bmp file into a bitmap resource and back, and gives a bitmap the format of another.
#ifndef PE_BITMAP_H
#define PE_BITMAP_H

#include "pe/base/context.h"

// `file` is a .bmp file or a bitmap resource as it stands. False if it is neither, or is cut short.
// Run-length encoding is expanded, in a picture of up to 4,096 by 4,096 pixels.
bool pe_bitmap_from_file(Context *context, Bytes file, Bytes *bitmap);
// Empty if it is no bitmap.
Bytes pe_bitmap_to_file(Context *context, Bytes bitmap);
// Its size and depth, in words.
const char *pe_describe_bitmap(Context *context, Bytes bitmap);

typedef struct {
    Bytes bitmap;       // Empty if it is over 1,024 by 1,024 pixels, or the model has no palette.
    uint32_t colours;   // How many the model's palette holds.
    bool lacks_colours; // The picture had more, so some were replaced by the nearest.
    uint32_t width;     // Of the model.
    uint32_t height;
    bool has_other_size;
} PeConversion;

// The picture of `bitmap` with as many bits a pixel as `model`, and a whole palette.
PeConversion pe_convert_bitmap(Context *context, Bytes bitmap, Bytes model);

#endif
