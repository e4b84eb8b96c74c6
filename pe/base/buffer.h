// A growing run of bytes, for writing little-endian structures. Errors stay in the context.
#ifndef PE_BASE_BUFFER_H
#define PE_BASE_BUFFER_H

#include "pe/base/context.h"

typedef struct {
    Context *context;
    uint8_t *data;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_put(Buffer *buffer, Bytes bytes);
void buffer_put_number(Buffer *buffer, uint64_t value, size_t width);
void buffer_put_zeros(Buffer *buffer, size_t count);
// With its terminator.
void buffer_put_string(Buffer *buffer, const char *string);
void buffer_align(Buffer *buffer, size_t unit);
// Replaces a number that was put earlier.
void buffer_set_number(Buffer *buffer, size_t offset, uint64_t value, size_t width);
Bytes buffer_bytes(const Buffer *buffer);

#endif
