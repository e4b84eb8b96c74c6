// A growing run of bytes in the arena.
#include "pe/base/buffer.h"

void buffer_put(Buffer *buffer, Bytes bytes) {
    if (!buffer->data || bytes.size > buffer->capacity - buffer->size) {
        size_t capacity = 2 * (buffer->size + bytes.size) + 16;
        uint8_t *larger = allocate_raw(buffer->context, capacity);
        if (!larger) {
            return;
        }
        store_bytes(larger, buffer_bytes(buffer));
        buffer->data = larger;
        buffer->capacity = capacity;
    }
    store_bytes(buffer->data + buffer->size, bytes);
    buffer->size += bytes.size;
}

void buffer_put_number(Buffer *buffer, uint64_t value, size_t width) {
    uint8_t field[8];
    store_number(field, value, width);
    buffer_put(buffer, bytes_of(field, width));
}

void buffer_put_string(Buffer *buffer, const char *string) {
    buffer_put(buffer, bytes_of_string(string));
    buffer_put_number(buffer, 0, 1);
}

void buffer_align(Buffer *buffer, size_t unit) {
    for (size_t i = buffer->size; i % unit; i++) {
        buffer_put_number(buffer, 0, 1);
    }
}

void buffer_set_number(Buffer *buffer, size_t offset, uint64_t value, size_t width) {
    if (bytes_has(buffer_bytes(buffer), offset, width)) {
        store_number(buffer->data + offset, value, width);
    }
}

Bytes buffer_bytes(const Buffer *buffer) {
    return bytes_of(buffer->data, buffer->size);
}

void buffer_put_zeros(Buffer *buffer, size_t count) {
    static const uint8_t zeros[256];
    for (size_t left = count; left && !failed(buffer->context);) {
        Bytes part = bytes_limit(bytes_of(zeros, sizeof zeros), left);
        buffer_put(buffer, part);
        left -= part.size;
    }
}
