// Reads the extent one buffer at a time.
#include "patcher/media/byte_stream.h"

void byte_stream_open(ByteStream *input, Extent extent) {
    input->rest = extent;
    input->ready = (Bytes){0};
}

bool byte_stream_refill(Context *context, ByteStream *input) {
    Extent *rest = &input->rest;
    size_t size = rest->size < sizeof input->buffer ? (size_t)rest->size : sizeof input->buffer;
    if (!size || !extent_copy(context, *rest, 0, input->buffer, size)) {
        return false;
    }
    input->ready = bytes_of(input->buffer, size);
    rest->offset += size;
    rest->size -= size;
    return true;
}
