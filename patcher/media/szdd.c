// Reads SZDD, the one-file format of old install discs.
//
// After the header, each flag byte describes eight items, from its low bit: a byte, or a match in a
// ring of the last 4 KB, as 12 bits of position and 4 of length.
#include "patcher/media/byte_stream.h"
#include "patcher/media/container.h"
#include "patcher/media/unpacker.h"

#include <string.h>

enum { AT_METHOD = 8, AT_SIZE = 10, HEADER_SIZE = 14, ONLY_METHOD = 'A' };
enum { RING = 4096, FIRST_AT = RING - 16, SHORTEST_MATCH = 3, LONGEST_GROUP = 8 * 18 };

typedef struct {
    Unpacker unpacker;
    Extent packed;
    ByteStream input;
    unsigned at;
    size_t size;
    uint8_t ring[RING];
    uint8_t piece[RING + LONGEST_GROUP];
} Szdd;

static void restart(Unpacker *unpacker) {
    Szdd *szdd = (Szdd *)unpacker;
    byte_stream_open(&szdd->input, szdd->packed);
    memset(szdd->ring, ' ', RING);
    szdd->at = FIRST_AT;
}

static void put(Szdd *szdd, uint8_t byte) {
    szdd->piece[szdd->size++] = byte;
    szdd->ring[szdd->at++ % RING] = byte;
}

// False at the end of the input.
static bool read_group(Szdd *szdd) {
    Context *context = szdd->unpacker.context;
    int flags = byte_stream_next(context, &szdd->input);
    for (int item = 0; item < 8; item++) {
        int first = byte_stream_next(context, &szdd->input);
        bool is_literal = flags >= 0 && (flags & (1 << item));
        int second = is_literal ? 0 : byte_stream_next(context, &szdd->input);
        if (flags < 0 || first < 0 || second < 0) {
            return false;
        }
        if (is_literal) {
            put(szdd, (uint8_t)first);
            continue;
        }
        int from = first | ((second >> 4) << 8);
        for (int i = 0; i < SHORTEST_MATCH + (second & 15); i++) {
            put(szdd, szdd->ring[(from + i) % RING]);
        }
    }
    return true;
}

static Bytes next(Unpacker *unpacker) {
    Szdd *szdd = (Szdd *)unpacker;
    szdd->size = 0;
    while (szdd->size < RING && read_group(szdd)) {
    }
    return bytes_of(szdd->piece, szdd->size);
}

bool read_szdd(Container *container) {
    Context *context = container->context;
    Bytes header = extent_read(context, container->extent, 0, HEADER_SIZE);
    if (bytes_u8(header, AT_METHOD) != ONLY_METHOD) {
        return fail_damaged(context, "its header makes no sense");
    }
    Szdd *szdd = allocate_raw(context, sizeof *szdd);
    uint32_t size = bytes_u32(header, AT_SIZE);
    if (!szdd || !container->announce(container, 1, size)) {
        return false;
    }
    szdd->unpacker = (Unpacker){
        .context = context,
        .allowance = container->allowance,
        .restart = restart,
        .next = next,
    };
    extent_slice(context, container->extent, HEADER_SIZE, container->extent.size - HEADER_SIZE,
                 &szdd->packed);
    return container->visit(container, (Entry){.contents = unpacked_extent(&szdd->unpacker, size)});
}
