// Hands out an extent's bytes in order.
#ifndef PATCHER_MEDIA_BYTE_STREAM_H
#define PATCHER_MEDIA_BYTE_STREAM_H

#include "patcher/media/extent.h"

typedef struct {
    Extent rest;
    Bytes ready;
    uint8_t buffer[16 << 10];
} ByteStream;

void byte_stream_open(ByteStream *input, Extent extent);
// Makes some bytes ready. False at the end, or after an error.
bool byte_stream_refill(Context *context, ByteStream *input);

// The next byte, or -1.
static inline int byte_stream_next(Context *context, ByteStream *input) {
    if (!input->ready.size && !byte_stream_refill(context, input)) {
        return -1;
    }
    input->ready.size--;
    return *input->ready.data++;
}

#endif
