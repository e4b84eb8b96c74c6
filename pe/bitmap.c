// A .bmp file is a bitmap resource with a short header before it, which says where the rows start.
#include "pe/bitmap.h"

#include "pe/base/buffer.h"
#include "pe/bitmap_parts.h"
#include "pe/bitmap_runs.h"

enum { FILE_AT_ROWS = 10, FILE_HEADER = 14, MOST_EXPANDED = 1 << 24 };

static bool put_expanded_rows(Buffer *out, const PeBitmap *bitmap) {
    PeRows rows = {.row_size = pe_row_size(bitmap->width, bitmap->depth),
                   .width = bitmap->width,
                   .height = bitmap->height,
                   .depth = bitmap->depth};
    size_t start = out->size;
    buffer_put_zeros(out, rows.row_size * rows.height);
    if (failed(out->context) || rows.depth != (bitmap->packing == PACKED_RUNS_8 ? 8 : 4)) {
        return false;
    }
    buffer_set_number(out, BITMAP_AT_PACKING, PACKED_NOT, 4);
    buffer_set_number(out, BITMAP_AT_ROWS_SIZE, out->size - start, 4);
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
    PeBitmap bitmap;
    if (!pe_read_bitmap(file, rows_at, &bitmap)) {
        return false;
    }
    if (!has_file_header && !pe_has_runs(&bitmap)) {
        *resource = file;
        return true;
    }
    Buffer out = {.context = context};
    buffer_put(&out, bytes_limit(bitmap.header, BITMAP_HEADER));
    buffer_set_number(&out, 0, out.size, 4);
    buffer_put(&out, bitmap.masks);
    buffer_put(&out, bitmap.palette);
    // A few bytes of runs can describe a huge picture, and that is left for Windows to expand.
    if (!pe_has_runs(&bitmap) || bitmap.width * bitmap.height > MOST_EXPANDED) {
        buffer_put(&out, bitmap.rows);
    } else if (!put_expanded_rows(&out, &bitmap)) {
        return false;
    }
    *resource = buffer_bytes(&out);
    return true;
}

Bytes pe_bitmap_to_file(Context *context, Bytes resource) {
    PeBitmap bitmap;
    Buffer out = {.context = context};
    if (pe_read_bitmap(resource, 0, &bitmap)) {
        buffer_put(&out, bytes_of_string("BM"));
        buffer_put_number(&out, FILE_HEADER + resource.size, 8);
        buffer_put_number(&out, FILE_HEADER + resource.size - bitmap.rows.size, 4);
        buffer_put(&out, resource);
    }
    return buffer_bytes(&out);
}

const char *pe_describe_bitmap(Context *context, Bytes resource) {
    PeBitmap bitmap;
    pe_read_bitmap(resource, 0, &bitmap);
    return format_string(context, "%ux%u, %u-bit", bitmap.width, bitmap.height, bitmap.depth);
}
