// Divides four bytes at a time, with a table for each place among the four.
#include "patcher/media/crc.h"
#include "patcher/media/byte_stream.h"

#define POLYNOMIAL 0xedb88320u

static void fill_tables(uint32_t tables[4][256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (size_t place = 0; place < 4; place++) {
            for (int bit = 0; bit < 8; bit++) {
                crc = crc >> 1 ^ (crc & 1) * POLYNOMIAL;
            }
            tables[place][byte] = crc;
        }
    }
}

uint32_t crc_of(Context *context, Extent extent) {
    uint32_t tables[4][256];
    fill_tables(tables);
    ByteStream input;
    byte_stream_open(&input, extent);
    uint32_t crc = UINT32_MAX;
    while (byte_stream_refill(context, &input)) {
        size_t at = 0;
        for (; at + 4 <= input.ready.size; at += 4) {
            crc ^= load_u32(input.ready.data + at);
            crc = tables[3][crc & 255] ^ tables[2][crc >> 8 & 255] ^ tables[1][crc >> 16 & 255] ^
                  tables[0][crc >> 24];
        }
        for (; at < input.ready.size; at++) {
            crc = crc >> 8 ^ tables[0][(crc ^ input.ready.data[at]) & 255];
        }
    }
    return ~crc;
}
